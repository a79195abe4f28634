"""Auctions as arrays, so that the same code serves one view or a thousand simulated games.

Arrays are indexed [seat, auction], or [auction] where all seats share the value.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

import numpy as np

from parlour.landslide.expert.arrays import Array, best_rival, places
from parlour.landslide.expert.open_states import Remainder
from parlour.landslide.moves import MEAN_AWARD


@dataclass(frozen=True)
class Auctions:
    purses: Array
    electors: Array
    host: Array
    size: Array  # the electors on offer
    later: Array  # the fields of a Remainder, without the state on offer
    rate: Array  # each seat's running mean of the top rival bid, over the market price
    last_price: Array  # of an elector, in the election before

    def __getitem__(self, which: Array | slice) -> Self:
        return type(self)(*(getattr(self, field.name)[..., which] for field in fields(self)))

    @property
    def seats(self) -> int:
        return len(self.purses)

    @property
    def remainder(self) -> Remainder:
        return Remainder(*self.later)

    @cached_property
    def place(self) -> Array:
        """Each seat's place in turn order. The host's is 0, and a tie falls to the lowest."""
        return places(self.seats, self.host)

    @cached_property
    def open_electors(self) -> Array:
        return np.asarray(self.remainder.electors + self.size)

    @cached_property
    def market(self) -> Array:
        return market_price(self.purses, self.size, self.remainder)

    @cached_property
    def lead(self) -> Array:
        return np.asarray(self.electors - best_rival(self.electors))

    @cached_property
    def would_elect(self) -> Array:
        return np.asarray(self.lead + self.size > self.remainder.electors)

    @cached_property
    def fair_share(self) -> Array:
        """Each purse, spread evenly over the electors that its seat still needs."""
        needed = np.maximum(1, (self.open_electors - self.lead) // 2 + 1)
        return np.asarray(self.purses * self.size / needed)

    @cached_property
    def sure_price(self) -> Array:
        return best_rival(self.purses) + 1

    @cached_property
    def ceiling(self) -> Array:
        """The highest bid that each seat has both the votes and a reason for."""
        return np.asarray(np.minimum(self.purses, self.sure_price))

    def sales(self, prices: Array) -> tuple[Array, Array]:
        """Purses and electors [seat, auction, sale] at the prices [buyer, auction, price]."""
        buying = np.eye(self.seats)[:, None, :, None]
        hosting = (self.place == 0)[:, :, None, None]
        gains = hosting * (1 - buying) - buying
        purses = self.purses[:, :, None, None] + gains * prices.swapaxes(0, 1)
        electors = self.electors[:, :, None, None] + buying * self.size[:, None, None]
        shape = (self.seats, len(self.size), -1)
        return purses.reshape(shape), electors.repeat(prices.shape[-1], -1).reshape(shape)


def market_price(purses: Array, size: Array, later: Remainder) -> Array:
    """All the votes in play and to come, spread evenly over the open electors."""
    votes = purses.sum(0) + later.contests * MEAN_AWARD
    return np.asarray(np.maximum(votes * size / (later.electors + size), 1))


def price_scale(steps: Array, top: Array, scale: Array) -> Array:
    """Prices from 0 to the top as steps go from 0 to 1, close together up to about the scale."""
    return np.asarray(scale * np.expm1(steps * np.log1p(top / scale)))
