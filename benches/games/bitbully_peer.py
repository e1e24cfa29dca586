"""Solves Connect Four with PyPI's bitbully and its largest book, as a peer for the games benchmark.

Reads a position a line, as columns counted from 1, and writes a line with its score. With
--every-move the line has the score of each legal move, from the left.
"""

import argparse
import sys

from bitbully import BitBully, Board  # type: ignore  # Optional, and it ships no types.


def scores(solver: BitBully, board: Board, every_move: bool) -> list[int]:
    if every_move:
        return [score for _, score in sorted(solver.score_all_moves(board).items())]
    return [solver.mtdf(board)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-move", action="store_true")
    every_move: bool = parser.parse_args().every_move
    solver = BitBully(opening_book="12-ply-dist")
    for line in sys.stdin:
        board = Board([int(digit) - 1 for digit in line.strip()])
        print(*scores(solver, board, every_move), flush=True)


if __name__ == "__main__":
    main()
