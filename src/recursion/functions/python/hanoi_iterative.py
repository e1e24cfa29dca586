def hanoi(n: int) -> int:
    pegs = ["A"] * (n + 1)
    for turn in range(1, 2**n):
        disk = (turn & -turn).bit_length()  # The lowest set bit.
        circuit = "ACBA" if (n - disk) % 2 == 0 else "ABCA"
        from_ = pegs[disk]
        pegs[disk] = to = circuit[circuit.index(from_) + 1]
        moves.append((disk, from_, to))
    return len(moves)


moves: list[tuple[int, str, str]] = []
