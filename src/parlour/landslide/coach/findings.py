"""What a review finds. Chances, luck, skill and costs are all shares of a win, where 1 is a win."""

from typing import Literal

from msgspec import Struct

from parlour.landslide.states import State

Cause = Literal[
    "award",
    "lot",  # it broke a dead heat
    "slipped",  # `loser` let a certain win go
    "hosting",  # the draw did more than the bids, and made `seat` the host
    "richest",  # or brought the state up while `seat` had the largest purse
    "timing",  # or brought it up at a good time in some other way
    "bought",  # the bids did more, and `seat` won the state
    "sold",  # or was paid for it
    "overspent",  # or the buyer lost most by it
    "denied",  # or `loser` did, by not getting it
]
Fault = Literal[
    "over-every-purse",  # it won, and was more than any rival had
    "overpaid",  # it won, and so would the better bid
    "too-dear",  # it won a state that the better bid would have let go
    "missed-win",  # it lost a state that would have elected the seat
    "let-win",  # it lost a state that elected `buyer`
    "too-low",  # it lost a state that the better bid would have won
]


class Point(Struct, frozen=True):
    """Each seat's chance once this turn was over. Turn 0 is the start."""

    turn: int
    chances: tuple[float, ...]


class TurningPoint(Struct, frozen=True):
    """A turn that took `seat` from one chance to another, most of all at `loser`'s expense.

    `votes` is the award to `taker` or, if there is a `state`, the price that `taker` paid for it.
    """

    turn: int
    seat: int
    before: float
    after: float
    taker: int
    votes: int
    state: State | None
    cause: Cause
    loser: int
    election: int | None = None  # from 1
    going_price: int | None = None  # of the state, at the recent price an elector


class CostlyBid(Struct, frozen=True):
    """`cost` is what `bid` gave up against `better`, as things looked before the reveal."""

    turn: int
    state: State
    bid: int
    better: int
    cost: float
    election: int
    fault: Fault
    buyer: int
    top_rival_bid: int
    going_price: int | None = None
    priced_out_of: State | None = None  # a state soon after, that the votes saved would have won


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
    people: tuple[int, ...] = ()  # their seats, whose cards come first
