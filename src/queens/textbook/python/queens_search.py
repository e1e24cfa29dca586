from queens_arrays import n, place, remove, safe_columns


def solve_from(row: int) -> int:
    if row == n:
        return 1  # Every row has its queen.
    found = 0
    for col in safe_columns(row):
        place(row, col)
        found += solve_from(row + 1)
        remove(row, col)
    return found
