"""The course that the head-to-head network is fitted by."""

from typing import NamedTuple


class Season(NamedTuple):
    rounds: int
    games: tuple[int, int, int]  # in a round: of the formula, the challenger and mongrels
    steps: int  # of gradient descent, in a round
    rate: tuple[float, float]  # of learning, in the first round and the last
    trust: tuple[float, float]  # TD's lambda, likewise
    explore: float  # how often a sale goes astray


# The network learns the game, against formulas for its own prices.
OPENING = Season(72, (30, 0, 130), 130, (5e-3, 3e-3), (0.92, 0.8), 0.2)
# Challengers look for its faults, and it learns to play every form that they take.
CLOSING = Season(176, (20, 260, 170), 220, (3e-3, 5e-4), (0.8, 0.7), 0.06)
# Its prices settle.
FINISHING = Season(60, (0, 0, 400), 220, (6e-4, 2e-5), (0.7, 0.7), 0.04)
