def factorial(n: int) -> int:
    stack = []
    while n > 0:
        stack.append(n)
        n -= 1
    product = 1
    while stack:
        factor = stack.pop()
        product *= factor
    return product
