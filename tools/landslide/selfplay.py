"""Simulated games between a field and the expert, whose bids come from the shipped code."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions
from parlour.landslide.expert.bidding import Appraisal, appraise, expert_worth, ladder
from parlour.landslide.expert.habits import styles
from parlour.landslide.expert.networks import Brain
from parlour.landslide.expert.outlook import Standings
from parlour.landslide.expert.player import most_promising
from parlour.landslide.expert.rivals import Clues, Forecast, forecast, gather_clues
from tools.landslide.population import EXPERT, Field
from tools.landslide.simulator import SIZES, Draw, Games, pick_any, pick_largest

ROWS_AT_ONCE = 2400  # auctions times seats squared: what stays in the processor's cache


class Step(NamedTuple):
    """One election in every game still going."""

    number: Array
    auctions: Auctions
    draw: Draw
    windfall: Array
    clues: Clues | None  # where the expert plays
    bids: Array
    explored: Array  # whether an expert bid at random, to see what would come of it
    standings: Standings  # afterwards, with the styles that were known before


class Played(NamedTuple):
    steps: list[Step]
    wins: Array  # [seat, game]
    opening: Standings  # before the first turn


def deal(seats: int, count: int, rng: np.random.Generator) -> Games:
    return Games(seats, rng.integers(len(SIZES), size=count), rng.integers(seats, size=count))


def play(
    brain: Brain | None,
    games: Games,
    field: Field,
    rng: np.random.Generator,
    explore: float = 0,
    whim: float | None = None,
) -> Played:
    """The games to their ends. The standings mark each game's first expert, if it has one.

    Given a `whim`, experts save time on picks: that is the chance of any state, else the largest.
    """
    experts = field.kind[..., 0] == EXPERT
    marked = np.where(experts.any(0), experts.argmax(0), -1)
    steps, wins = [], np.zeros(experts.shape)
    opening = games.standings(styles(games.habits), marked)
    while len(games):
        choices = games.draw(rng)
        state = field.choose(games, choices, rng)
        hosting = experts[games.host, games.number]
        if whim:
            whimsical = hosting & (rng.random(len(games)) < whim)
            state = np.where(whimsical, pick_any(choices, rng), state)
        elif whim is None and brain is not None:
            state[hosting] = expert_picks(brain, games, choices, hosting)
        auctions, manner = games.offer(state), styles(games.habits)
        bids = field.bid(games, auctions, rng)
        clues = None
        if brain is not None:
            clues = gather_clues(brain.book, auctions, games.habits)
            rivals = Forecast.of(brain.rivals(clues.record, clues.situation), clues)
            later = games.later(state)
            for seat, game in in_batches(experts[:, games.number]):
                known = auctions[game], games.habits[:, game], later[game], rivals.at(game)
                bids[seat, game] = weigh(brain, *known, seat, rng.random(len(seat))).best
        exploring = experts[:, games.number] & (rng.random(len(games)) < explore)
        exploring &= np.arange(games.seats)[:, None] == marked[games.number]
        trial = np.maximum(bids, auctions.market / 2) * np.exp(rng.normal(0.1, 0.6, bids.shape))
        bids = np.where(exploring, np.minimum(np.floor(trial), auctions.ceiling), bids)
        games.sell(state, auctions, bids)
        standings = games.standings(manner, marked[games.number])
        steps.append(
            Step(
                games.number,
                auctions,
                games.drawn,
                games.windfall,
                clues,
                bids,
                exploring.any(0),
                standings,
            )
        )
        finished, shares = games.retire(standings)
        wins[:, finished] = shares
    return Played(steps, wins, opening)


def expert_picks(brain: Brain, games: Games, choices: Array, hosting: Array) -> Array:
    """The state that the expert picks, in each game where the mask says that it is the host."""
    if games.seats > 2 or not hosting.any():
        return pick_largest(choices)[hosting]
    shortlist, chances, left = [], [], choices & hosting[:, None]
    while left.any():
        state, torn = pick_largest(left), np.flatnonzero(left.any(1))
        auctions, habits = games.offer(state)[torn], games.habits[:, torn]
        known = habits, games.later(state)[torn], forecast(brain, auctions, habits)
        options = weigh(brain, auctions, *known, games.host[torn], np.full(len(torn), 0.5))
        shortlist.append(state)
        chances.append(np.zeros(len(games)))
        chances[-1][torn] = options.values.max(1)
        left &= games.sizes < games.sizes[np.arange(len(games)), state][:, None]
    return np.choose(most_promising(np.array(chances), games.seats), shortlist)[hosting]


def weigh(
    brain: Brain,
    auctions: Auctions,
    habits: Array,
    later: Array,
    rivals: Forecast,
    seat: Array,
    jitter: Array,
) -> Appraisal:
    bids = ladder(auctions, rivals, jitter)
    worth = expert_worth(brain, auctions, habits, later, seat, bids)
    return appraise(auctions, rivals.wary(auctions), seat, bids, worth)


def in_batches(experts: Array) -> Iterator[tuple[Array, Array]]:
    seats, games = np.nonzero(experts)
    size = ROWS_AT_ONCE // len(experts) ** 2
    for start in range(0, len(games), size):
        yield seats[start : start + size], games[start : start + size]
