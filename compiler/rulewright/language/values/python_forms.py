"""The Python for each built-in operation.

In a form, a letter stands for the next argument, and says how it is written:

v  its value
a  its value, ready for a `.` or `[` to follow
i  anything to iterate over, as the only argument
g  anything to iterate over, beside other arguments
s  a sequence
w  a sequence to index
l  anything with a length
e  a catalogue

`V` and `S` stand for all the arguments that remain.
"""

VALUE_FORMS = {
    "abs": "abs(v)",
    "all": "all(i)",
    "any": "any(i)",
    "bool": "bool(v)",
    "capitalize": "a.capitalize()",
    "ceil": "ceil(v)",
    "cell": "a[v, v]",
    "count": "a.count(v)",
    "decimal": "decimal(v, v)",
    "distinct": "distinct(i)",
    "divide": "Fraction(v, v)",
    "endswith": "a.endswith(v)",
    "floor": "floor(v)",
    "fraction": "Fraction(v)",
    "fraction_or_none": "fraction_or_none(v)",
    "get": "a.get(v, v)",
    "ids": "e.ids",
    "entry": "e[v]",
    "index": "w[v]",
    "int": "int(v)",
    "int_or_none": "int_or_none(v)",
    "join": "listed(g, V)",
    "len": "len(l)",
    "lookup": "a.lookup(v)",
    "lower": "a.lower()",
    "max_or": "max(g, default=v)",
    "min_or": "min(g, default=v)",
    "percent": "percent(v, v)",
    "position": "a.index(v)",
    "present": "present(v)",
    "round": "nearest_whole(v)",
    "show": "show(v)",
    "startswith": "a.startswith(v)",
    "sum": "sum(i)",
    "upper": "a.upper()",
}
ITERABLE_FORMS = {
    "enumerate": "enumerate(s, V)",
    "items": "a.items()",
    "keys": "a.keys()",
    "range": "range(V)",
    "reversed": "reversed(s)",
    "sorted": "sorted(i)",
    "values": "a.values()",
    "zip": "zip(S)",
}
SEQUENCES = ("range", "sorted")
ROLL_FORMS = {
    "dice": "roll_dice(v, v, rng)",
    "pool": "roll_pool(v, v, rng)",
    "explode": "roll_exploding(v, v, rng)",
    "notation": "a.roll(rng)",
    "custom_die": "a.roll(rng)",
    "table": "a.roll(v, rng=rng)",
    "draw": "draw_hand(s, v, rng)",
}
ODDS_FORMS = {
    "dice": "dice_total(v, v)",
    "pool": "pool_faces(v, v)",
    "explode": "exploding_total(v, v)",
    "notation": "notation_total(v)",
    "custom_die": "custom_face(v)",
    "table": "table_row(v, V)",
    "draw": "ordered_hand(s, v)",
}
