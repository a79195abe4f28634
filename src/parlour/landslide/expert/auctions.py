"""Auctions as arrays, so that the same code serves one view or a thousand simulated games.

Arrays are indexed [seat, auction], or [auction] where all seats share the value.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from parlour.landslide.moves import MEAN_AWARD
from parlour.landslide.states import State

Array = NDArray[Any]


class Remainder(NamedTuple):
    """The contests still to come."""

    electors: Array
    contests: Array
    largest: Array
    spread: Array  # the root of the summed squares: how far a few large states can swing a lead

    @classmethod
    def of(cls, sizes: Array) -> Self:
        """From the electors of each [auction, state], with 0 for a state that is gone."""
        return cls(sizes.sum(1), (sizes > 0).sum(1), sizes.max(1), np.sqrt((sizes**2).sum(1)))


class Facts(NamedTuple):
    """What a formula for a seat's bid goes by. Plain numbers will do, for one seat."""

    purse: Array
    sure_price: Array
    all_purses: Array
    seats: int
    votes: Array  # in play and to come
    size: Array
    left: Array  # electors, as the contests are, with the state on offer
    contests: Array
    lead: Array
    hosts_lead: Array
    edge: Array  # the lead, were every purse spent at the market price
    rate: Array
    place: Array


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
        return np.maximum(market_price(self.purses, self.size, self.remainder), 1)

    @cached_property
    def lead(self) -> Array:
        return np.asarray(self.electors - best_rival(self.electors))

    @cached_property
    def would_win(self) -> Array:
        """Whether the state on offer would elect each seat."""
        return np.asarray(self.lead + 2 * self.size > self.open_electors)

    @cached_property
    def fair_share(self) -> Array:
        needed = np.maximum(1, (self.open_electors - self.lead) // 2 + 1)
        return np.asarray(self.purses * self.size / needed)

    @cached_property
    def sure_price(self) -> Array:
        return best_rival(self.purses) + 1

    @cached_property
    def ceiling(self) -> Array:
        """The highest bid that each seat has both the votes and a reason for."""
        return np.asarray(np.minimum(self.purses, self.sure_price))

    @cached_property
    def all_out(self) -> Array:
        """From this bid up, a seat holds nothing back.

        Head to head a host, which wins ties, often bids exactly what its guest has.
        """
        matching = (self.place == 0) & (self.seats == 2)
        return np.asarray(np.minimum(self.purses, self.sure_price - matching).clip(1))

    @cached_property
    def facts(self) -> Facts:
        worth = self.electors + self.purses * self.size / self.market
        return Facts(
            purse=self.purses,
            sure_price=self.sure_price,
            all_purses=self.purses.sum(0),
            seats=self.seats,
            votes=self.market * self.open_electors / self.size,
            size=self.size,
            left=self.open_electors,
            contests=self.remainder.contests + 1,
            lead=self.lead,
            hosts_lead=self.lead[self.host.astype(int), np.arange(len(self.size))],
            edge=worth - best_rival(worth),
            rate=self.rate,
            place=self.place,
        )


def market_price(purses: Array, size: Array, later: Remainder) -> Array:
    votes = purses.sum(0) + later.contests * MEAN_AWARD
    return np.asarray(votes * size / (later.electors + size))


def places(seats: int, first: Array) -> Array:
    return np.asarray((np.arange(seats)[:, None] - first) % seats)


def best_rival(by_seat: Array) -> Array:
    """For each seat, the largest value among the other seats."""
    if len(by_seat) == 2:
        return by_seat[::-1]
    first, second = np.maximum(by_seat[0], by_seat[1]), np.minimum(by_seat[0], by_seat[1])
    for value in by_seat[2:]:
        second = np.maximum(second, np.minimum(first, value))
        first = np.maximum(first, value)
    return np.asarray(np.where(by_seat == first, second, first))


def sizes_of(states: Sequence[State]) -> Array:
    """One row for `Remainder.of`. The 0 keeps it from being empty."""
    return np.array([[0, *(state.electors for state in states)]], float)


def squash(value: Array) -> Array:
    """Any number, brought smoothly within -1 and 1."""
    return np.asarray(value / (1 + np.abs(value)))


def logistic(value: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-np.maximum(value, -60))))


def log_odds(chance: Array) -> Array:
    return np.asarray(np.log((chance + 1e-18) / (1 - chance + 1e-18)))
