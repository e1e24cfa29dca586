def hanoi(n: int, from_: str, to: str, via: str) -> int:
    count = 0
    while n > 0:
        before = hanoi(n - 1, from_, via, to)
        moves.append((n, from_, to))
        n, from_, via, count = n - 1, via, from_, count + before + 1
    return count


moves: list[tuple[int, str, str]] = []
