def fibonacci(n: int, previous: int = 1, current: int = 0) -> int:
    if n == 0:
        return current
    return fibonacci(n - 1, current, previous + current)
