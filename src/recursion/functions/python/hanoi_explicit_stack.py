def hanoi(n: int, from_: str, to: str, via: str) -> int:
    stack = []
    while True:
        while n > 0:
            stack.append((n, from_, to, via))
            n, to, via = n - 1, via, to
        if not stack:
            return len(moves)
        disk, from_, to, via = stack.pop()
        moves.append((disk, from_, to))
        n, from_, via = disk - 1, via, from_


moves: list[tuple[int, str, str]] = []
