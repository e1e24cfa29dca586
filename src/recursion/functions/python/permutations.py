def permute(chosen: list[int], rest: list[int]) -> int:
    if not rest:
        return 1  # `chosen` is a permutation.
    found = 0
    for i, value in enumerate(rest):
        others = rest[:i] + rest[i + 1 :]
        found += permute([*chosen, value], others)
    return found
