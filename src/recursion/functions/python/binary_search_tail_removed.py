def binary_search(low: int, high: int) -> int:
    while low <= high:
        middle = (low + high) // 2
        value = values[middle]
        if target < value:
            high = middle - 1
        elif target > value:
            low = middle + 1
        else:
            return middle
    return -1


values: list[int] = []
target = 0
