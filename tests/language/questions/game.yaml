id: questions
name: Ordinary Questions
