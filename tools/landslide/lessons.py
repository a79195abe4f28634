"""From played games to examples that the networks can study."""

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import Network
from parlour.landslide.expert.outlook import (
    NOBODY,
    Standings,
    contenders,
    fixed_inputs,
    moving_inputs,
    shares,
    win_chances,
)
from tools.landslide.learning import Lesson
from tools.landslide.selfplay import Played

NUDGE = 1_500  # votes, added to each purse in turn to see what a vote is worth
HEED = (0.05, 0.1, 0.2, 0.4)  # the share of harmless bids studied, in each of the first elections


def winner_lesson(played: Played, judge: Network | None, trust: float, marked: bool) -> Lesson:
    """Each standing, with its TD(lambda) return: `trust` is lambda, the weight of what came later.

    With no judge, the answer is the game's winner. Unless `marked`, nobody is known as the expert.
    """
    returns = played.wins.astype(np.float32)
    usable = np.ones(returns.shape[1], bool)
    windfall = np.zeros(returns.shape)
    lessons = []
    steady = marked or len(returns) == 2  # whether the luck of awards is taken out
    start = played.steps[0]._replace(standings=played.opening)  # every game is in the first step
    for step in reversed([start, *played.steps]):
        standings = step.standings
        if not marked:
            standings = standings._replace(expert=np.full(len(step.number), NOBODY))
        moving, fixed = moving_inputs(standings)[:, :, 0], fixed_inputs(standings)
        contending, later = contenders(standings)[..., 0], returns[:, step.number]
        undecided = (contending.sum(0) > 1) & (standings.remainder.contests > 0)
        if judge is not None and steady:
            later -= _luck(judge, standings, windfall[:, step.number])
            windfall[:, step.number] = step.windfall
        lesson = Lesson(moving, fixed, (contending, later))
        lessons.append(lesson.at(undecided & usable[step.number]))
        if judge is not None:
            # What followed a random bid says nothing about the standings before it.
            weight = np.where(undecided, trust * usable[step.number], 1)
            guess = shares(judge(moving, fixed)[..., 0], contending)
            returns[:, step.number] = weight * later + (1 - weight) * guess
            usable[step.number] = ~(step.explored & marked)
    return joined(lessons)


def _luck(judge: Network, standings: Standings, windfall: Array) -> Array:
    """What the next awards did to the chances. It averages 0, so taking it out only cuts noise."""
    seats = len(windfall)
    richer = standings._replace(
        purses=standings.purses + NUDGE * np.eye(seats, seats + 1)[:, None],
        electors=standings.electors.repeat(seats + 1, 2),
    )
    chances = win_chances(judge, richer)
    slopes = (chances[..., :-1] - chances[..., -1:]) / NUDGE
    return (slopes * windfall.T).sum(-1) * (standings.remainder.contests > 0)


def bid_lesson(
    played: Played, share: float, rng: np.random.Generator, threats: Array | None = None
) -> Lesson:
    """`threats` marks each [seat, game] that could punish a wrong forecast.

    In the first elections little tells bidders apart, so those are the ones to expect.
    """
    lessons = []
    for held, step in enumerate(played.steps):
        record, situation, guesses, doubts = step.clues
        ceiling = step.auctions.ceiling.astype(np.float32)
        bids = np.where(step.bids < step.auctions.all_out, step.bids.astype(np.float32), ceiling)
        if threats is not None and held < len(HEED):
            heeded = threats[:, step.number] | (rng.random(bids.shape) < HEED[held])
            ceiling *= heeded  # a seat without votes teaches nothing
        lesson = Lesson(record, situation, (guesses, doubts, bids, ceiling))
        lessons.append(lesson.at(~step.explored & (rng.random(len(step.number)) < share)))
    return joined(lessons)


def joined(lessons: list[Lesson]) -> Lesson:
    def join(parts: tuple[Array, ...]) -> Array:
        return np.ascontiguousarray(np.concatenate(parts, 1))

    moving, fixed, answers = zip(*lessons, strict=True)
    return Lesson(join(moving), join(fixed), tuple(map(join, zip(*answers, strict=True))))
