"""The course that the head-to-head network is fitted by."""

from typing import NamedTuple


class Season(NamedTuple):
    rounds: int
    # The rivals
    shares: tuple[float, ...]  # of formulas, challengers, veterans and perfect rivals
    noises: tuple[float, ...]
    stray: float  # of a rival's weights from its model's
    trial: float  # the same for a challenger, which strays further to find better ones
    blend: float  # how much more they stray in the ways in which good bidders differ
    pace: float  # at which challengers evolve
    # The fitting
    steps: int  # of gradient descent, in a round
    rate: float  # of learning, in the first round
    trust: tuple[float, float]  # TD's lambda, in the first round and the last
    explore: float  # how often a sale goes astray


# The network learns the game, while challengers creep away from the formulas.
OPENING = Season(
    rounds=190,
    shares=(0.16, 0.56, 0.24, 0.04),
    noises=(0, 0.015, 0.015, 0.03),
    stray=0.01,
    trial=0.02,
    blend=10,
    pace=0.5,
    steps=500,
    rate=3e-3,
    trust=(0.92, 0.55),
    explore=0.2,
)
# Challengers move fast, and the book allows for every form that they take.
CLOSING = OPENING._replace(
    rounds=70,
    shares=(0.06, 0.7, 0.22, 0.02),
    noises=(0.01, 0.015, 0.02, 0.03),
    trial=0.018,
    pace=1.3,
    steps=300,
    rate=6e-4,
    trust=(0.6, 0.6),
    explore=0.1,
)
# The league stands still, so the network can trust what follows many turns later.
FINISHING = CLOSING._replace(
    rounds=32,
    shares=(0, 0, 1, 0),
    stray=0.014,
    blend=0,
    pace=0,
    steps=400,
    rate=1e-3,
    trust=(0.92, 0.92),
)
