def factorial(n: int, product: int = 1) -> int:
    while True:
        if n == 0:
            return product
        n, product = n - 1, n * product
