"""Trains the expert from nothing: python -m tools.landslide.train

Each round plays a batch of games with the networks as they stand, and then has them study those
games. A flexible bidder is tuned against the expert all the while, and joins its opponents.
"""

import argparse
import os
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import TERMS, terms
from parlour.landslide.expert.networks import NETWORKS, WEIGHTS, Brain, weights_file
from parlour.landslide.expert.rivals import OUTPUTS, gather_clues
from tools.landslide.learning import Learner, Lesson, bid_loss, fresh_network, winner_loss
from tools.landslide.lessons import bid_lesson, joined, winner_lesson
from tools.landslide.population import EXPERT, Field
from tools.landslide.selfplay import Played, deal, play
from tools.landslide.simulator import Games, pick_any
from tools.landslide.tuning import Tuner, challengers, fitness, imitation


class Course(NamedTuple):
    rounds: int
    games: dict[int, int]  # in a round, by the number of seats
    challenges: dict[int, int]  # further games, of the flexible bidder against experts alone
    mimicry: float  # how fast that bidder comes to copy the expert, besides being tuned
    steps: dict[str, int]  # of gradient descent in a round, for each network
    memory: int  # the rounds whose games are still studied


COURSES = {
    "duel": Course(
        rounds=110,
        games={2: 750},
        challenges={2: 400},
        mimicry=0.15,
        steps={"player": 400, "meter": 100, "rivals": 130},
        memory=12,
    ),
    "crowd": Course(
        rounds=60,
        games={3: 200, 4: 280, 5: 100, 6: 200},
        challenges={3: 40, 4: 32, 5: 10, 6: 16},
        mimicry=0.02,
        steps={"player": 600, "meter": 150, "rivals": 200},
        memory=5,
    ),
}
WIDTH = 64
EXPLORE = 0.06


class School:
    def __init__(self, course: Course, seed: int) -> None:
        self.course, self.rng = course, np.random.default_rng(seed)
        self.tuners = {seats: Tuner() for seats in course.games}
        self.book = np.zeros(TERMS - 1)
        self.lessons: dict[str, deque[Lesson]] = {
            name: deque(maxlen=course.memory * len(course.games)) for name in NETWORKS
        }
        for seats, count in course.games.items():
            winners = winner_lesson(self._without_expert(seats, count), None, 1, marked=False)
            self.lessons["player"].append(winners)
            self.lessons["meter"].append(winners)
        games = deal(seats, 1, self.rng)
        clues = gather_clues(self.book, games.offer(np.zeros(1, int)), games.habits)
        bids = Lesson(clues.record, clues.situation, ())
        self.learners = {
            "player": Learner(fresh_network(winners, WIDTH, 1, self.rng), winner_loss),
            "meter": Learner(fresh_network(winners, WIDTH, 1, self.rng), winner_loss),
            "rivals": Learner(fresh_network(bids, WIDTH, OUTPUTS, self.rng), bid_loss),
        }
        self.study(0)

    @property
    def brain(self) -> Brain:
        networks = {name: learner.average for name, learner in self.learners.items()}
        return Brain(**networks, book=self.book)

    def practise(self, seats: int, progress: float) -> str:
        """Plays this round's games at one size of table, and says how they went."""
        brain, rng, tuner = self.brain, self.rng, self.tuners[seats]
        count, challenges = self.course.games[seats], self.course.challenges[seats]
        trials = tuner.trials(challenges, 0.03 if seats == 2 else 0.12, rng)
        usual, challenging = self._field(seats, count), challengers(seats, trials)
        usual.seat(_expert_seats(seats, count, rng), EXPERT)
        challenging.noise[-1] = rng.choice([0, 0, 0.03, 0.08], (challenges, 1))
        games, field = deal(seats, count + challenges, rng), usual + challenging
        _handicap(games, count, rng)
        played = play(brain, games, field, rng, EXPLORE)
        tuner.learn(trials, fitness(brain, played)[count:], pace=min(1.0, challenges / 100))
        tuner.imitate(played, field, self.course.mimicry)
        self.book += (
            0.2 * (1 - progress) * (imitation(played, field, terms) - self.book) / len(self.tuners)
        )
        onlooker = [
            self._for_meter(played),
            self._for_meter(self._without_expert(seats, count // 3)),
        ]
        self.lessons["player"].append(
            winner_lesson(played, brain.player, 0.85 - 0.15 * progress, marked=True)
        )
        self.lessons["meter"].append(joined(onlooker))
        self.lessons["rivals"].append(bid_lesson(played, 0.5, rng))
        return f"{seats}: {played.wins[0, :count].mean():.0%}/{played.wins[-1, count:].mean():.0%}"

    def study(self, progress: float) -> list[float]:
        rate = 2.5e-3 * (1.03 - progress)
        return [
            self.learners[name].study(list(lessons), self.course.steps[name], rate, self.rng)
            for name, lessons in self.lessons.items()
            if lessons
        ]

    def _without_expert(self, seats: int, count: int) -> Played:
        return play(None, deal(seats, count, self.rng), self._field(seats, count), self.rng)

    def _for_meter(self, played: Played) -> Lesson:
        return winner_lesson(played, self.brain.meter, 0.95, marked=False)

    def _field(self, seats: int, count: int) -> Field:
        return Field.varied(seats, count, self.tuners[seats].weights, self.rng)


def _expert_seats(seats: int, count: int, rng: np.random.Generator) -> Array:
    """The first seat always, and at some tables others too."""
    company = rng.choice([0, 0.4, 1], count, p=[0.7, 0, 0.3] if seats == 2 else [0.88, 0.09, 0.03])
    experts = rng.random((seats, count)) < company
    experts[0] = True
    return experts


def _handicap(games: Games, count: int, rng: np.random.Generator) -> None:
    """Gives a head start to a rival in some of the first games: easy wins teach little."""
    each = np.arange(len(games))
    gifts = rng.integers(16 if games.seats == 2 else 5, size=len(games))
    gifts *= (each < count) & (rng.random(len(games)) < (0.6 if games.seats == 2 else 0.25))
    for gift in range(gifts.max()):
        state, given = pick_any(games.sizes > 0, rng), gifts > gift
        games.electors[-1] += games.sizes[each, state] * given
        games.sizes[each, state] *= ~given


def save(brain: Brain, path: Path) -> None:
    layers = {
        f"{name}.{layer}": values
        for name in NETWORKS
        for layer, values in getattr(brain, name)._asdict().items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez(path, book=brain.book, **layers)


def train(course: Course, seed: int, folder: Path) -> None:
    school = School(course, seed)
    path = weights_file(min(course.games), folder)
    for number in range(1, course.rounds + 1):
        progress = number / course.rounds
        results = [school.practise(seats, progress) for seats in course.games]
        losses = [f"{loss:.3f}" for loss in school.study(progress)]
        if number % 5 == 0:
            spent = f"{time.process_time():.0f} s"
            print(path.stem, number, spent, "wins", *results, "losses", *losses, flush=True)
    save(school.brain, path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the Landslide! expert.")
    parser.add_argument("--only", choices=COURSES)
    parser.add_argument("--rounds", type=int, help="fewer give a weaker expert, sooner")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder for the weights")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # for the workers, which have a core each
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        jobs = [
            pool.submit(
                train,
                course._replace(rounds=options.rounds or course.rounds),
                options.seed,
                options.out,
            )
            for name, course in COURSES.items()
            if options.only in (None, name)
        ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
