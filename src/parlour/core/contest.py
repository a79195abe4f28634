"""What the arena needs of a game. A game that bots can play has a `CONTEST` in its `arena.py`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Generic

from parlour.core.game import G, Move
from parlour.core.players import Player


class Contest(ABC, Generic[G]):
    entrants: range  # how many a tournament takes
    built_in: Mapping[str, Callable[[int], Any]]  # by name: from a seed to a bot
    methods: tuple[str, ...]  # that a bot must have
    lengths: tuple[str, ...] = ("full",)

    def seats(self, entrants: int) -> int:
        """How many of the entrants play in each game."""
        return entrants

    @abstractmethod
    def set_up(self, seats: int, length: str) -> Any: ...

    @abstractmethod
    def start(self, setup: Any) -> G: ...

    def house_players(self, setup: Any) -> tuple[Player, ...]:
        """Those whom a record seats after the entrants, though they never move."""
        return ()

    def opening(self, game: G, seed: int) -> tuple[Move, ...]:
        """The first moves, if chance makes any for the bots."""
        return ()

    @abstractmethod
    def ask(self, bot: Any, view: Any, seat: int) -> Move:
        """The bot's move. An answer of the wrong kind raises a `ParlourError`."""

    def stand_in(self, game: G, seat: int) -> Move | None:
        """The move of a seat that has forfeited; None if a forfeit ends the game."""
        return None

    def score(self, game: G, seat: int) -> int:
        """Who is ahead, among the seats that are left after a forfeit."""
        return 0

    def tries(self, game: G) -> int | None:
        """What a finished solo game took."""
        return None
