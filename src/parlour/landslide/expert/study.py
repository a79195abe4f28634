"""One auction, thought through. Everything that goes into it is public."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, Remainder, sizes_of
from parlour.landslide.expert.bidding import (
    Appraisal,
    appraise,
    expert_worth,
    ladder,
    learned_worth,
)
from parlour.landslide.expert.endgame import sharpen
from parlour.landslide.expert.habits import styles
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.outlook import NOBODY
from parlour.landslide.expert.past import Past
from parlour.landslide.expert.rivals import Forecast, forecast
from parlour.landslide.expert.slate import by_region
from parlour.landslide.states import State
from parlour.landslide.views import Scene, View


class Study:
    def __init__(self, table: View | Scene, open_states: Sequence[State], state: State) -> None:
        seats = len(table.purses)
        past = Past(seats, table.elections, open_states)
        self.later = [other for other in open_states if other.code != state.code]
        self.auction = auctions_of(table, past, open_states, [state])
        self.brain, self.habits = brain_for(seats), past.habits

    @classmethod
    def of(cls, view: View, state: State) -> Self:
        return cls(view, view.open_states, state)

    @cached_property
    def styles(self) -> Array:
        return styles(self.habits)

    @cached_property
    def forecast(self) -> Forecast:
        return forecast(self.brain, self.auction, self.habits)

    def ladder(self, jitter: float = 0.5) -> Array:
        return ladder(self.auction, self.forecast, np.array([jitter]))

    def for_expert(self, seat: int, bids: Array) -> Appraisal:
        """What the bids are worth to a seat that goes on to play as the expert does."""
        own = np.array([seat])
        later = by_region(self.later)
        worth = expert_worth(self.brain, self.auction, self.habits, later, own, bids)
        worth = sharpen(worth, self.auction, self.later, seat, bids)
        return appraise(self.auction, self.forecast.wary(self.auction), own, bids, worth)

    def for_onlooker(self, seat: int, bids: Array) -> Appraisal:
        """What the bids are worth on the meter, which expects all to play on as they have."""
        own, nobody = np.array([seat]), np.array([NOBODY])
        worth = learned_worth(self.brain.meter, self.auction, self.styles, own, nobody, bids)
        return appraise(self.auction, self.forecast, own, bids, worth)


def auctions_of(
    table: View | Scene, past: Past, open_states: Sequence[State], offered: Sequence[State]
) -> Auctions:
    """The auction that each of these states would bring."""
    later = [sizes_of([it for it in open_states if it.code != state.code]) for state in offered]
    each = np.ones(len(offered))
    return Auctions(
        purses=np.outer(table.purses, each),
        electors=np.outer(table.electors, each),
        host=np.full(len(offered), table.host),
        size=np.array([state.electors for state in offered], float),
        later=np.array(Remainder.of(np.concatenate(later))),
        rate=past.rate * each,
        last_price=past.last_price * each,
    )
