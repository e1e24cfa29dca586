def hanoi(n: int, from_: str, to: str, via: str) -> int:
    if n == 0:
        return 0
    before = hanoi(n - 1, from_, via, to)
    moves.append((n, from_, to))
    after = hanoi(n - 1, via, to, from_)
    return before + 1 + after


moves: list[tuple[int, str, str]] = []
