"""The set-up of a game of Landslide!, and the moves that its record holds."""

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.game import Lot, Move
from parlour.landslide.states import check_census

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
STARTING_PURSE = 10_000
PLACE_BONUS = 500  # for each place after the first player, who would otherwise win too often
AWARDS = (250, 500, 1_000, 2_000, 3_000, 5_000)
MEAN_AWARD = sum(AWARDS) / len(AWARDS)


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    seats: int
    census: int = 2020

    def __post_init__(self) -> None:
        check_census(self.census)
        if not FEWEST_PLAYERS <= self.seats <= MOST_PLAYERS:
            raise BadInput(f"Landslide! takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players.")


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


MOVES = (Lot, Award, Region, Choose, Bid)
