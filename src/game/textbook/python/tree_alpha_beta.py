from math import inf

Tree = float | list["Tree"]


def max_value(move: int | None, node: Tree, alpha: float, beta: float) -> float:
    if not isinstance(node, list):
        return node
    score = -inf
    for index, child in enumerate(node):
        value = min_value(index, child, alpha, beta)
        if value > score:
            score, alpha = value, max(alpha, value)
        if alpha >= beta:
            break  # MIN has a better choice higher up.
    return score


def min_value(move: int | None, node: Tree, alpha: float, beta: float) -> float:
    if not isinstance(node, list):
        return node
    score = inf
    for index, child in enumerate(node):
        value = max_value(index, child, alpha, beta)
        if value < score:
            score, beta = value, min(beta, value)
        if alpha >= beta:
            break  # MAX has a better choice higher up.
    return score
