def fibonacci(n: int) -> int:
    if n < 2:
        table[n] = n
        return n
    left = fibonacci(n - 1)
    if n - 2 in table:
        right = table[n - 2]
    else:
        right = fibonacci(n - 2)
    table[n] = left + right
    return table[n]


table: dict[int, int] = {}
