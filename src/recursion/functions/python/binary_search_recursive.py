def binary_search(low: int, high: int) -> int:
    if low > high:
        return -1
    middle = (low + high) // 2
    value = values[middle]
    if target < value:
        return binary_search(low, middle - 1)
    if target > value:
        return binary_search(middle + 1, high)
    return middle


values: list[int] = []
target = 0
