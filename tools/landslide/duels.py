"""Head-to-head games one turn at a time, with every state that the host might pick."""

from typing import NamedTuple, Self

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, logistic
from parlour.landslide.expert.habits import FIRST_RATE
from parlour.landslide.expert.head_to_head import Positions, win_odds
from parlour.landslide.expert.networks import DeepNetwork
from parlour.landslide.expert.slate import SLOTS, Slate, by_region
from parlour.landslide.moves import AWARDS
from parlour.landslide.states import CENSUSES, states

MAPS = np.concatenate([by_region(states(census)) for census in CENSUSES])
VOTES = np.array(AWARDS, np.float32)


class Picks(NamedTuple):
    """One entry for each state on each game's shortlists."""

    index: tuple[Array, ...]  # its game, region and slot
    size: Array
    rest: Array  # the sizes of the states that it would leave
    hosts: Positions  # with the slate that it would leave

    @property
    def auctions(self) -> Auctions:
        """With the host in the first seat, and no past."""
        own, other, lead, _, slate = self.hosts
        contests = slate.contests * (slate.electors > 0)
        return Auctions(
            purses=np.array([own, other]),
            electors=np.array([lead, 0 * lead]),
            host=np.zeros(len(own), int),
            size=self.size,
            later=np.array([slate.electors, contests, slate.largest, slate.spread]),
            rate=np.full((2, len(own)), FIRST_RATE),
            last_price=0 * own,
        )


class Duels(NamedTuple):
    number: Array  # which each game was at the start
    sizes: Array  # of the open states, [game, region, slot]
    positions: Positions

    def at(self, which: Array) -> Self:
        return type(self)(self.number[which], self.sizes[which], self.positions.at(which))

    @property
    def region_odds(self) -> Array:
        return (self.sizes > 0).sum(2) / self.positions.slate.contests[:, None]

    def picks(self, choosy: Array, thorough: bool = False) -> Picks:
        """Each region's largest state, and for a choosy host the other sizes too.

        Unless it is thorough, those are only the next largest and the smallest.
        """
        distinct = self.sizes > 0
        distinct[..., 1:] &= self.sizes[..., 1:] != self.sizes[..., :-1]
        rank = distinct.cumsum(2)
        others = choosy[:, None, None] & (thorough | (rank == 2) | (rank == rank[..., -1:]))
        index = game, region, slot = np.nonzero(distinct & ((rank == 1) | others))
        rest, row = self.sizes[game], np.pad(self.sizes[game, region], ((0, 0), (0, 1)))
        closed_up = np.where(np.arange(SLOTS) >= slot[:, None], row[:, 1:], row[:, :-1])
        rest[np.arange(len(game)), region] = closed_up
        hosts = self.positions.at(game)._replace(slate=Slate.of(rest))
        return Picks(index, self.sizes[index], rest, hosts)

    def by_slot(self, picks: Picks, values: Array) -> Array:
        """The picks' values as [game, region, slot], with -99 for what is on no shortlist."""
        table = np.full(self.sizes.shape, -99, values.dtype)
        table[picks.index] = values
        return table

    def draws(self, network: DeepNetwork, picks: Picks, odds: Array) -> tuple[Array, Array]:
        """The host's chance after each [award, game] and in each [game, region].

        `odds` are its log odds with each pick, and it takes the best.
        """
        awarded = logistic(-win_odds(network, self.positions.after_award(VOTES[:, None])))
        return awarded, logistic(self.by_slot(picks, odds).max(2))

    def mean_draw(self, awarded: Array, elected: Array) -> Array:
        return (awarded.mean(0) + (self.region_odds * elected).sum(1)) / 2
