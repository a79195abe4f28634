"""What a review finds. Chances, luck, skill and costs are all shares of a win, where 1 is a win."""

from msgspec import Struct

from parlour.landslide.states import State


class Point(Struct, frozen=True):
    """Each seat's chance once this turn was over. Turn 0 is the start."""

    turn: int
    chances: tuple[float, ...]


class TurningPoint(Struct, frozen=True):
    """A turn that took `seat` from one chance to another.

    `votes` is the award to `taker` or, if there is a `state`, the price that `taker` paid for it.
    """

    turn: int
    seat: int
    before: float
    after: float
    taker: int
    votes: int
    state: State | None


class CostlyBid(Struct, frozen=True):
    """`cost` is what `bid` gave up against `better`, as things looked before the reveal."""

    turn: int
    state: State
    bid: int
    better: int
    cost: float


class SeatReview(Struct, frozen=True):
    """The seat's chance went from its start to its end by `luck` plus `skill`."""

    awards: int  # in popular votes
    luck: float  # what the whole table's awards and regions did for it, beyond the average draw
    skill: float  # the rest: everyone's picks and bids, its rivals' included
    costliest_bids: tuple[CostlyBid, ...]


class Review(Struct, frozen=True):
    points: tuple[Point, ...]
    turning_points: tuple[TurningPoint, ...]  # in the order that they came
    seats: tuple[SeatReview, ...]
