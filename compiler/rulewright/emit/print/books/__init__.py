"""The rulebook and the reference sheet.

volumes      what each book holds, and on what page
writing      chapters and entries to blocks of HTML, with tables, graphs and callouts
references   one home for each entry; links, contents and index
typesetting  the job: blocks to pages, proofread, and their page numbers filled in
printing     submits the jobs, and collects files and faults
"""
