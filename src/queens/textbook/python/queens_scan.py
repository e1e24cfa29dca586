from collections.abc import Iterator

n = 8
has_queen = [[False] * n for _ in range(n)]


def safe_columns(row: int) -> Iterator[int]:
    for col in range(n):
        if not is_attacked(row, col):
            yield col


def is_attacked(row: int, col: int) -> bool:
    for up in range(1, row + 1):
        for c in (col, col - up, col + up):
            if 0 <= c < n and has_queen[row - up][c]:
                return True
    return False


def place(row: int, col: int) -> None:
    has_queen[row][col] = True


def remove(row: int, col: int) -> None:
    has_queen[row][col] = False
