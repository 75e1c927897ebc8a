"""The rulebook and the reference sheet. Rosters are set the same way.

In this process:

    volumes       what each book holds, and on what page
    writing       chapters and entries as `blocks`, with `tables`, `graphs` and `callouts`
    references    one home for each entry, and the links to it
    manuscripts   all that, with a cover and contents
    printing      submits each manuscript, and collects files and faults

In a worker, `typesetting` lays the blocks out, reads the `proofs`, adds the `indexes`' pages,
and fills in the page numbers.
"""
