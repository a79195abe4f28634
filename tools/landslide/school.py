"""Training by play. Each round is a batch of games, which the networks then study."""

from collections import deque
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.habits import CROWD_TERMS, terms
from parlour.landslide.expert.networks import Book, Brain, DuelBook
from parlour.landslide.expert.rivals import OUTPUTS, gather_clues
from parlour.landslide.moves import AWARDS
from tools.landslide.learners import Learner
from tools.landslide.learning import Lesson, bid_loss, fresh_network, winner_loss
from tools.landslide.lessons import bid_lesson, joined, winner_lesson
from tools.landslide.population import EXPERT, FLEXIBLE, Field
from tools.landslide.selfplay import Played, deal, play
from tools.landslide.simulator import Games, pick_any
from tools.landslide.solving import Solved
from tools.landslide.tuning import Tuner, challengers, fitness, imitation

WIDTH = 64
RIDGES = np.array([0.002, 0.1])
FIRST_AWARDS = 4  # at most, so that the meter meets uneven purses before any bid is revealed


class Course(NamedTuple):
    rounds: int
    games: dict[int, int]  # in a round, by the number of seats
    challenges: dict[int, int]  # further games, of the flexible bidder against experts alone
    noises: tuple[float, ...]  # that its bids may have
    watched: float  # further games without an expert, for the meter, as a share of `games`
    steps: dict[str, int]  # of gradient descent in a round, for each network that is trained
    memory: int  # the rounds whose games are still studied
    learner: type[Learner]
    rate: float  # of learning, in the first round


class School:
    """What the two schools share: the meter, the forecast and the book."""

    def __init__(self, course: Course, rng: np.random.Generator, book: Book | DuelBook) -> None:
        self.course, self.rng, self.book = course, rng, book
        self.tuners = {seats: Tuner() for seats in course.games}
        self.lessons: dict[str, deque[Lesson]] = {
            name: deque(maxlen=course.memory * len(course.games)) for name in course.steps
        }
        judges = [name for name in course.steps if name != "rivals"]
        for seats, count in course.games.items():
            winners = winner_lesson(self._without_expert(seats, count), None, 1, marked=False)
            for name in judges:
                self.lessons[name].append(winners)
        games = deal(seats, 1, rng)
        clues = gather_clues(self.book, games.offer(np.zeros(1, int)), games.habits)
        bids = Lesson(clues.record, clues.situation, ())
        self.learners = {
            name: course.learner(fresh_network(winners, WIDTH, 1, rng), winner_loss)
            for name in judges
        }
        self.learners["rivals"] = course.learner(fresh_network(bids, WIDTH, OUTPUTS, rng), bid_loss)
        self.study(0)

    @property
    def networks(self) -> dict[str, object]:
        return {name: learner.average for name, learner in self.learners.items()}

    @property
    def brain(self) -> Brain:
        return Brain(**self.networks, book=self.book)

    def round(self, progress: float) -> str:
        wins = []
        for seats, count in self.course.games.items():
            played = self.practise(seats, progress)
            watched = self.watch(seats, int(count * self.course.watched))
            onlooker = [
                winner_lesson(games, self.brain.meter, 0.95, marked=False)
                for games in (played, *watched)
            ]
            self.lessons["meter"].append(joined(onlooker))
            wins += [f"{played.wins[0, :count].mean():.0%}/{played.wins[-1, count:].mean():.0%}"]
        losses = [f"{loss:.3f}" for loss in self.study(progress)]
        return " ".join(["wins", *wins, "losses", *losses])

    def practise(self, seats: int, progress: float) -> Played:
        """Plays the expert's games at one size of table, and takes all but the meter's lessons."""
        raise NotImplementedError

    def watch(self, seats: int, count: int) -> list[Played]:
        """Games for the meter alone."""
        return [self._without_expert(seats, count)]

    def study(self, progress: float) -> list[float]:
        rate = self.course.rate * (1.03 - progress)
        return [
            self.learners[name].study(list(lessons), self.course.steps[name], rate, self.rng)
            for name, lessons in self.lessons.items()
            if lessons
        ]

    def _seat(self, seats: int, challenging: Array, company: list[float]) -> tuple[Games, Field]:
        """The usual games and then the challenges. `company` is as `_expert_seats` takes it."""
        count, rng = self.course.games[seats], self.rng
        usual, challenges = self._field(seats, count), challengers(seats, challenging)
        usual.seat(_expert_seats(seats, count, company, rng), EXPERT)
        challenges.noise[-1] = rng.choice(self.course.noises, (len(challenging), 1))
        games = deal(seats, count + len(challenging), rng)
        _handicap(games, count, rng)
        return games, usual + challenges

    def _without_expert(self, seats: int, count: int) -> Played:
        return play(None, deal(seats, count, self.rng), self._field(seats, count), self.rng)

    def _field(self, seats: int, count: int) -> Field:
        return Field.varied(seats, count, self.tuners[seats].weights, self.rng)


class CrowdSchool(School):
    """Three to six players. The player learns too, and a flexible bidder is tuned against it."""

    def __init__(self, course: Course, rng: np.random.Generator) -> None:
        super().__init__(course, rng, Book(np.zeros(CROWD_TERMS), np.eye(CROWD_TERMS), RIDGES))

    def practise(self, seats: int, progress: float) -> Played:
        brain, rng, tuner = self.brain, self.rng, self.tuners[seats]
        trials = tuner.trials(self.course.challenges[seats], 0.12, rng)
        games, field = self._seat(seats, trials, company=[0.88, 0.09, 0.03])
        played = play(brain, games, field, rng, explore=0.06, whim=0)
        tuner.learn(trials, fitness(brain, played)[-len(trials) :], min(1.0, len(trials) / 100))
        experts = field.kind[..., 0] == EXPERT
        tuner.imitate(played, experts, share=0.02)
        gap = imitation(played, experts, terms) - self.book.weights
        self.book.weights[:] += 0.2 * (1 - progress) * gap / len(self.tuners)
        trust = 0.85 - 0.15 * progress
        self.lessons["player"].append(winner_lesson(played, brain.player, trust, marked=True))
        self.lessons["rivals"].append(bid_lesson(played, 0.5, rng))
        return played


class DuelSchool(School):
    """Two players, with the player already solved.

    Only a bidder that stays near the safe prices is a threat. So the challengers are spread round
    the solver's rivals, and the book is the solver's.
    """

    def __init__(self, course: Course, rng: np.random.Generator, solved: Solved) -> None:
        super().__init__(course, rng, solved.book)
        self.solved = solved
        self.tuners[2].weights = solved.league.stock.mean(0)

    @property
    def networks(self) -> dict[str, object]:
        return {**super().networks, "player": self.solved.network}

    def watch(self, seats: int, count: int) -> list[Played]:
        """Most pairs are so uneven that their games say little of what a position is worth."""
        equals = Field.plain(np.full((seats, count), FLEXIBLE))
        equals.weights[:] = self.solved.league.mongrels(seats * count).reshape(seats, count, -1)
        equals.noise[:] = self.rng.choice(self.course.noises, (count, 1))
        games = deal(seats, count, self.rng)
        for _ in range(FIRST_AWARDS):
            games.award(self.rng.choice(AWARDS, count) * self.rng.integers(2, size=count))
        return [*super().watch(seats, count), play(None, games, equals, self.rng)]

    def practise(self, seats: int, progress: float) -> Played:
        rng, count = self.rng, self.course.challenges[seats]
        league = self.solved.league
        weights = league.mongrels(count)
        weights += league.survey.strays(rng.choice([0, 0, 0, 0, 0.03, 0.1], count), rng)
        games, field = self._seat(seats, weights, company=[0.85, 0, 0.15])
        played = play(self.brain, games, field, rng, whim=0.2)
        threats = np.zeros(played.wins.shape, bool)
        threats[-1, -count:] = True
        self.lessons["rivals"].append(bid_lesson(played, 1, rng, threats))
        return played


def _expert_seats(seats: int, count: int, company: list[float], rng: np.random.Generator) -> Array:
    """The first seat always. `company` gives the odds of none, some and all of the others too."""
    share = rng.choice([0, 0.4, 1], count, p=company)
    experts = rng.random((seats, count)) < share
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
