"""From played games to examples that the networks can study."""

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import Network
from parlour.landslide.expert.outlook import (
    NOBODY,
    contenders,
    fixed_inputs,
    moving_inputs,
    shares,
)
from tools.landslide.learning import Lesson
from tools.landslide.selfplay import Played


def winner_lesson(played: Played, judge: Network | None, trust: float, marked: bool) -> Lesson:
    """Each standing, with its TD(lambda) return: `trust` is lambda, the weight of what came later.

    With no judge, the answer is the game's winner. Unless `marked`, nobody is known as the expert.
    """
    returns = played.wins.astype(np.float32)
    usable = np.ones(returns.shape[1], bool)
    lessons = []
    for step in reversed(played.steps):
        standings = step.standings
        if not marked:
            standings = standings._replace(expert=np.full(len(step.number), NOBODY))
        moving, fixed = moving_inputs(standings)[:, :, 0], fixed_inputs(standings)
        contending, later = contenders(standings)[..., 0], returns[:, step.number]
        undecided = (contending.sum(0) > 1) & (standings.remainder.contests > 0)
        lesson = Lesson(moving, fixed, (contending, later))
        lessons.append(lesson.at(undecided & usable[step.number]))
        if judge is not None:
            # What followed a random bid says nothing about the standings before it.
            weight = np.where(undecided, trust * usable[step.number], 1)
            guess = shares(judge(moving, fixed)[..., 0], contending)
            returns[:, step.number] = weight * later + (1 - weight) * guess
            usable[step.number] = ~(step.explored & marked)
    return joined(lessons)


def bid_lesson(played: Played, share: float, rng: np.random.Generator) -> Lesson:
    lessons = []
    for step in played.steps:
        record, situation, guesses, doubts = step.clues
        bids, ceiling = step.bids.astype(np.float32), step.auctions.ceiling.astype(np.float32)
        lesson = Lesson(record, situation, (guesses, doubts, bids, ceiling))
        lessons.append(lesson.at(~step.explored & (rng.random(len(step.number)) < share)))
    return joined(lessons)


def joined(lessons: list[Lesson]) -> Lesson:
    def join(parts: tuple[Array, ...]) -> Array:
        return np.ascontiguousarray(np.concatenate(parts, 1))

    moving, fixed, answers = zip(*lessons, strict=True)
    return Lesson(join(moving), join(fixed), tuple(map(join, zip(*answers, strict=True))))
