"""The board between two turns, and a network's inputs from it."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.arrays import Array, best_rival, columns, places, squash
from parlour.landslide.expert.open_states import Remainder
from parlour.landslide.moves import MEAN_AWARD


class Standings(NamedTuple):
    """Ways that each game might stand. Purses and electors are [seat, game, way]."""

    purses: Array
    electors: Array
    next_host: Array
    remainder: Remainder


def contenders(standings: Standings) -> Array:
    """The seats that can still win. With no contest left, the larger purse breaks a tie."""
    left = standings.remainder.electors[:, None]
    in_reach = standings.electors + left >= standings.electors.max(0)
    if left.all():
        return np.asarray(in_reach)
    richest = standings.purses == np.where(in_reach, standings.purses, -1).max(0)
    return np.asarray(in_reach & (richest | (left > 0)))


def moving_inputs(standings: Standings) -> Array:
    """The inputs that depend on who bought the last state, and for how much."""
    purses, electors = standings.purses.astype(np.float32), standings.electors.astype(np.float32)
    remainder = np.maximum(standings.remainder, 1, dtype=np.float32)[..., None]
    left, contests, largest, spread, _ = remainder
    seats = len(purses)
    cash = purses.sum(0) + 500
    votes = cash + contests * MEAN_AWARD
    richest_rival = best_rival(purses)
    richer_by = purses - richest_rival
    lead = electors - best_rival(electors)
    buys = left * purses / votes  # the electors that the purse would buy at the market price
    worth, bargain_worth = electors + buys, electors + 2.5 * buys
    gap = worth - best_rival(worth)
    inputs = [
        np.maximum(lead / left, -1.2) * 2,
        squash(lead / spread) * 2,
        squash((electors - electors.sum(0) / seats) / left * 3) * 2,
        squash(gap / left * 4) * 2,
        squash(gap / spread) * 2,
        squash((bargain_worth - best_rival(bargain_worth)) / spread) * 2,
        squash((worth - worth.sum(0) / seats) / spread) * 2,
        purses / votes * 4,
        purses / cash * 2,
        np.log(purses / 5000 + 0.2),
        purses / 15000,
        richer_by / (purses + richest_rival + 500) * 2,
        squash(richer_by / 2500),
        squash(buys / largest) * 2,
        np.minimum(2 * largest / np.maximum(left - lead, 1), 1.2),
        (lead + 2 * largest > left).astype(np.float32),  # the largest state would win the game
    ]
    return np.moveaxis(np.array(inputs), 0, -1)


def fixed_inputs(standings: Standings) -> Array:
    """The inputs [seat, game, input] that all of a game's ways share."""
    seats = len(standings.purses)
    left, contests, largest, spread, _ = np.maximum(standings.remainder, 1)
    place = places(seats, standings.next_host)
    return columns(
        np.ones(place.shape),
        place == 0,
        place == 1,
        place / seats,
        np.array(seats / 2 - 2),
        np.array(seats == 3),
        left / 270 - 1,
        np.log(left / 100) / 2,
        contests / 26 - 1,
        1 / contests,
        largest / 25 - 1,
        largest / left,
        spread / left,
        standings.remainder.held / left * 2,
        standings.remainder.held > 0,
        dtype=np.float32,
    )
