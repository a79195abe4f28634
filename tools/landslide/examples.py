"""From played games to examples that the networks can be fitted to."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.arrays import Array, softmax
from parlour.landslide.expert.bid_history import regressors
from parlour.landslide.expert.crowd import CrowdValues, table_inputs
from parlour.landslide.expert.networks import SeatNetwork
from parlour.landslide.expert.standings import Standings, contenders, moving_inputs
from tools.landslide.optimizer import Examples, joined
from tools.landslide.self_play import Played, Step

NUDGE = 1_500  # votes, added to each purse in turn to see what a vote is worth


class Moment(NamedTuple):
    """The same point in each game still going, with a network's inputs there."""

    number: Array
    standings: Standings
    moving: Array
    fixed: Array
    luck: Array | float = 0  # what the next draws did to the chances
    explored: Array | bool = False  # whether a random bid led here


def td_examples(
    moments: Sequence[Moment], wins: Array, network: SeatNetwork | None, td_lambda: float
) -> Examples:
    """Each moment with its TD(lambda) return or, with no network yet, with the game's winner."""
    returns, usable, batches = wins.astype(np.float32), np.ones(wins.shape[1], bool), []
    for number, standings, moving, fixed, luck, explored in reversed(moments):
        contending = contenders(standings)[..., 0]
        later = (returns[:, number] - luck).astype(np.float32)
        undecided = (contending.sum(0) > 1) & (standings.remainder.contests > 0)
        batches.append(Examples(moving, fixed, (contending, later)).at(undecided & usable[number]))
        if network is not None:
            # What followed a random bid says nothing about the standings before it.
            weight = np.where(undecided, td_lambda * usable[number], 1)
            guess = softmax(network(moving, fixed)[..., 0], contending)
            returns[:, number] = weight * later + (1 - weight) * guess
            usable[number] = np.logical_not(explored)
    return joined(batches)


def value_examples(played: Played, values: CrowdValues | None, td_lambda: float) -> Examples:
    """The standings after each sale, in games with the expert in the first seat."""
    windfall, moments = np.zeros(played.wins.shape), []
    for step in reversed(played.steps):
        expert = np.zeros(len(step.number), int)
        inputs = moving_inputs(step.after)[:, :, 0], table_inputs(step.after, step.styles, expert)
        luck = 0 if values is None else _luck(values, step, windfall[:, step.number])
        moments.append(Moment(step.number, step.after, *inputs, luck, step.explored))
        windfall[:, step.number] = step.windfall
    return td_examples(moments[::-1], played.wins, values and values.network, td_lambda)


def _luck(values: CrowdValues, step: Step, windfall: Array) -> Array:
    """What the next awards did to the chances. It averages 0, so taking it out only cuts noise."""
    seats, standings = len(windfall), step.after
    richer = standings._replace(
        purses=standings.purses + NUDGE * np.eye(seats, seats + 1)[:, None],
        electors=standings.electors.repeat(seats + 1, 2),
    )
    chances = values.win_chances(richer, step.styles, np.zeros(len(step.number), int))
    slopes = (chances[..., :-1] - chances[..., -1:]) / NUDGE
    return (slopes * windfall.T).sum(-1) * (standings.remainder.contests > 0)


def bid_examples(played: Played, share: float, rng: np.random.Generator) -> Examples:
    """This share of the elections, each with the bids that were made in it."""
    batches = []
    for step in played.steps:
        record, situation, guesses, doubts = step.features
        bids, ceiling = step.bids.astype(np.float32), step.auctions.ceiling.astype(np.float32)
        examples = Examples(record, situation, (guesses, doubts, bids, ceiling))
        batches.append(examples.at(~step.explored & (rng.random(len(step.number)) < share)))
    return joined(batches)


def imitation(played: Played) -> Array:
    """The ridge regression that best copies the first seat's bids while the race was close."""
    rows, logs = [], []
    for step in played.steps:
        auctions, bids = step.auctions, step.bids[0]
        close = np.abs(auctions.lead[0]) < auctions.open_electors / 3
        kept = close & ~step.explored & (bids > 0) & (bids < auctions.ceiling[0])
        rows.append(regressors(auctions[kept])[0])
        logs.append(np.log((bids / auctions.market)[kept]).clip(-2, 2))
    table, targets = np.concatenate(rows), np.concatenate(logs)
    ridge = 1e-3 * (len(targets) + 1) * np.eye(table.shape[1])
    return np.linalg.solve(table.T @ table + ridge, table.T @ targets)
