"""Dits and Dats in line mode."""

from collections.abc import Iterator

from parlour.core.players import Names
from parlour.core.text import count
from parlour.dits import wording
from parlour.dits.views import Scene
from parlour.ui.line.games import Lines


class DitsLines(Lines):
    def board(self, scene: Scene, names: Names) -> Iterator[str]:
        if scene.seat is not None and scene.numbers[scene.seat]:
            yield f"Your number is {scene.numbers[scene.seat]}."
        for seat in scene.setup.guessers:
            board = scene.boards[seat]
            yield from (wording.scored(names[seat], row + 1, board) for row in range(len(board)))
            if not scene.over:
                yield f"{names[seat]} has {count(scene.tries_left(seat), 'try', 'tries')} left."


LINES = DitsLines()
