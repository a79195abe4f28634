"""The rivals that the head-to-head expert is fitted against.

A veteran is a flexible bidder once tuned to beat the expert, and a mongrel is bred from the
veterans. In training the veterans go on improving, on a tether. If they stood still, the expert
would lean on faults that a tuner can mend; if they roamed, it would forget where they had been.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import DuelBook
from tools.landslide import flexible
from tools.landslide.book import Survey, write_book
from tools.landslide.exploiter import tuned_weights
from tools.landslide.rounds import Rivals, Round
from tools.landslide.seasons import Season
from tools.landslide.tuning import blends

VETERANS = Path(__file__).with_name("veterans.json")
KEPT = 48  # the latest veterans
VARIETIES = (0.005, 0.01, 0.01, 0.015, 0.02, 0.02, 0.035, 0.08)  # how far a mongrel's bids stray
BLUR = 0.008  # and a veteran's, so that the expert cannot learn to know each one
OWN_WAY = 0.15
TETHER = 0.03  # the share of its climb that a veteran gives back in each round
NOISES = (0.005, 0.015, 0.02, 0.02, 0.025, 0.03)


def veterans(path: Path = VETERANS) -> list[Array]:
    """Oldest first. Before any has evolved, a bidder of the market price stands in."""
    rows = json.loads(path.read_text()) if path.exists() else [[0.0] * flexible.WEIGHTS]
    return list(np.array(rows))


class League:
    def __init__(self, rng: np.random.Generator, members: Sequence[Array]) -> None:
        self.rng, self.survey, self.surveys = rng, Survey.blank(), 0
        self.veterans = np.array(members[-KEPT:])  # as they were tuned
        self.stock = self.veterans.copy()  # as they bid now

    @classmethod
    def stored(cls, rng: np.random.Generator, path: Path = VETERANS) -> Self:
        """The stored veterans, joined by the bidder last tuned."""
        members, tuned = veterans(path), tuned_weights(2)
        if tuned is not None and not any(np.array_equal(tuned, member) for member in members):
            members.append(tuned)
        return cls(rng, members)

    def save(self, path: Path) -> None:
        rows = ",\n".join(json.dumps(row) for row in self.veterans.round(4).tolist())
        path.write_text(f"[\n{rows}\n]\n")

    def enlist(self, recruit: Array) -> None:
        self.veterans = np.vstack([self.veterans, recruit])[-KEPT:]
        self.stock = np.vstack([self.stock, recruit])[-KEPT:]

    @property
    def book(self) -> DuelBook:
        return write_book(self.survey, self.stock)

    def mongrels(self, count: int) -> Array:
        rng, stock = self.rng, self.stock
        centre = stock.mean(0)
        bred = centre + (rng.choice(stock, count) - centre) * rng.uniform(0.3, 1.25, (count, 1))
        bred += 0.4 * blends(stock, count, rng) / len(stock) ** 0.5
        return bred + self.survey.strays(rng.choice(VARIETIES, count), rng)

    def deal(self, season: Season) -> Rivals:
        """The veterans in turn, and then mongrels. The first few mongrels' games are quoted."""
        rng, games = self.rng, season.games - season.veterans
        turns = np.resize(self.stock, (season.veterans, flexible.WEIGHTS))
        turns += self.survey.strays(np.full(season.veterans, BLUR), rng)
        mongrels = Rivals(
            self.mongrels(games),
            rng.choice(NOISES, games),
            rng.integers(2**63, size=games),
            np.resize(season.explore, games),
            np.arange(games) < season.quoted,
        )
        return Rivals(
            *map(np.concatenate, zip(Rivals.in_earnest(turns, rng), mongrels, strict=True))
        )

    def climb(self, slopes: Array, pace: float) -> None:
        """From the slopes of the veterans' games. Each takes the mean step and a little of its own.

        A veteran's few games say little, and more of its own step would draw them all together.
        """
        steps, count = self.survey.uphill(slopes), len(self.veterans)
        for number in range(min(count, len(steps))):
            step = steps.mean(0) + OWN_WAY * steps[number::count].mean(0)
            self.stock[number] += pace * step
        self.stock += TETHER * (self.veterans - self.stock)

    def note(self, played: Round) -> None:
        """Adds a round's quotes to the survey, which the book and the mongrels go by."""
        quotes = np.concatenate(played.quotes)
        self.surveys += 1
        self.survey = self.survey.updated(quotes, max(0.02, self.surveys**-0.7))
