"""Looks for a head-to-head exploiter in the solver's games, which are quick and steady."""

import numpy as np

from parlour.landslide.expert.auctions import Array
from parlour.landslide.expert.networks import Book, DeepNetwork
from tools.landslide.bouts import Bouts
from tools.landslide.league import CHALLENGER, League, Rivals, weights_of
from tools.landslide.rounds import play_round, rivals_scores
from tools.landslide.seasons import OPENING
from tools.landslide.tuning import Tuner, blends

FITTING_ROUNDS, GENERATIONS, GAMES = 6, 30, 400
NOISE = 0.015


def scouted(
    network: DeepNetwork, book: Book, earlier: list[Array], rng: np.random.Generator
) -> list[Array]:
    """Formulas for the expert's safe prices, the earlier bidders, and one evolved from the best."""
    league = League(rng)

    def challenge(weights: Array) -> Array:
        each = np.ones(len(weights), int)
        rivals = Rivals(each * CHALLENGER, each, weights, each * NOISE)
        return rivals_scores(play_round(Bouts(network, book, rivals, rng), 0, rng))

    for _ in range(FITTING_ROUNDS):
        formulas = league.deal(OPENING._replace(shares=(1, 0, 0, 0), blend=0), GAMES)
        bouts = Bouts(network, book, formulas, rng)
        play_round(bouts, 0, rng)
        league.refit(bouts.quotes)
    good, tuner = np.vstack([weights_of(league.formulas), *earlier]), Tuner()
    tuner.weights = max(good, key=lambda weights: challenge(np.tile(weights, (GAMES, 1))).mean())
    for generation in range(GENERATIONS):
        trials = tuner.trials(GAMES, 0.02, rng)
        trials += 0.25 * blends(np.vstack([good, tuner.weights]), GAMES, rng)
        tuner.learn(trials, challenge(trials), pace=1.5 * (1.05 - generation / GENERATIONS))
    return [*good, tuner.weights]
