def quicksort(low: int, high: int) -> None:
    if low >= high:
        return
    pivot, split = values[low], low
    for i in range(low + 1, high + 1):
        if values[i] < pivot:
            split += 1
            values[split], values[i] = values[i], values[split]
    values[low], values[split] = values[split], pivot
    if low < split:
        quicksort(low, split - 1)
    if split < high:
        quicksort(split + 1, high)


values: list[int] = []
