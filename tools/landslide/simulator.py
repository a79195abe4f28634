"""Many games of Landslide! in step, one election at a time. tests/tools checks it by the rules."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, Remainder, best_rival, places
from parlour.landslide.expert.habits import FIRST_PRICE, FIRST_RATE, RATE_STEP, evidence, fading
from parlour.landslide.expert.outlook import Standings, contenders
from parlour.landslide.expert.slate import SLOTS
from parlour.landslide.moves import AWARDS, MEAN_AWARD, PLACE_BONUS, STARTING_PURSE
from parlour.landslide.states import CENSUSES, REGIONS, states

SIZES = np.array([[state.electors for state in states(census)] for census in CENSUSES], float)
REGION = np.array([[REGIONS.index(state.region) for state in states(year)] for year in CENSUSES])


class Draw(NamedTuple):
    """What chance did in each game between one election and the next."""

    purses: Array  # beforehand, as are the host and the open states
    host: Array
    sizes: Array  # [game, region, slot]
    awards: Array  # [turn, game], with 0 from the election on
    region: Array


class Games:
    """The games still going. Arrays are [seat, game], [game] or [game, state], largest first."""

    def __init__(self, seats: int, maps: Array, first: Array) -> None:
        count = len(maps)
        self.seats = seats
        self.number = np.arange(count)  # which each game was at the start
        self.held = 0  # elections so far
        self.sizes, self.regions = SIZES[maps], REGION[maps]
        self.host = first.copy()
        self.purses = STARTING_PURSE + PLACE_BONUS * places(seats, first).astype(float)
        self.electors = np.zeros((seats, count))
        self.rate = np.full((seats, count), FIRST_RATE)
        self.last_price = np.full(count, FIRST_PRICE)
        self.windfall = np.zeros((seats, count))  # the last draw's awards, less the average
        self.habits = np.zeros((seats, count, len(fading(seats))))

    def __len__(self) -> int:
        return len(self.number)

    def award(self, votes: Array) -> None:
        """A turn that is an award, in the games where the votes are not 0."""
        self.purses[self.host, np.arange(len(self))] += votes
        self.host = (self.host + (votes > 0)) % self.seats

    def draw(self, rng: np.random.Generator) -> Array:
        """Awards until each game comes to an election, and then its choices [game, state]."""
        before, waiting = self.purses.copy(), np.ones(len(self), bool)
        purses, host, awards = before.copy(), self.host, []
        while waiting.any():
            before[self.host, np.arange(len(self))] += waiting * MEAN_AWARD / 2
            waiting &= rng.random(len(self)) < 0.5
            awards.append(waiting * rng.choice(AWARDS, len(self)))
            self.award(awards[-1])
        self.windfall = self.purses - before
        drawn = pick_any(self.sizes > 0, rng)
        region = self.regions[np.arange(len(self)), drawn]
        self.drawn = Draw(
            purses, host, self.later(np.full(len(self), -1)), np.array(awards), region
        )
        return (self.sizes > 0) & (self.regions == region[:, None])

    def offer(self, state: Array) -> Auctions:
        each = np.arange(len(self))
        later = self.sizes.copy()
        later[each, state] = 0
        return Auctions(
            self.purses,
            self.electors,
            self.host,
            self.sizes[each, state],
            np.array(Remainder.of(later)),
            self.rate,
            self.last_price,
        )

    def later(self, state: Array) -> Array:
        """The sizes of the other open states, as `Slate.of` takes them."""
        game, other = np.nonzero(
            (self.sizes > 0) & (np.arange(self.sizes.shape[1]) != state[:, None])
        )
        sizes = np.zeros((len(self), len(REGIONS), self.sizes.shape[1]), np.float32)
        sizes[game, self.regions[game, other], other] = self.sizes[game, other]
        return -np.sort(-sizes)[..., :SLOTS]

    def sell(self, state: Array, auctions: Auctions, bids: Array) -> None:
        buyer = (bids * self.seats - auctions.place).argmax(0)
        buying, price = np.arange(self.seats)[:, None] == buyer, bids.max(0)
        self.purses = self.purses + price * (((auctions.place == 0) & ~buying) * 1 - buying)
        self.electors = self.electors + buying * auctions.size
        self.sizes[np.arange(len(self)), state] = 0
        self.host = (self.host + 1) % self.seats
        self.habits *= fading(self.seats)
        self.habits += evidence(auctions, bids)
        self.rate = self.rate + RATE_STEP * (best_rival(bids) / auctions.market - self.rate)
        self.last_price = price / auctions.size
        self.held += 1

    def standings(self, styles: Array, expert: Array) -> Standings:
        purses, electors = self.purses[..., None].copy(), self.electors[..., None]
        return Standings(purses, electors, self.host, Remainder.of(self.sizes), styles, expert)

    def retire(self, standings: Standings) -> tuple[Array, Array]:
        """Drop the finished games. Gives their numbers, and each seat's share of the win."""
        contending = contenders(standings)[..., 0]
        over = (contending.sum(0) == 1) | (standings.remainder.contests == 0)
        finished = self.number[over], (contending / contending.sum(0))[:, over]
        self.keep(~over)
        return finished

    def keep(self, going: Array) -> None:
        if not going.all():
            for name in ("number", "sizes", "regions", "host", "last_price"):
                setattr(self, name, getattr(self, name)[going])
            for name in ("purses", "electors", "rate", "habits"):
                setattr(self, name, getattr(self, name)[:, going])


def pick_any(choices: Array, rng: np.random.Generator) -> Array:
    return (choices * (1 + rng.random(choices.shape))).argmax(1)


def pick_largest(choices: Array) -> Array:
    return choices.argmax(1)


def pick_smallest(choices: Array) -> Array:
    return choices.shape[1] - 1 - choices[:, ::-1].argmax(1)
