"""The fields of core kinds that differ from what was typed, with one module for each kind.

`model/core_kinds.py` lists the kinds and their traits. `all_kinds` joins these modules together.
"""
