"""What the parts of the board draw from."""

from parlour.core.players import Names
from parlour.dits.moves import COMPUTER
from parlour.dits.views import Scene
from parlour.ui.terminal.dits.notepad import Notes


class Shown:
    def __init__(self, names: Names, scene: Scene) -> None:
        self.names, self.scene = names, scene
        self.notes = (Notes(), Notes())
        self.draft = ""  # the digits of the guess being typed

    @property
    def guesser(self) -> int | None:
        if self.scene.unscored:
            return COMPUTER
        return next((turn.seat for turn in self.scene.awaited if turn.ask == "guess"), None)
