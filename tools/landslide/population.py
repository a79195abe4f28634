"""The bidders that the expert trains against: the sparring bidders, and endless variants."""

from dataclasses import dataclass, fields
from typing import Self

import numpy as np

from parlour.landslide.expert.arrays import Array
from parlour.landslide.expert.auctions import Auctions
from parlour.landslide.expert.bid_history import REGRESSORS, regressors

# How often each kind is met. The last, an imitator, bids by a regression of the expert's own bids.
SHARES = {
    **{"random": 1.5, "all-in": 0.7, "plus-one": 2, "sniper": 2, "fair": 4, "decent": 4},
    **{"hoarder": 1.5, "market": 4, "seller": 3, "adaptive": 7, "follower": 5, "pacer": 4},
    **{"purse": 1.5, "flat": 1.5, "echo": 2, "spender": 8, "expert": 0, "imitator": 10},
}
KINDS = tuple(SHARES)
EXPERT, IMITATOR = KINDS.index("expert"), KINDS.index("imitator")
# These never bid over the sure price.
CAREFUL = ("decent", "market", "seller", "adaptive", "follower", "pacer", "spender", "imitator")
ALERT = ("spender", "imitator")  # these go all in for a state that would elect anyone
NOISES = {"decent": 0.3, "spender": 0.3}
NEVER = 99


@dataclass
class Field:
    """A bidder for each [seat, game]. Where a third axis follows, it holds two manners."""

    kind: Array
    scale: Array
    host_scale: Array
    noise: Array
    careful: Array
    alert: Array
    switch: Array  # the election at which the second manner takes over
    wild: Array  # the chance of the second manner in any election before that
    weights: Array  # of an imitator

    @classmethod
    def plain(cls, kind: Array) -> Self:
        """Bidders exactly as their names in KINDS describe them."""
        both = np.stack([kind, kind], -1)
        return cls(
            kind=both,
            scale=np.ones(both.shape),
            host_scale=np.ones(both.shape),
            noise=np.array([NOISES.get(name, 0) for name in KINDS])[both],
            careful=np.isin(KINDS, CAREFUL)[both],
            alert=np.isin(KINDS, ALERT)[both],
            switch=np.full(kind.shape, NEVER),
            wild=np.zeros(kind.shape),
            weights=np.zeros((*kind.shape, REGRESSORS)),
        )

    @classmethod
    def varied(cls, seats: int, count: int, prior: Array, rng: np.random.Generator) -> Self:
        """A random field. Imitators are drawn from round the prior."""
        shape, shares = (seats, count), np.array(list(SHARES.values()))
        kinds = rng.choice(len(KINDS), (*shape, 2), p=shares / shares.sum())
        field = cls.plain(kinds[..., 0])
        field.kind[..., 1] = np.where(rng.random(shape) < 0.4, kinds[..., 0], kinds[..., 1])

        def sometimes(chance: float, values: Array, otherwise: Array | float) -> Array:
            return np.where(rng.random(values.shape) < chance, values, otherwise)

        altered = rng.random((*shape, 2)) < [0.55, 1]
        spread = np.where(field.kind == IMITATOR, 0.1, 0.4) * altered
        field.scale = np.exp(rng.normal(0, spread))
        field.host_scale = sometimes(0.4, np.exp(rng.normal(-spread / 2, spread)), 1)
        field.noise = sometimes(0.55 * altered, rng.random(spread.shape) ** 2 * 0.6, field.noise)
        field.careful |= altered & (rng.random(spread.shape) < 0.6)
        field.alert |= altered & (rng.random(spread.shape) < 0.6)
        field.switch = sometimes(0.15, rng.integers(2, 40, shape), NEVER)
        field.wild = sometimes(0.08, rng.random(shape) / 2, 0)
        stray = rng.choice([0.02, 0.06, 0.15], (*shape, 1)) * rng.normal(size=field.weights.shape)
        field.weights = prior * rng.choice([1, 1, 1, 0.5], (*shape, 1)) + stray
        alike = rng.random(count) < 0.45  # a table of copies sets prices that no mixed table does
        for part in fields(field):
            getattr(field, part.name)[:, alike] = getattr(field, part.name)[:1, alike]
        return field

    def seat_experts(self, where: Array) -> None:
        """Put an expert wherever the mask [seat, game] says."""
        experts = self.plain(np.full(where.shape, EXPERT))
        for part in fields(self):
            getattr(self, part.name)[where] = getattr(experts, part.name)[where]

    def at(self, games: Array) -> Self:
        return type(self)(*(getattr(self, part.name)[:, games] for part in fields(self)))

    def choose(self, host: Array, choices: Array, early: Array, rng: np.random.Generator) -> Array:
        """The slot that each host picks from its row of sizes. `early` is before half-way."""
        own, count = (host, np.arange(len(host)), 0), (choices > 0).sum(1)
        waiting = (self.kind[own] == KINDS.index("hoarder")) & early
        careless = (self.kind[own] == KINDS.index("random")) | (self.noise[own] > 0.4)
        return np.where(careless, rng.integers(count), waiting * (count - 1))

    def bid(self, auctions: Auctions, sold: int, recent: Array, rng: np.random.Generator) -> Array:
        """Every seat's bid after `sold` elections. `recent` is the price that followers use."""
        seats, games = auctions.purses.shape
        second = (sold >= self.switch) | (rng.random((seats, games)) < self.wild)
        now = np.arange(seats)[:, None], np.arange(games), second.astype(int)
        wishes = _wishes(auctions, recent, self.weights, rng)
        wish = np.choose(self.kind[now], [wishes[kind] for kind in KINDS]) * self.scale[now]
        wish *= np.where(auctions.place == 0, self.host_scale[now], 1)
        wish *= np.exp(rng.normal(0, self.noise[now]))
        hopeful = auctions.lead + auctions.open_electors >= 0
        wish = np.where(self.alert[now] & auctions.would_elect.any(0), auctions.ceiling, wish)
        wish *= hopeful | ~self.alert[now]
        most = np.where(self.careful[now], auctions.ceiling, auctions.purses)
        return np.floor(np.minimum(wish, most))


def _wishes(
    auctions: Auctions, recent: Array, weights: Array, rng: np.random.Generator
) -> dict[str, Array]:
    market, rate, hosting = auctions.market, auctions.rate, auctions.place == 0
    purses, size, left = auctions.purses, auctions.size, auctions.open_electors
    cap = np.where(hosting, 1.0, 1.5)
    needed = (np.sort(auctions.electors, 0)[-2:].sum(0) + left) // 2 + 1
    wealth = np.sqrt(purses / (purses.mean(0) + 1))
    return {
        "random": rng.random(rate.shape) * (purses + 1),
        "all-in": purses,
        "plus-one": auctions.sure_price,
        "sniper": auctions.sure_price * (size * (auctions.remainder.contests + 1) >= left),
        "fair": auctions.fair_share,
        "decent": auctions.fair_share,
        "hoarder": auctions.fair_share * (auctions.electors.sum(0) >= left),
        "market": market,
        "seller": market * ~hosting,
        "adaptive": np.where(
            1.1 * rate <= cap, 1.1 * rate * market + 1, np.minimum(0.9 * rate, cap) * market
        ),
        "follower": 1.1 * size * recent,
        "pacer": 1.3 * purses * size / np.maximum(needed - auctions.electors, 1),
        "purse": purses / 4,
        "flat": size * 250,
        "echo": size * auctions.last_price + 1,
        "spender": np.maximum(auctions.fair_share, 0.75 * market * wealth),
        "expert": 0 * market,
        "imitator": market * np.exp((regressors(auctions) * weights).sum(-1).clip(-6, 4)),
    }
