"""The `game` that a game trace's source plays: Eight, tic-tac-toe or Connect Four."""

from abc import ABC, abstractmethod
from typing import Any

WIN = 10_000


class Rules(ABC):
    """Estimates are not part of the rules, so they are handed in, in the order of their use."""

    def __init__(self, start: str, estimates: list[int]) -> None:
        self.stack = [start]
        self.positions: list[str] = []
        self.path: list[int | None] = []
        self.estimates = iter(estimates)

    @abstractmethod
    def moves(self) -> list[int]: ...

    @abstractmethod
    def after(self, move: int) -> str: ...

    @abstractmethod
    def result(self) -> int | None:
        """1, 0 or -1 for the player to move, once the game is over."""

    def play(self, move: int | None) -> None:
        self.stack.append(self.stack[-1] if move is None else self.after(move))
        self.path.append(move)
        self.positions.append(self.stack[-1])

    def undo(self, move: int | None) -> None:
        assert self.path.pop() == move
        self.stack.pop()

    def is_over(self) -> bool:
        return self.result() is not None

    def evaluate(self) -> int:
        result, plies = self.result(), len(self.path) - 1
        return next(self.estimates) if result is None else result * (WIN - plies)


class Eight(Rules):
    def total(self) -> int:
        return int(self.stack[-1].removeprefix("sum "))

    def moves(self) -> list[int]:
        return [pick for pick in (1, 2, 3) if pick != self.path[-1]]

    def after(self, move: int) -> str:
        return f"sum {self.total() + move}"

    def result(self) -> int | None:
        return None if self.total() < 8 else -1 if self.total() == 8 else 1


class InARow(Rules):
    """Tic-tac-toe on three columns, and Connect Four on seven."""

    def cells(self) -> dict[tuple[int, int], str]:
        rows = enumerate(self.stack[-1].split("/"))
        return {
            (row, col): mark for row, marks in rows for col, mark in enumerate(marks)
        }

    def has_gravity(self) -> bool:
        return (0, 6) in self.cells()

    def landings(self) -> dict[int, tuple[int, int]]:
        empty = [cell for cell, mark in self.cells().items() if mark == "."]
        return {
            col if self.has_gravity() else 3 * row + col: (row, col)
            for row, col in empty
        }

    def moves(self) -> list[int]:
        return sorted(self.landings())

    def after(self, move: int) -> str:
        board, (row, col) = self.stack[-1], self.landings()[move]
        index = row * (board.index("/") + 1) + col
        mark = "X" if board.count("X") == board.count("O") else "O"
        return board[:index] + mark + board[index + 1 :]

    def result(self) -> int | None:
        cells, k = self.cells(), 4 if self.has_gravity() else 3
        runs = (
            {cells.get((row + down * i, col + across * i)) for i in range(k)}
            for (row, col), mark in cells.items()
            if mark != "."
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        )
        if any(len(run) == 1 for run in runs):
            return -1
        return None if self.moves() else 0


def rules_for(events: list[dict[str, Any]]) -> Rules | None:
    start = events[0].get("data", {}).get("position")
    if start is None:
        return None
    steps = [event.get("locals", {}) for event in events]
    estimates = [step["score"] for step in steps if step.get("reason") == "depth limit"]
    return (Eight if start.startswith("sum") else InARow)(start, estimates)
