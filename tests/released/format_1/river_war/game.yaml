id: river_war  # also the package
name: River War
version: 1.2.0
paper: letter
theme: {primary: "#1f4e5f"}
