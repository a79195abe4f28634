"""The course that the head-to-head network is fitted by."""

from typing import NamedTuple


class Season(NamedTuple):
    rounds: int
    games: int  # against mongrels, in a round
    quoted: int  # of those, for the survey. With none, the book stands still
    steps: int  # of gradient descent, in a round
    rate: tuple[float, float]  # of learning, in the first round and the last
    trust: tuple[float, float]  # TD's lambda, likewise
    explore: tuple[float, ...]  # how often a sale goes astray, in each game in turn


# The network learns the game.
OPENING = Season(72, 160, 20, 130, (5e-3, 3e-3), (0.92, 0.8), (0.2,))
# It learns to play every form that a rival takes.
CLOSING = Season(170, 500, 20, 220, (3e-3, 7e-4), (0.8, 0.7), (0, 0.06))
# Its prices settle.
FINISHING = Season(70, 550, 0, 220, (7e-4, 1e-5), (0.7, 0.7), (0, 0, 0.04))
# A trained copy learns the ways of new veterans.
REFRESHER = Season(36, 500, 20, 220, (6e-4, 5e-5), (0.7, 0.7), (0, 0.05))
