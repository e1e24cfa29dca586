from collections.abc import Iterator

n = 8
full = (1 << n) - 1  # Bit `col` stands for column `col`.
columns, rising, falling = ([0] * (n + 1) for _ in range(3))
safe = [full] * (n + 1)


def safe_columns(row: int) -> Iterator[int]:
    rest = safe[row]
    while rest:
        yield (rest & -rest).bit_length() - 1
        rest &= rest - 1


def place(row: int, col: int) -> None:
    queen, below = 1 << col, row + 1
    columns[below] = columns[row] | queen
    rising[below] = (rising[row] | queen) >> 1
    falling[below] = (falling[row] | queen) << 1 & full
    safe[below] = full & ~(columns[below] | rising[below] | falling[below])


def remove(row: int, col: int) -> None:
    """Placing changed only the next row's masks."""
