def hanoi(n: int, from_: str, to: str, via: str, count: int = 0) -> int:
    if n == 0:
        return count
    before = hanoi(n - 1, from_, via, to)
    moves.append((n, from_, to))
    return hanoi(n - 1, via, to, from_, count + before + 1)


moves: list[tuple[int, str, str]] = []
