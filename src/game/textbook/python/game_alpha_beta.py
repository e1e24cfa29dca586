from game_rules import WIN, game


def alpha_beta(move: int | None, depth: int, alpha: int, beta: int) -> int:
    game.play(move)
    if game.is_over() or depth == 0:
        score = game.evaluate()
    else:
        score = -WIN
        for reply in game.moves():
            value = -alpha_beta(reply, depth - 1, -beta, -alpha)
            if value > score:
                score, alpha = value, max(alpha, value)
            if alpha >= beta:
                break  # The other replies are pruned.
    game.undo(move)
    return score  # For the player to move.
