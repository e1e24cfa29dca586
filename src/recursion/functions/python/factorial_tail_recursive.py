def factorial(n: int, product: int = 1) -> int:
    if n == 0:
        return product
    return factorial(n - 1, n * product)
