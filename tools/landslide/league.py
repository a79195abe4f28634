"""The rivals that the head-to-head expert is fitted against.

A veteran is a flexible bidder that once evolved to beat the expert, and a mongrel is bred from the
veterans. Training meets mongrels alone; `recruit.py` evolves the veterans.
"""

import json
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import DuelBook
from tools.landslide import flexible
from tools.landslide.book import Survey, write_book
from tools.landslide.exploiter import tuned_weights
from tools.landslide.rounds import Rivals, Round
from tools.landslide.tuning import blends

VETERANS = Path(__file__).with_name("veterans.json")
KEPT = 48  # the latest veterans
VARIETIES = (0.005, 0.01, 0.01, 0.015, 0.02, 0.02, 0.035, 0.08)  # how far a mongrel's bids stray
NOISES = (0.005, 0.015, 0.02, 0.02, 0.025, 0.03)


def veterans(path: Path = VETERANS) -> list[Array]:
    """Oldest first. Before any has evolved, a bidder of the market price stands in."""
    rows = json.loads(path.read_text()) if path.exists() else [[0.0] * flexible.WEIGHTS]
    return list(np.array(rows))


class League:
    def __init__(self, rng: np.random.Generator, members: Iterable[Array]) -> None:
        self.rng, self.survey, self.surveys = rng, Survey.blank(), 0
        self.veterans = deque(members, KEPT)

    @classmethod
    def stored(cls, rng: np.random.Generator) -> Self:
        """The stored veterans, joined by the bidder last tuned."""
        members, tuned = veterans(), tuned_weights(2)
        if tuned is not None and not any(np.array_equal(tuned, member) for member in members):
            members.append(tuned)
        return cls(rng, members)

    def save(self, path: Path) -> None:
        rows = ",\n".join(json.dumps(row) for row in self.stock.round(4).tolist())
        path.write_text(f"[\n{rows}\n]\n")

    @property
    def stock(self) -> Array:
        return np.array(self.veterans)

    @property
    def book(self) -> DuelBook:
        return write_book(self.survey, self.stock)

    def mongrels(self, count: int) -> Array:
        rng, stock = self.rng, self.stock
        centre = stock.mean(0)
        bred = centre + (rng.choice(stock, count) - centre) * rng.uniform(0.3, 1.25, (count, 1))
        bred += 0.4 * blends(stock, count, rng) / len(stock) ** 0.5
        return bred + self.survey.strays(rng.choice(VARIETIES, count), rng)

    def deal(self, games: int, explore: tuple[float, ...], quoted: int) -> Rivals:
        """Mongrels, whose games take the rates of exploring in turn. The first few are quoted."""
        noise, seeds = self.rng.choice(NOISES, games), self.rng.integers(2**63, size=games)
        rates = np.resize(explore, games)
        return Rivals(self.mongrels(games), noise, seeds, rates, np.arange(games) < quoted)

    def note(self, played: Round) -> None:
        """Adds a round's quotes to the survey, which the book and the mongrels go by."""
        quotes = np.concatenate(played.quotes)
        if len(quotes):
            self.surveys += 1
            self.survey = self.survey.updated(quotes, max(0.02, self.surveys**-0.7))
