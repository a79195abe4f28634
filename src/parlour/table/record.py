"""A game's record: its set-up, its players and its moves. All else is found by replay."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from parlour.core.chance import Seed, dice
from parlour.core.game import Move
from parlour.core.players import Level, Player

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that can be taken for another
ID_LENGTH = 6
MOST_MOVES = 5_000  # a long game has 500


class Hint(Move, frozen=True):
    """The seat asked the coach."""

    seat: int


class HandOver(Move, frozen=True):
    """A computer takes a person's seat."""

    seat: int
    level: Level


class Reclaim(Move, frozen=True):
    """The person takes it back."""

    seat: int


class TimeOut(Move, frozen=True):
    """A person's time ran out, so a computer makes the move that follows."""

    seat: int


TABLE_MOVES = (Hint, HandOver, Reclaim, TimeOut)


class Occasion(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What sets a game apart from ordinary ones in the history and the statistics."""

    kind: Literal["daily", "past-daily", "challenge", "arena"]
    key: Annotated[str, Meta(pattern=r"^[0-9A-Z-]{0,40}\Z")] = ""  # the date, or the code

    def __str__(self) -> str:
        return f"daily {self.key}" if self.kind.endswith("daily") else self.kind


class Record(Struct, frozen=True, omit_defaults=True):
    id: str
    game: str
    rules: int
    started: datetime
    played: datetime
    seed: str  # of the draws and computer moves still to come; never shown during play
    setup: Any
    players: tuple[Player, ...]
    moves: tuple[Move, ...]
    occasion: Occasion | None = None


def make_id(seed: Seed) -> str:
    luck = dice(seed, "id")
    return "".join(luck.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def now() -> datetime:
    return datetime.now(UTC)
