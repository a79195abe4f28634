"""The bidders that the expert trains against: the sparring bidders, and endless variants."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions
from parlour.landslide.sparring import SPARRING
from tools.landslide import flexible
from tools.landslide.simulator import Games, pick_any, pick_largest, pick_smallest

KINDS = (*SPARRING, "purse", "flat", "echo", "follower", "flexible", "expert")
# These never bid over the sure price.
CAREFUL = ("decent", "market", "seller", "adaptive", "follower", "flexible")
NEVER = 99
EXPERT, FLEXIBLE = KINDS.index("expert"), KINDS.index("flexible")
SHARES = {
    **dict.fromkeys(KINDS, 2.0),
    **{"random": 1.5, "all-in": 0.7, "fair": 5, "decent": 4, "market": 4, "seller": 3},
    **{"adaptive": 7, "follower": 3, "flexible": 12, "expert": 0},
}


@dataclass
class Field:
    """A bidder for each [seat, game]. Where a third axis follows, it holds two manners."""

    kind: Array
    scale: Array
    host_scale: Array
    noise: Array
    careful: Array
    switch: Array  # the election at which the second manner takes over
    wild: Array  # the chance of the second manner in any election before that
    weights: Array  # of a flexible bidder

    @classmethod
    def plain(cls, kind: Array) -> Self:
        """Bidders exactly as their names in KINDS describe them."""
        both = np.stack([kind, kind], -1)
        return cls(
            kind=both,
            scale=np.ones(both.shape),
            host_scale=np.ones(both.shape),
            noise=0.3 * (both == KINDS.index("decent")),
            careful=np.isin(both, [KINDS.index(name) for name in CAREFUL]),
            switch=np.full(kind.shape, NEVER),
            wild=np.zeros(kind.shape),
            weights=np.zeros((*kind.shape, flexible.WEIGHTS)),
        )

    @classmethod
    def varied(cls, seats: int, count: int, tuned: Array, rng: np.random.Generator) -> Self:
        """A random field. Flexible bidders are drawn from round the tuned weights."""
        shape = (seats, count)
        shares = np.array([SHARES[kind] for kind in KINDS])
        if seats == 2:  # where a bidder as hard to read as a person is the hardest to beat
            shares[KINDS.index("decent")] *= 4
        kinds = rng.choice(len(KINDS), (*shape, 2), p=shares / shares.sum())
        field = cls.plain(kinds[..., 0])
        same_kind = rng.random(shape) < 0.4
        field.kind[..., 1] = np.where(same_kind, kinds[..., 0], kinds[..., 1])

        def sometimes(chance: float, values: Array, otherwise: Array | float) -> Array:
            return np.where(rng.random(values.shape) < chance, values, otherwise)

        altered = rng.random((*shape, 2)) < [0.55, 1]
        spread = np.where(field.kind == FLEXIBLE, 0.1, 0.45) * altered
        field.scale = np.exp(rng.normal(0, spread))
        field.host_scale = sometimes(0.4, np.exp(rng.normal(-spread / 2, spread)), 1)
        field.noise = sometimes(0.45 * altered, rng.random(spread.shape) ** 2 * 0.6, field.noise)
        field.careful |= altered & (rng.random(spread.shape) < 0.6)
        field.switch = sometimes(0.15, rng.integers(2, 40, shape), NEVER)
        field.wild = sometimes(0.08, rng.random(shape) / 2, 0)
        stray = rng.choice([0.02, 0.06, 0.15], (*shape, 1)) * rng.normal(size=field.weights.shape)
        field.weights = tuned * rng.choice([1, 1, 1, 0.5], (*shape, 1)) + stray
        alike = rng.random(count) < 0.45  # a table of copies sets prices that no mixed table does
        for part in fields(field):
            getattr(field, part.name)[:, alike] = getattr(field, part.name)[:1, alike]
        return field

    def __add__(self, other: Self) -> Self:
        """The games of both fields."""
        pairs = ([getattr(field, part.name) for field in (self, other)] for part in fields(self))
        return type(self)(*(np.concatenate(pair, 1) for pair in pairs))

    def seat(self, where: Array, kind: int) -> None:
        """Put a plain bidder of this kind wherever the mask [seat, game] says."""
        plain = self.plain(np.full(where.shape, kind))
        for part in fields(self):
            getattr(self, part.name)[where] = getattr(plain, part.name)[where]

    def choose(self, games: Games, choices: Array, rng: np.random.Generator) -> Array:
        host = games.host, games.number
        kind = self.kind[(*host, (games.held >= self.switch[host]).astype(int))]
        waiting = (kind == KINDS.index("hoarder")) & (games.electors.sum(0) < games.sizes.sum(1))
        careless = (kind == KINDS.index("random")) | (self.noise[(*host, 0)] > 0.4)
        state = np.where(waiting, pick_smallest(choices), pick_largest(choices))
        return np.where(careless, pick_any(choices, rng), state)

    def bid(self, games: Games, auctions: Auctions, rng: np.random.Generator) -> Array:
        """Every seat's bid, with 0 for an expert."""
        shape = auctions.purses.shape
        second = games.held >= self.switch[:, games.number]
        second |= rng.random(shape) < self.wild[:, games.number]
        now = np.arange(games.seats)[:, None], games.number, second.astype(int)
        wishes = _wishes(auctions, self.weights[:, games.number], rng)
        wish = np.choose(self.kind[now], [wishes[kind] for kind in KINDS]) * self.scale[now]
        wish *= np.where(auctions.place == 0, self.host_scale[now], 1)
        wish *= np.exp(rng.normal(0, self.noise[now]))
        return np.floor(
            np.minimum(wish, np.where(self.careful[now], auctions.ceiling, games.purses))
        )


def _wishes(auctions: Auctions, weights: Array, rng: np.random.Generator) -> dict[str, Array]:
    market, rate, hosting = auctions.market, auctions.rate, auctions.place == 0
    left, cap = auctions.open_electors, np.where(hosting, 1.0, 1.5)
    large = auctions.size * (auctions.remainder.contests + 1) >= left
    return {
        "random": rng.random(rate.shape) * (auctions.purses + 1),
        "all-in": auctions.purses,
        "plus-one": auctions.sure_price,
        "sniper": auctions.sure_price * large,
        "fair": auctions.fair_share,
        "decent": auctions.fair_share,
        "hoarder": auctions.fair_share * (auctions.electors.sum(0) >= left),
        "market": market,
        "seller": market * ~hosting,
        "adaptive": np.where(
            1.1 * rate <= cap, 1.1 * rate * market + 1, np.minimum(0.9 * rate, cap) * market
        ),
        "purse": auctions.purses / 4,
        "flat": auctions.size * 250,
        "echo": auctions.size * auctions.last_price + 1,
        "follower": np.minimum(rate, 2) * market + 1,
        "flexible": flexible.wish(auctions, weights),
        "expert": 0 * market,
    }
