"""The set-up of a game of Dits and Dats, and the moves that its record holds."""

from typing import Literal, get_args

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.game import Lot, Move
from parlour.core.text import listed
from parlour.dits.numbers import Zero, check_length, check_zero

Mode = Literal["one-on-one", "passive", "active", "two-player"]
MODES: tuple[Mode, ...] = get_args(Mode)
PERSON, COMPUTER = 0, 1  # the seats, in every mode but two-player
MOST_TRIES = 15


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    mode: Mode
    digits: int = 4
    equal_turns: bool = False
    in_my_head: bool = False
    starter: Literal[0, 1] | None = None  # set in a rematch, else drawn by lot
    zero: Zero = "anywhere"

    def __post_init__(self) -> None:
        check_length(self.digits)
        check_zero(self.zero)
        if self.mode not in MODES:
            raise BadInput(f"The modes are {listed(MODES)}.")
        if self.in_my_head and self.mode != "active":
            raise BadInput("In-my-head is for active mode, where the computer guesses.")
        if (self.equal_turns or self.starter is not None) and not self.race:
            raise BadInput("Equal turns and a starter are for one-on-one and two-player games.")

    @property
    def race(self) -> bool:
        return self.mode in ("one-on-one", "two-player")

    @property
    def guessers(self) -> tuple[int, ...]:
        if self.race:
            return (0, 1)
        return (PERSON,) if self.mode == "passive" else (COMPUTER,)


class Seal(Move, frozen=True):
    """Chance gives the computer its number, and the salt that seals it."""

    number: str
    salt: str


class Pick(Move, frozen=True):
    seat: int
    number: str


class Guess(Move, frozen=True):
    seat: int
    number: str


class Mark(Move, frozen=True):
    """In my head: the person scores the latest guess, or mends an earlier row (from 1)."""

    row: int
    dits: int
    dats: int


class Tell(Move, frozen=True):
    """In my head: the person tells the referee the number, who scores every row afresh."""

    number: str


MOVES = (Lot, Seal, Pick, Guess, Mark, Tell)
