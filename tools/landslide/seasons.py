"""The course that the head-to-head network is fitted by."""

from typing import NamedTuple


class Season(NamedTuple):
    rounds: int
    games: int  # in a round
    veterans: int  # of those, played by the veterans, in earnest. Mongrels play the rest
    quoted: int  # of the mongrels' games, for the survey. With none, the book stands still
    steps: int  # of gradient descent, in a round
    memory: int  # the rounds whose games are still studied. Old ones hold the values back
    rate: tuple[float, float]  # of learning, in the first round and the last
    trust: tuple[float, float]  # TD's lambda, likewise
    pace: tuple[float, float]  # at which the veterans climb, likewise
    explore: tuple[float, ...]  # how often a sale goes astray, in each mongrel's game in turn


# The network learns the game.
OPENING = Season(70, 100, 0, 12, 130, 8, (5e-3, 3e-3), (0.92, 0.8), (0, 0), (0.2,))
# It learns to play every form that a rival takes, while the veterans learn to play it.
CLOSING = Season(290, 260, 96, 12, 190, 14, (3e-3, 9e-4), (0.8, 0.7), (1e-3, 1.5e-3), (0, 0.06, 0))
# Its prices settle.
FINISHING = Season(110, 320, 192, 0, 220, 30, (9e-4, 1e-5), (0.7, 0.7), (1.5e-3, 1e-3), (0, 0.04))
# A trained copy learns the ways of new veterans, and they its.
REFRESHER = Season(36, 500, 384, 20, 140, 14, (6e-4, 5e-5), (0.7, 0.7), (3e-3, 1e-3), (0, 0.05))
