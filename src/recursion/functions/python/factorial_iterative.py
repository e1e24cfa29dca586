def factorial(n: int) -> int:
    product = 1
    for factor in range(1, n + 1):
        product *= factor
    return product
