from collections.abc import Iterator

n = 8
attackers = [[0] * n for _ in range(n)]


def safe_columns(row: int) -> Iterator[int]:
    for col in range(n):
        if attackers[row][col] == 0:
            yield col


def place(row: int, col: int, change: int = 1) -> None:
    for down in range(1, n - row):
        for c in (col, col - down, col + down):
            if 0 <= c < n:
                attackers[row + down][c] += change


def remove(row: int, col: int) -> None:
    place(row, col, -1)
