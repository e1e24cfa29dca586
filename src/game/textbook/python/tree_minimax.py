# The trace has a step for each better move, so the comparison has a line of its own.
# ruff: noqa: PLR1730
from math import inf

Tree = float | list["Tree"]


def max_value(move: int | None, node: Tree) -> float:
    if not isinstance(node, list):
        return node
    score = -inf
    for index, child in enumerate(node):
        value = min_value(index, child)
        if value > score:
            score = value
    return score


def min_value(move: int | None, node: Tree) -> float:
    if not isinstance(node, list):
        return node
    score = inf
    for index, child in enumerate(node):
        value = max_value(index, child)
        if value < score:
            score = value
    return score
