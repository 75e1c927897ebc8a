"""How entries compare under one rule: for `rulewright balance`, and for a figure."""
