"""The rules of Landslide!"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.errors import IllegalMove
from parlour.core.game import Lot, Move, Turn
from parlour.landslide.moves import (
    AWARDS,
    PLACE_BONUS,
    STARTING_PURSE,
    Award,
    Battlegrounds,
    Bid,
    Choose,
    Region,
    Setup,
)
from parlour.landslide.states import BATTLEGROUNDS, State, states
from parlour.landslide.views import Election, Phase, Scene, View


def start(setup: Setup) -> "Game":
    contests = states(setup.census)
    return Game(
        setup,
        purses=(STARTING_PURSE,) * setup.seats,
        electors=(0,) * setup.seats,
        open_states=contests,
        open_electors=sum(state.electors for state in contests),
    )


def bid_range(purse: int) -> str:
    """The refusal of a bid. It never repeats the bid, which others may be there to read."""
    return f"A bid is a whole number from 0 to {purse:,}."


class Game(Struct, frozen=True):
    setup: Setup
    purses: tuple[int, ...]
    electors: tuple[int, ...]
    open_states: tuple[State, ...]
    open_electors: int
    phase: Phase = "start"
    turn: int = 0
    host: int = 0
    award: int = 0
    region: str | None = None
    state: State | None = None
    bids: tuple[int | None, ...] = ()
    elections: tuple[Election, ...] = ()
    winner: int | None = None
    held: State | None = None  # for last, in a quick game

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def needed(self) -> int:
        """The electors at which the leader can no longer be caught (rule L9)."""
        runner_up, leader = sorted(self.electors)[-2:]
        return (leader + runner_up + self.open_electors) // 2 + 1

    @property
    def order(self) -> tuple[int, ...]:
        """The seats in turn order, from the host."""
        return (*range(self.host, self.setup.seats), *range(self.host))

    @property
    def available(self) -> tuple[State, ...]:
        """The open states that the next election may be for."""
        if self.held is None or len(self.open_states) == 1:
            return self.open_states
        return tuple([state for state in self.open_states if state.code != self.held.code])

    @property
    def choices(self) -> tuple[State, ...]:
        if self.phase not in ("choose", "bid") and self.held:
            return ()
        return tuple([state for state in self.available if state.region == self.region])

    @property
    def front_runners(self) -> tuple[int, ...]:
        """The seats with the most electors, and among those the largest purse."""
        standings = list(zip(self.electors, self.purses, strict=True))
        return tuple(seat for seat, standing in enumerate(standings) if standing == max(standings))

    @property
    def awaited(self) -> tuple[Turn, ...]:
        number = len(self.elections) + 1
        if self.phase == "choose":
            return (Turn(self.host, "choose", number),)
        if self.phase == "bid":
            return tuple([Turn(s, "bid", number) for s in self.order if self.bids[s] is None])
        return ()

    def play(self, move: Move) -> Self:
        if self.over:
            raise IllegalMove("The game is over.")
        between_turns = self.phase in ("lot", "award", "result") and self.open_states
        match move:
            case Bid(seat, votes) if self.phase == "bid" and 0 <= seat < self.setup.seats:
                return self._bid(seat, votes)
            case Choose(code) if self.phase == "choose":
                return self._choose(code)
            case Award(votes) if between_turns:
                if votes not in AWARDS:
                    raise IllegalMove("There is no award of that size.")
                return replace(self._next_turn(), phase="award", award=votes)
            case Region(name) if between_turns:
                return self._open_election(name)
            case Battlegrounds(codes, last) if self._undrawn:
                return self._narrow_to(codes, last)
            case Lot(seat) if (
                self.phase == "start" and not self._undrawn and 0 <= seat < self.setup.seats
            ):
                return self._seat_first(seat)
            case Lot(seat) if not self.open_states and seat in self.front_runners:
                return replace(self, phase="tie-break", winner=seat)
        raise IllegalMove("That move is out of turn.")

    def view(self, seat: int) -> View:
        return View(
            seat=seat,
            host=self.host,
            purses=self.purses,
            electors=self.electors,
            needed=self.needed,
            open_states=self.open_states,
            choices=self.choices if self.phase == "choose" else (),
            state=self.state,
            elections=self.elections,
            held=self.held,
        )

    def scene(self, seat: int | None) -> Scene:
        bids = self.bids or (None,) * self.setup.seats
        return Scene(
            seat=seat,
            census=self.setup.census,
            phase=self.phase,
            turn=self.turn,
            host=self.host,
            awaited=self.awaited,
            purses=self.purses,
            electors=self.electors,
            needed=self.needed,
            open_electors=self.open_electors,
            award=self.award,
            region=self.region,
            choices=self.choices,
            state=self.state,
            sealed=tuple(bid is not None for bid in bids),
            own_bid=None if seat is None else bids[seat],
            elections=self.elections,
            over=self.over,
            winner=self.winner,
            open_states=self.open_states,
            held=self.held,
            brisk=self.setup.brisk,
        )

    @property
    def _undrawn(self) -> bool:
        return self.setup.length == "quick" and self.held is None

    def _narrow_to(self, codes: tuple[str, ...], last: str) -> Self:
        drawn = tuple(state for state in self.open_states if state.code in codes)
        if not (len(drawn) == len(codes) == BATTLEGROUNDS and last in codes):
            raise IllegalMove(f"A quick game has {BATTLEGROUNDS} states, one held for last.")
        return replace(
            self,
            open_states=drawn,
            open_electors=sum(state.electors for state in drawn),
            held=next(state for state in drawn if state.code == last),
        )

    def _seat_first(self, first: int) -> Self:
        seats = self.setup.seats
        purses = (STARTING_PURSE + PLACE_BONUS * ((seat - first) % seats) for seat in range(seats))
        return replace(self, phase="lot", host=first, purses=tuple(purses))

    def _next_turn(self) -> Self:
        """An award reaches the purse only now, as the next player's turn begins (rule L4)."""
        return replace(
            self,
            turn=self.turn + 1,
            host=self.host if self.phase == "lot" else (self.host + 1) % self.setup.seats,
            purses=_add(self.purses, self.host, self.award),
            award=0,
            region=None,
        )

    def _open_election(self, region: str) -> Self:
        game = replace(self._next_turn(), phase="choose", region=region)
        choices = game.choices
        if not choices:
            raise IllegalMove("An election needs a region with an open state.")
        no_choice = self.held is not None and len(choices) == 1  # a quick game does not ask then
        return game._choose(choices[0].code) if no_choice else game

    def _choose(self, code: str) -> Self:
        for state in self.choices:
            if state.code == code:
                bids = tuple(None if purse else 0 for purse in self.purses)
                return replace(self, phase="bid", state=state, bids=bids)._count_if_all_in()
        raise IllegalMove(f"The state must be an open one in the {self.region}.")

    def _bid(self, seat: int, votes: int) -> Self:
        if self.bids[seat] is not None:
            raise IllegalMove("That bid is already sealed.")
        if type(votes) is not int or not 0 <= votes <= self.purses[seat]:
            raise IllegalMove(bid_range(self.purses[seat]))
        bids = (*self.bids[:seat], votes, *self.bids[seat + 1 :])
        return replace(self, bids=bids)._count_if_all_in()

    def _count_if_all_in(self) -> Self:
        state = self.state
        if state is None or None in self.bids:
            return self
        bids = tuple(bid or 0 for bid in self.bids)
        buyer = max(self.order, key=bids.__getitem__)  # a tie falls to the first in turn order
        purses = _add(self.purses, buyer, -bids[buyer])
        if buyer != self.host:
            purses = _add(purses, self.host, bids[buyer])
        return replace(
            self,
            phase="result",
            purses=purses,
            electors=_add(self.electors, buyer, state.electors),
            open_states=tuple([other for other in self.open_states if other.code != state.code]),
            open_electors=self.open_electors - state.electors,
            state=None,
            bids=(),
            elections=(*self.elections, Election(self.host, state, bids, buyer, self.purses)),
        )._call_if_decided()

    def _call_if_decided(self) -> Self:
        if self.open_states and max(self.electors) < self.needed:
            return self
        first, *level = self.front_runners
        return self if level else replace(self, winner=first)


def _add(totals: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return (*totals[:seat], totals[seat] + amount, *totals[seat + 1 :])
