"""What the expert takes from the elections so far. It is worked out afresh for every move."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from parlour.landslide.expert.auctions import (
    Array,
    Auctions,
    Remainder,
    best_rival,
    market_price,
)
from parlour.landslide.expert.habits import (
    CONTESTS,
    FIRST_PRICE,
    FIRST_RATE,
    RATE_STEP,
    evidence,
    fading,
)
from parlour.landslide.states import State
from parlour.landslide.views import Election

_AGES = np.arange(CONTESTS + 1)
_GAPS = _AGES - _AGES[:, None] - 1
_RATE_WEIGHTS = np.triu(RATE_STEP * (1 - RATE_STEP) ** _GAPS, 1)  # of an election, in a later rate


class Past:
    """The habits, rates and last price that a simulator would have kept up along the way."""

    def __init__(self, seats: int, elections: Sequence[Election], open_states: Sequence[State]):
        held = len(elections)
        rows = [(e.host, e.winner, e.state.electors, *e.bids, *e.purses) for e in elections]
        table = np.array(rows, float).reshape(held, 3 + 2 * seats).T
        (host, winner, size), bids, purses = table[:3], table[3:-seats], table[-seats:]
        won = size * (winner == np.arange(seats)[:, None])
        later = Remainder(
            electors=sum(state.electors for state in open_states) + size.sum() - size.cumsum(),
            contests=len(open_states) + _AGES[:held][::-1],
            largest=0 * size,  # habits go by neither of these
            spread=0 * size,
        )
        top_bids = best_rival(bids) / np.maximum(market_price(purses, size, later), 1)
        rates = FIRST_RATE + (top_bids - FIRST_RATE) @ _RATE_WEIGHTS[:held, : held + 1]
        prices = np.append(FIRST_PRICE, bids.max(0) / size)
        self._auctions = Auctions(
            purses, won.cumsum(1) - won, host, size, np.array(later), rates[:, :-1], prices[:-1]
        )
        self._bids, self.rate, self.last_price = bids, rates[:, -1:], prices[-1:]

    @cached_property
    def habits(self) -> Array:
        seats, held = self._bids.shape
        faded = _faded(seats)[:held][::-1]
        habits = np.einsum("sea,ea->sa", evidence(self._auctions, self._bids), faded)
        return np.asarray(habits[:, None])


@cache
def _faded(seats: int) -> Array:
    return np.asarray(fading(seats) ** _AGES[:, None])
