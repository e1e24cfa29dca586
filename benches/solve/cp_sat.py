"""Decides queens boards with OR-Tools CP-SAT on one worker, as a peer for the solve benchmark.

Reads a line of {"n": 4, "open": [[1, 2], [3], [0], [1, 2]]} for each board, and writes a line of
{"solvable": true, "seconds": 0.01}. The seconds are the solver's CPU time, without building the
model. An argument limits the seconds for each board; "solvable" is null for a board that ran out.
"""

import json
import sys
import time
from collections import defaultdict

from ortools.sat.python import cp_model


def build_model(n: int, open_columns: list[list[int]]) -> cp_model.CpModel:
    """One Boolean for each open square."""
    model = cp_model.CpModel()
    lines: defaultdict[tuple[str, int], list[cp_model.IntVar]] = defaultdict(list)
    for row, columns in enumerate(open_columns):
        for col in columns:
            queen = model.new_bool_var(f"{row}:{col}")
            lines["row", row].append(queen)
            lines["column", col].append(queen)
            lines["rising", row + col].append(queen)
            lines["falling", row - col].append(queen)
    for index in range(n):
        model.add_exactly_one(lines.pop(("row", index), []))
        model.add_exactly_one(lines.pop(("column", index), []))
    for diagonal in lines.values():
        model.add_at_most_one(diagonal)
    return model


def main() -> None:
    for line in sys.stdin:
        board = json.loads(line)
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        if len(sys.argv) > 1:
            solver.parameters.max_time_in_seconds = float(sys.argv[1])
        model = build_model(board["n"], board["open"])
        started = time.process_time()
        status = solver.solve(model)
        seconds = time.process_time() - started
        solvable = {cp_model.OPTIMAL: True, cp_model.INFEASIBLE: False}.get(status)
        print(json.dumps({"solvable": solvable, "seconds": seconds}))


if __name__ == "__main__":
    main()
