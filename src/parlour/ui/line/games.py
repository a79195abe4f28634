"""What line mode needs of each game, beyond its spec."""

from collections.abc import Iterable
from typing import Any, Protocol

from parlour.core.game import Plan
from parlour.core.players import Names
from parlour.ui.line.console import Console
from parlour.ui.line.dits import DitsLines
from parlour.ui.line.landslide import LandslideLines


class Lines(Protocol):
    @property
    def blank_plan(self) -> Plan: ...

    def set_up(self, console: Console, plan: Any) -> Plan:
        """Ask for what the plan leaves open."""

    def board(self, scene: Any, names: Names) -> Iterable[str]: ...

    def present(self, scene: Any, names: Names, news: list[str]) -> list[str]:
        """The news of a move, with whatever else is worth showing then."""

    def before_asking(self, scene: Any) -> list[str]:
        """What someone who has just sat down needs in order to answer."""

    def pauses(self, scene: Any) -> bool:
        """Whether to wait for Enter before the game goes on."""


LINES: dict[str, Lines] = {"dits": DitsLines(), "landslide": LandslideLines()}
