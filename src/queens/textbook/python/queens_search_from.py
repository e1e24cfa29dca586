from queens_arrays import n, place, remove, safe_columns


def solve_from(row: int) -> int:
    if row == n:
        return 1  # Every row has its queen.
    found = 0
    for col in safe_columns(row):
        if is_allowed(row, col):
            place(row, col)
            found += solve_from(row + 1)
            if first and found:
                break
            remove(row, col)
    return found


def is_allowed(row: int, col: int) -> bool:
    for r, c in fixed:
        in_line = r == row or c == col or abs(r - row) == abs(c - col)
        if in_line and (r, c) != (row, col):
            return False
    return (row, col) not in blocked


first = False
fixed: list[tuple[int, int]] = []
blocked: list[tuple[int, int]] = []
