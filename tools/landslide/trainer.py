"""Training by play. Each round is a batch of games, to which the networks are then fitted."""

from collections import deque
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.arrays import Array
from parlour.landslide.expert.bid_history import REGRESSORS, BidHistory
from parlour.landslide.expert.crowd import CrowdValues
from parlour.landslide.expert.models import Models, Values
from parlour.landslide.expert.open_states import without
from parlour.landslide.expert.opponent_model import OUTPUTS, OpponentModel, features_of
from tools.landslide.examples import bid_examples, imitation, value_examples
from tools.landslide.losses import bid_loss, winner_loss
from tools.landslide.optimizer import Adam, Examples, fresh_seat_network
from tools.landslide.population import Field
from tools.landslide.self_play import Played, play
from tools.landslide.simulator import Games, deal

WIDTH = 64
COMPANY = {0: 0.86, 0.4: 0.09, 1: 0.05}  # the odds of each share of experts in the other seats


class Schedule(NamedTuple):
    games: dict[int, tuple[int, int]]  # full and quick ones in a round, by the number of seats
    opponent_steps: int  # of gradient descent in a round
    value_steps: int = 0
    memory: int = 6  # the rounds whose games are still fitted


class OpponentTrainer:
    """Fits the opponent model to the bids at the expert's tables. The expert has the first seat."""

    explore = 0.0

    def __init__(self, schedule: Schedule, values: Values, rng: np.random.Generator) -> None:
        self.schedule, self.values, self.rng = schedule, values, rng
        self.prior = np.zeros(REGRESSORS)
        self.bids: deque[Examples] = deque(maxlen=schedule.memory * len(schedule.games))
        auctions = _without_experts(2, 1, 0, rng).steps[0].auctions
        record, situation, *_ = features_of(self.prior, auctions, BidHistory.empty(2, 1))
        network = fresh_seat_network(Examples(record, situation, ()), WIDTH, OUTPUTS, rng)
        self.opponents = Adam(network, bid_loss)

    @property
    def models(self) -> Models:
        return Models(self.values, OpponentModel(self.opponents.average, self.prior))

    def round(self, progress: float) -> str:
        wins = []
        for seats, (full, quick) in self.schedule.games.items():
            games = _with_head_starts(deal(seats, full, quick, self.rng), self.rng)
            played = play(self.models, games, self._field(games), self.rng, self.explore)
            self.remember(played, progress)
            wins.append(f"{played.wins[0].mean():.0%}")
        losses = [f"{loss:.3f}" for loss in self.fit(2.5e-3 * (1.03 - progress))]
        return " ".join(["wins", *wins, "losses", *losses])

    def remember(self, played: Played, progress: float) -> None:
        # The prior must settle before the network, whose inputs depend on it, is finished.
        pace = 0.5 * (1 - progress) ** 3 / len(self.schedule.games)
        self.prior = self.prior + pace * (imitation(played) - self.prior)
        self.bids.append(bid_examples(played, min(1, 2 / len(played.wins)), self.rng))

    def fit(self, rate: float) -> list[float]:
        return [self.opponents.fit(self.bids, self.schedule.opponent_steps, rate, self.rng)]

    def _field(self, games: Games) -> Field:
        seats, count = games.purses.shape
        field = Field.varied(seats, count, self.prior, self.rng)
        share = self.rng.choice(list(COMPANY), count, p=list(COMPANY.values()))
        field.seat_experts((self.rng.random((seats, count)) < share) | (np.c_[:seats] == 0))
        return field


class CrowdTrainer(OpponentTrainer):
    """For three to six players, the value network learns from the same games, by TD(lambda)."""

    explore = 0.06

    def __init__(self, schedule: Schedule, rng: np.random.Generator) -> None:
        tables = (_without_experts(seats, *games, rng) for seats, games in schedule.games.items())
        first = [value_examples(played, None, 1) for played in tables]
        self.returns = deque(first, maxlen=schedule.memory * len(schedule.games))
        self.adam = Adam(fresh_seat_network(first[0], WIDTH, 1, rng), winner_loss)
        self.adam.fit(first, schedule.value_steps, 2.5e-3, rng)
        super().__init__(schedule, CrowdValues(self.adam.average), rng)

    def remember(self, played: Played, progress: float) -> None:
        super().remember(played, progress)
        self.returns.append(value_examples(played, self.values, 0.85 - 0.15 * progress))

    def fit(self, rate: float) -> list[float]:
        loss = self.adam.fit(self.returns, self.schedule.value_steps, rate, self.rng)
        return [loss, *super().fit(rate)]


def _without_experts(seats: int, full: int, quick: int, rng: np.random.Generator) -> Played:
    field = Field.varied(seats, full + quick, np.zeros(REGRESSORS), rng)
    return play(None, deal(seats, full, quick, rng), field, rng)


def _with_head_starts(games: Games, rng: np.random.Generator) -> Games:
    """In some games the last seat starts with a few states, since easy wins teach little."""
    each, contests = np.arange(len(games.number)), games.standings.remainder.contests
    share = rng.random(len(each)) * (0.3 if games.seats == 2 else 0.1)
    gifts: Array = (share * contests).astype(int) * (rng.random(len(each)) < 0.3)
    electors, sizes = games.electors.copy(), games.sizes
    for gift in range(gifts.max()):
        row, given = games._replace(sizes=sizes).draw_row(rng), gifts > gift
        slot = rng.integers((sizes[each, row] > 0).sum(1))
        electors[-1] += sizes[each, row, slot] * given
        sizes = np.where(given[:, None, None], without(sizes, row, slot), sizes)
    return games._replace(electors=electors, sizes=sizes)
