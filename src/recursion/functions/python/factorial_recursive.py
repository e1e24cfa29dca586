def factorial(n: int) -> int:
    if n == 0:
        return 1
    rest = factorial(n - 1)
    return n * rest
