"""An evolution strategy that tunes the flexible bidder against a table of experts."""

from collections.abc import Callable

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions
from parlour.landslide.expert.networks import Brain
from parlour.landslide.expert.outlook import NOBODY, win_chances
from tools.landslide import flexible
from tools.landslide.population import EXPERT, FLEXIBLE, Field
from tools.landslide.selfplay import Played


def challengers(seats: int, weights: Array) -> Field:
    """Experts, with a flexible bidder in the last seat. The weights are [game, weight]."""
    kinds = np.full((seats, len(weights)), EXPERT)
    kinds[-1] = FLEXIBLE
    field = Field.plain(kinds)
    field.weights[-1] = weights
    return field


def fitness(brain: Brain, played: Played) -> Array:
    """The last seat's win, plus credit for staying in the race, which tells losers apart."""
    hope = np.zeros(played.wins.shape[1])
    for step in played.steps:
        standings = step.standings._replace(
            styles=step.standings.styles.mean(0, keepdims=True).repeat(len(played.wins), 0),
            expert=np.full(len(step.number), NOBODY),
        )
        hope[step.number] += np.sqrt(win_chances(brain.meter, standings)[-1, :, 0])
    return played.wins[-1] + hope / 20


def imitation(played: Played, models: Array, signals: Callable[[Auctions], Array]) -> Array:
    """The weights that best copy the bids of each [seat, game] marked, while the race was close."""
    rows, bids = [], []
    for step in played.steps:
        auctions = step.auctions
        close = np.abs(auctions.lead) < auctions.open_electors / 3
        kept = models[:, step.number] & close & (step.bids > 0) & (step.bids < auctions.ceiling)
        rows.append(signals(auctions)[kept])
        bids.append(np.log((step.bids / auctions.market)[kept]).clip(-2, 2))
    table, logs = np.concatenate(rows), np.concatenate(bids)
    ridge = 1e-3 * (len(logs) + 1) * np.eye(table.shape[1])
    return np.linalg.solve(table.T @ table + ridge, table.T @ logs)


def blends(good: Array, count: int, rng: np.random.Generator) -> Array:
    """Steps in the ways in which good bidders differ: the likeliest ways to something better."""
    return rng.normal(size=(count, len(good))) @ (good - good.mean(0))


def mirrored(steps: Array) -> Array:
    """The steps and then their opposites. On the same draws, a pair differs little by luck."""
    return np.vstack([steps, -steps])


class Tuner:
    def __init__(self) -> None:
        self.weights = np.zeros(flexible.WEIGHTS)
        self.drift = np.zeros(flexible.WEIGHTS)

    def imitate(self, played: Played, models: Array, share: float) -> None:
        """Move this share of the way towards bidding as the marked seats did."""
        self.weights[:-2] += share * (
            imitation(played, models, flexible.signals) - self.weights[:-2]
        )

    def trials(self, count: int, spread: float, rng: np.random.Generator) -> Array:
        return self.weights + rng.normal(0, spread, (count, flexible.WEIGHTS))

    def learn(self, trials: Array, scores: Array, pace: float) -> None:
        """Move towards the trials that did better than the rest."""
        merit = (scores - scores.mean()) / (scores.std() + 1e-9)
        self.drift = 0.6 * self.drift + merit @ (trials - self.weights) / len(scores)
        self.weights = self.weights + pace * self.drift
