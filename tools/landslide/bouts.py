"""The bidding in one round of the solver's games, between the expert and rivals from the league."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions
from parlour.landslide.expert.habits import FIRST_RATE, RATE_STEP, terms
from parlour.landslide.expert.head_to_head import win_odds
from parlour.landslide.expert.networks import Book, DeepNetwork
from tools.landslide import flexible
from tools.landslide.duels import Picks
from tools.landslide.formula import Quotes, quoted
from tools.landslide.league import FORMULA, PERFECT, Rivals
from tools.landslide.quick_bids import quick_appraisal
from tools.landslide.reading import MISFIT, Reader
from tools.landslide.safe_price import safe_sale


class Outcomes(NamedTuple):
    """How the auction of each pick would go."""

    promise: Array  # the host's chance, as the expert sees it before the bids
    odds: Array  # the host's, after them
    price: Array
    host_buys: Array
    game: Array
    terms: Array  # of the regression of the rival's bid
    signals: Array  # that the rival went by
    own: Array  # the expert's bid, over the market price
    rivals: Array  # the rival's likewise, or 0 if it tells nothing

    def at(self, which: Array) -> "Outcomes":
        return Outcomes(*(part[which] for part in self))


class Bouts:
    def __init__(
        self, network: DeepNetwork, book: Book, rivals: Rivals, rng: np.random.Generator
    ) -> None:
        self.network, self.rivals, self.rng = network, rivals, rng
        self.perfect = self.rivals.kind == PERFECT
        self.reader = Reader(book, self.rivals.noise)
        self.rate = np.full(len(rivals.kind), FIRST_RATE)  # as each rival keeps it
        self.revealed: list[Outcomes] = []
        self.quotes: list[Quotes] = []

    @property
    def sample(self) -> tuple[Array, Array]:
        """The terms and the signals of all the telling bids so far."""
        revealed = Outcomes(*map(np.concatenate, zip(*self.revealed, strict=True)))
        return revealed.terms, revealed.signals

    def auction(self, game: Array, picks: Picks) -> Outcomes:
        hosts, auctions = (
            picks.hosts,
            replace(picks.auctions, rate=np.tile(self.rate[game], (2, 1))),
        )
        rival = hosts.expert * 1, np.arange(len(game))
        now, signals = terms(auctions)[rival], flexible.signals(auctions)[rival]
        wish = flexible.wish(auctions, self.rivals.weights[game], signals)[rival]
        wish *= np.exp(self.rng.normal(0, self.rivals.noise[game]))
        expected, error = self.reader.expect(game, now)
        expected += np.log(auctions.market)
        expected[auctions.would_win.any(0)] = np.log(flexible.ALL_IN)

        perfect = self.perfect[game]
        wish[perfect] = self._safe_prices(game, picks, auctions)[perfect] + 1
        expected[perfect], error[perfect] = np.log(wish[perfect]), MISFIT

        options = quick_appraisal(self.network, hosts, auctions, expected, error)
        own, rivals = options.best, np.floor(np.minimum(wish, auctions.ceiling[rival]))
        host_buys = np.where(hosts.expert, own >= rivals, rivals >= own)
        price, hope = np.maximum(own, rivals).astype(np.float32), options.values.max(1)
        telling = (rivals < auctions.ceiling[rival]) & ~perfect
        return Outcomes(
            promise=np.where(hosts.expert, hope, 1 - hope),
            odds=-win_odds(self.network, hosts.after_sale(picks.size, price, host_buys)),
            price=price,
            host_buys=host_buys,
            game=game,
            terms=now,
            signals=signals,
            own=own / auctions.market,
            rivals=telling * (rivals + (rivals > 0) / 2) / auctions.market,
        )

    def reveal(self, held: Outcomes) -> None:
        self.rate[held.game] += RATE_STEP * (held.own - self.rate[held.game])
        told = held.at(held.rivals > 0)
        self.reader.learn(told.game, told.terms, np.log(told.rivals))
        self.revealed.append(told)

    def _safe_prices(self, game: Array, picks: Picks, auctions: Auctions) -> Array:
        """Where a perfect rival needs them, and in a sample for the formulas to be fitted to."""
        sampled = (self.rivals.kind[game] == FORMULA) & (picks.index[2] == 0)
        sampled &= self.rng.random(len(game)) < 0.5
        needed, prices = np.flatnonzero(sampled | self.perfect[game]), np.zeros(len(game))
        safe = safe_sale(self.network, picks.hosts.at(needed), picks.size[needed])
        prices[needed] = safe.price
        seat, line = picks.hosts.expert[sampled] * 1, self.rivals.line[game[sampled]]
        self.quotes.append(quoted(auctions[sampled], seat, safe.at(sampled[needed]), line))
        return prices
