# The trace has a step for each better move, so the comparison has a line of its own.
# ruff: noqa: PLR1730
from game_rules import WIN, game


def minimax(move: int | None, depth: int) -> int:
    game.play(move)
    if game.is_over() or depth == 0:
        score = game.evaluate()
    else:
        score = -WIN
        for reply in game.moves():
            value = -minimax(reply, depth - 1)
            if value > score:
                score = value
    game.undo(move)
    return score  # For the player to move.
