"""The set-up of a game of Landslide!, and the moves that its record holds."""

from typing import Literal, get_args

from msgspec import Struct, field

from parlour.core.errors import BadInput
from parlour.core.game import Lot, Move
from parlour.core.text import listed
from parlour.landslide.states import check_census

Length = Literal["full", "quick"]
LENGTHS: tuple[Length, ...] = get_args(Length)

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
STARTING_PURSE = 10_000
PLACE_BONUS = 500  # for each place after the first player, who would otherwise win too often
AWARDS = (250, 500, 1_000, 2_000, 3_000, 5_000)
MEAN_AWARD = sum(AWARDS) / len(AWARDS)


def check_length(length: str) -> Length:
    for known in LENGTHS:
        if length == known:
            return known
    raise BadInput(f"The length of a game is {listed(LENGTHS, 'or')}.")


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A record always names the census, and the rest only where it is not the default."""

    seats: int
    # Exports promise the census. msgspec would omit a plain default, but not a factory's.
    census: int = field(default_factory=lambda: 2020)
    length: Length = "full"
    tempo: Literal["brisk", "steady"] | None = None  # None for the one usual at this length

    @property
    def brisk(self) -> bool:
        """Whether awards and results go on by themselves."""
        return self.tempo == "brisk" if self.tempo else self.length == "quick"

    def __post_init__(self) -> None:
        check_length(self.length)
        check_census(self.census)
        if not FEWEST_PLAYERS <= self.seats <= MOST_PLAYERS:
            raise BadInput(f"Landslide! takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")


class Battlegrounds(Move, frozen=True):
    """Chance opens a quick game with its states, and the one of them that is held for last."""

    states: tuple[str, ...]
    last: str


class Award(Move, frozen=True):
    """Chance opens a turn with popular votes for the host."""

    votes: int


class Region(Move, frozen=True):
    """Chance opens a turn with an election in this region."""

    name: str


class Choose(Move, frozen=True):
    """The host picks the state, by its code."""

    state: str


class Bid(Move, frozen=True):
    seat: int
    votes: int


MOVES = (Lot, Battlegrounds, Award, Region, Choose, Bid)
