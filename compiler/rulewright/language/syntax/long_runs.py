"""Regroups a long run such as `a + b - c + ...`.

Python parses it as a tree as deep as it is long. Split in halves again and again, it has the same
value, rolls in the same order, and is shallow.
"""

import ast

LONGEST_RUN = 12
"""A run of up to this many signs is left as it was typed."""

_Run = list[tuple[ast.operator | ast.boolop, ast.expr]]
"""Each term, after the sign that stands before it."""


def regrouped(tree: ast.expr) -> ast.expr:
    """Changes the tree in place, with no recursion, since its depth is not yet known to be safe."""
    root = ast.Expression(tree)
    waiting: list[ast.AST] = [root]
    while waiting:
        node = waiting.pop()
        for name, held in ast.iter_fields(node):
            if isinstance(held, list):
                held[:] = [_shallow(part, waiting) for part in held]
            else:
                setattr(node, name, _shallow(held, waiting))
    return root.body


def _shallow(node: object, waiting: list[ast.AST]) -> object:
    run = _run(node)
    if len(run) - 1 > LONGEST_RUN:
        node = _halved(run)
    if isinstance(node, ast.AST):
        waiting.append(node)
    return node


def _run(node: object) -> _Run:
    match node:
        case ast.BoolOp(sign, values):
            return [(sign, value) for value in values]
        case ast.BinOp(_, ast.Add() | ast.Sub()):
            signs: tuple[type[ast.operator], ...] = (ast.Add, ast.Sub)
        case ast.BinOp(_, ast.Mult()):
            signs = (ast.Mult,)
        case _:
            return []
    run: _Run = []
    rest: ast.expr = node
    while isinstance(rest, ast.BinOp) and isinstance(rest.op, signs):
        run.append((rest.op, rest.right))
        rest = rest.left
    return [(signs[0](), rest), *reversed(run)]


def _halved(run: _Run) -> ast.expr:
    if len(run) == 1:
        return run[0][1]
    before, after = run[: len(run) // 2], run[len(run) // 2 :]
    sign = after[0][0]
    if isinstance(sign, ast.Sub):
        # a - b + c is a - (b - c).
        after = [(ast.Add() if isinstance(s, ast.Sub) else ast.Sub(), term) for s, term in after]
    left, right = _halved(before), _halved(after)
    if isinstance(sign, ast.boolop):
        joined: ast.expr = ast.BoolOp(sign, [left, right])
    else:
        joined = ast.BinOp(left, sign, right)
    joined.col_offset, joined.end_col_offset = left.col_offset, right.end_col_offset
    return joined
