from collections.abc import Iterator

n = 8
column_free = [True] * n
rising_free = [True] * (2 * n - 1)
falling_free = [True] * (2 * n - 1)


def safe_columns(row: int) -> Iterator[int]:
    for col in range(n):
        rising, falling = row + col, row - col + n - 1
        if column_free[col] and rising_free[rising] and falling_free[falling]:
            yield col


def place(row: int, col: int, free: bool = False) -> None:
    column_free[col] = free
    rising_free[row + col] = free
    falling_free[row - col + n - 1] = free


def remove(row: int, col: int) -> None:
    place(row, col, free=True)
