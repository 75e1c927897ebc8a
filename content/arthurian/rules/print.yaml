rules:
  - id: signed
    name: A number with its sign
    text: A modifier as the book and the cards print it.
    inputs:
      amount: int
    result: >-
      ("−" if amount < 0 else "+") + str(abs(amount))
    examples:
      - signed(2) == "+2"
