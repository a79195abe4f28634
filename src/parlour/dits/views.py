"""What one seat may know: a `View` for a computer, a `Scene` for a screen."""

from typing import Protocol

from msgspec import Struct

from parlour.core.game import Turn
from parlour.dits.moves import MOST_TRIES, Setup
from parlour.dits.numbers import Try, Zero

Board = tuple[Try, ...]


class View(Struct, frozen=True):
    tries: Board = ()
    rival_tries: Board = ()
    secret: str | None = None  # the seat's own number
    digits: int = 4
    equal_turns: bool = False
    zero: Zero = "anywhere"


class Bot(Protocol):
    def guess(self, view: View) -> str: ...


class Scene(Struct, frozen=True):
    seat: int | None  # None for an onlooker
    setup: Setup
    starter: int | None
    awaited: tuple[Turn, ...]
    boards: tuple[Board, ...]  # by the seat that guessed
    unscored: str | None  # in my head: the guess that waits for its score
    picked: tuple[bool, ...]
    numbers: tuple[str | None, ...]  # by the seat that picked: one's own, and at the end both
    seal: str | None  # SHA-256 of `unsealed`
    unsealed: str | None  # at the end
    gave_up: int | None  # the seat
    over: bool
    winner: int | None

    def tries_left(self, seat: int) -> int:
        return MOST_TRIES - len(self.boards[seat])

    def has_hit(self, seat: int) -> bool:
        return any(attempt.hit for attempt in self.boards[seat][-1:])
