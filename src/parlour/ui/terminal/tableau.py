"""How a game looks, whether it is being played or replayed."""

from collections.abc import Sequence
from typing import Any

from textual.containers import Vertical

from parlour.core.players import Names, initials
from parlour.table.table import Moment
from parlour.ui.terminal.stage import Stage


class Tableau(Vertical):
    def __init__(self, names: Names, scene: Any) -> None:
        super().__init__()
        self.names, self.initials, self.scene = names, initials(names), scene
        self.stage = Stage()

    def show(self, scene: Any, news: Sequence[str]) -> None:
        """Show the scene that a move led to."""
        raise NotImplementedError

    def recall(self, moments: Sequence[Moment]) -> None:
        """Start afresh from the earlier moves of the game."""
