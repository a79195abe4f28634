"""Simulated games between a field and the expert, whose bids come from the shipped code."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions
from parlour.landslide.expert.bidding import appraise, ladder, learned_worth
from parlour.landslide.expert.habits import styles
from parlour.landslide.expert.networks import Brain
from parlour.landslide.expert.outlook import Standings
from parlour.landslide.expert.rivals import Clues, Forecast, gather_clues
from tools.landslide.population import EXPERT, Field
from tools.landslide.simulator import SIZES, Games

ROWS_AT_ONCE = 2400  # auctions times seats squared: what stays in the processor's cache


class Step(NamedTuple):
    """One election in every game still going."""

    number: Array
    auctions: Auctions
    clues: Clues
    bids: Array
    explored: Array  # whether an expert bid at random, to see what would come of it
    standings: Standings  # afterwards, with the styles that were known before


class Played(NamedTuple):
    steps: list[Step]
    wins: Array  # [seat, game]


def deal(seats: int, count: int, rng: np.random.Generator) -> Games:
    return Games(seats, rng.integers(len(SIZES), size=count), rng.integers(seats, size=count))


def play(
    brain: Brain | None, games: Games, field: Field, rng: np.random.Generator, explore: float = 0
) -> Played:
    """The games to their ends. The standings mark each game's first expert, if it has one."""
    experts = field.kind[..., 0] == EXPERT
    marked = np.where(experts.any(0), experts.argmax(0), -1)
    steps, wins = [], np.zeros(experts.shape)
    while len(games):
        state = field.choose(games, games.draw(rng), rng)
        auctions, manner = games.offer(state), styles(games.habits)
        bids = field.bid(games, auctions, rng)
        clues = gather_clues(auctions, games.habits)
        if brain is not None:
            forecast = Forecast.of(brain.rivals(clues.record, clues.situation), clues)
            for seat, game in _in_batches(experts[:, games.number]):
                bids[seat, game] = expert_bids(
                    brain, auctions[game], manner[:, game], forecast.at(game), seat, rng
                )
        exploring = experts[:, games.number] & (rng.random(len(games)) < explore)
        exploring &= np.arange(games.seats)[:, None] == marked[games.number]
        trial = np.maximum(bids, auctions.market / 2) * np.exp(rng.normal(0.1, 0.6, bids.shape))
        bids = np.where(exploring, np.minimum(np.floor(trial), auctions.ceiling), bids)
        games.sell(state, auctions, bids)
        standings = games.standings(manner, marked[games.number])
        kept = standings._replace(purses=standings.purses.copy(), next_host=games.host.copy())
        steps.append(Step(games.number, auctions, clues, bids, exploring.any(0), kept))
        finished, shares = games.retire(standings)
        wins[:, finished] = shares
    return Played(steps, wins)


def expert_bids(
    brain: Brain,
    auctions: Auctions,
    manner: Array,
    forecast: Forecast,
    seat: Array,
    rng: np.random.Generator,
) -> Array:
    bids = ladder(auctions, forecast, rng.random(len(seat)))
    worth = learned_worth(brain.player, auctions, manner, seat, seat, bids)
    return appraise(auctions, forecast, seat, bids, worth).best


def _in_batches(experts: Array) -> Iterator[tuple[Array, Array]]:
    seats, games = np.nonzero(experts)
    size = ROWS_AT_ONCE // len(experts) ** 2
    for start in range(0, len(games), size):
        yield seats[start : start + size], games[start : start + size]
