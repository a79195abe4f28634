"""What a person asks for when starting a game, with the usual choice for whatever is left out."""

from msgspec import Struct

from parlour.core.game import Deal
from parlour.core.players import Level, default_names, read_names
from parlour.landslide.moves import FEWEST_PLAYERS, Setup


class Plan(Struct, frozen=True):
    names: tuple[str, ...] = ()
    computers: int | None = None
    level: Level | None = None
    census: int | None = None

    @property
    def ready(self) -> bool:
        """Whether enough is said to start without asking."""
        return bool(self.names) or self.computers is not None

    def deal(self) -> Deal:
        people = read_names(self.names) or default_names(1)
        computers = self.computers
        if computers is None:
            computers = max(0, FEWEST_PLAYERS - len(people))
        setup = Setup(len(people) + computers, self.census or 2020)
        return Deal("landslide", setup, people, (self.level or "normal",) * computers)
