from typing import Protocol

WIN = 10_000


class Game(Protocol):
    def play(self, move: int | None) -> None:
        """Makes a move. The root has none to make."""

    def undo(self, move: int | None) -> None: ...
    def moves(self) -> list[int]: ...
    def is_over(self) -> bool: ...
    def evaluate(self) -> int:
        """For the player to move: WIN less the plies from the root
        if won, the opposite if lost, 0 if drawn, or an estimate."""


game: Game
