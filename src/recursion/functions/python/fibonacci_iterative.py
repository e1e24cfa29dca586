def fibonacci(n: int) -> int:
    previous, current = 1, 0  # F(-1), F(0)
    for i in range(1, n + 1):
        previous, current = current, previous + current
    return current
