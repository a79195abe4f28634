"""Simulated games between a field and the expert, whose bids come from the shipped code."""

from collections import deque
from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.arrays import Array, best_rival
from parlour.landslide.expert.auctions import Auctions
from parlour.landslide.expert.best_response import candidate_bids, weigh_bids
from parlour.landslide.expert.bid_history import BidHistory
from parlour.landslide.expert.models import Models
from parlour.landslide.expert.open_states import Remainder, without
from parlour.landslide.expert.opponent_model import Features, Forecast, features_of
from parlour.landslide.expert.standings import Standings
from tools.landslide.population import EXPERT, Field
from tools.landslide.simulator import Games

ROWS_AT_ONCE = 2400  # auctions times seats squared: what stays in the processor's cache


class Step(NamedTuple):
    """One election in every game still going."""

    number: Array
    windfall: Array  # from the awards just before it
    before: Standings
    auctions: Auctions
    styles: Array  # as they were known before it
    features: Features | None  # where an expert plays
    bids: Array
    explored: Array  # whether the first seat bid at random, to see what would come of it
    after: Standings


class Played(NamedTuple):
    steps: list[Step]
    wins: Array  # [seat, game]


def play(
    models: Models | None, games: Games, field: Field, rng: np.random.Generator, explore: float = 0
) -> Played:
    """The games to their ends. To save time, experts always pick the largest state here."""
    steps: list[Step] = []
    wins = np.zeros(games.purses.shape)
    history = BidHistory.empty(*wins.shape)
    prices: deque[Array] = deque(maxlen=3)  # each [seat, game]'s top rival bid, for an elector
    while count := len(games.number):
        games, windfall = games.until_election(rng)
        each, row, before = np.arange(count), games.draw_row(rng), games.standings
        early = games.electors.sum(0) < before.remainder.electors
        slot = field.choose(games.host, games.sizes[each, row], early, rng)
        size, later = games.sizes[each, row, slot].astype(float), without(games.sizes, row, slot)
        auctions = Auctions(*games[:3], size, np.array(Remainder.of(later), float), *history[1:])
        recent = np.mean(prices, 0)[:, games.number] if prices else np.array(100)
        bids, styles, features = field.bid(auctions, len(steps), recent, rng), history.styles, None
        if models is not None:
            features = features_of(models.opponents.prior, auctions, history)
            forecast = models.opponents.predict(features).wary(auctions)
            experts = np.nonzero(field.kind[..., 0] == EXPERT)
            bids[experts] = _expert_bids(models, auctions, later, styles, forecast, experts, rng)
        explored = rng.random(count) < explore
        trial = np.maximum(bids[0], auctions.market / 2) * np.exp(rng.normal(0.1, 0.6, count))
        bids[0] = np.where(explored, np.minimum(np.floor(trial), auctions.ceiling[0]), bids[0])
        games = games.sell(row, slot, bids)
        seen = windfall, before, auctions, styles.astype(np.float32), features
        steps.append(Step(games.number, *seen, bids, explored, games.standings))
        prices.append(np.zeros(wins.shape))
        prices[-1][:, games.number] = best_rival(bids) / size
        history = history.after(auctions, bids)
        over, shares = games.results()
        if over.any():
            wins[:, games.number[over]] = shares[:, over]
            games, field, history = games.at(~over), field.at(~over), history.at(~over)
    return Played(steps, wins)


def _expert_bids(
    models: Models,
    auctions: Auctions,
    later: Array,
    styles: Array,
    forecast: Forecast,
    experts: tuple[Array, ...],
    rng: np.random.Generator,
) -> Array:
    """A bid for each seat and game that `experts` lists."""
    found, batch = np.zeros(len(experts[0])), ROWS_AT_ONCE // auctions.seats**2
    for start in range(0, len(found), batch):
        seat, game = (index[start : start + batch] for index in experts)
        these, rivals = auctions[game], forecast.at(game)
        bids = candidate_bids(these, rivals, models.values.margins, rng.random(len(seat)))
        sales = models.values.of_sales(these, later[game], styles[:, game], seat, bids)
        found[start : start + batch] = weigh_bids(these, rivals, seat, bids, sales).best(
            these, seat
        )
    return found
