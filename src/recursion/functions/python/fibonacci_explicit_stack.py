def fibonacci(n: int) -> int:
    sum = 0
    stack = [n]
    while stack:
        k = stack.pop()
        if k < 2:
            sum += k
        else:
            stack.append(k - 2)
            stack.append(k - 1)
    return sum
