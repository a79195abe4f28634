"""What one seat may know: a `View` for a computer, a `Scene` for a screen."""

from typing import Literal, Protocol

from msgspec import Struct

from parlour.core.game import Turn
from parlour.landslide.states import State

# "award" and "result" are pauses: the turn passes with the next draw (rule L4).
Phase = Literal["start", "lot", "award", "choose", "bid", "result", "tie-break"]


class Election(Struct, frozen=True):
    """A finished election. `bids` is by seat, and so are the `purses` that they came from."""

    host: int
    state: State
    bids: tuple[int, ...]
    winner: int
    purses: tuple[int, ...] = ()


class View(Struct, frozen=True):
    seat: int
    host: int
    purses: tuple[int, ...]
    electors: tuple[int, ...]
    needed: int
    open_states: tuple[State, ...]  # largest first; the one on offer included
    choices: tuple[State, ...] = ()  # while the host is choosing
    state: State | None = None  # while bids are open
    elections: tuple[Election, ...] = ()
    held: State | None = None  # the open state that a quick game holds for last


class Bot(Protocol):
    def choose(self, view: View) -> State: ...

    def bid(self, view: View) -> int: ...


class Scene(Struct, frozen=True):
    seat: int | None  # None for an onlooker
    census: int
    phase: Phase
    turn: int  # from 1
    host: int
    awaited: tuple[Turn, ...]
    purses: tuple[int, ...]
    electors: tuple[int, ...]
    needed: int
    open_electors: int
    award: int  # announced, and not yet in the host's purse
    region: str | None
    choices: tuple[State, ...]  # the region's open states
    state: State | None  # while bids are open
    sealed: tuple[bool, ...]  # who has bid
    own_bid: int | None
    elections: tuple[Election, ...]
    over: bool
    winner: int | None
    open_states: tuple[State, ...]  # largest first; the one on offer included
    held: State | None  # for last: a quick game has one from start to end, and a full game none
    brisk: bool

    @property
    def just_sold(self) -> Election | None:
        """The election whose result is on show."""
        return self.elections[-1] if self.phase in ("result", "tie-break") else None

    @property
    def owners(self) -> dict[str, int]:
        """The seat that holds each state won so far, by the state's code."""
        return {election.state.code: election.winner for election in self.elections}
