id: errantry
name: Errantry
