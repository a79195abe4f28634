"""The win-chance meter. It goes by what an onlooker sees, so it gives no sealed bid away."""

from collections.abc import Sequence

import numpy as np

from parlour.landslide.expert.auctions import Array, Auctions, Remainder, sizes_of
from parlour.landslide.expert.bidding import ladder, learned_worth
from parlour.landslide.expert.habits import styles
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.outlook import NOBODY, Standings, win_chances
from parlour.landslide.expert.past import Past
from parlour.landslide.expert.rivals import forecast
from parlour.landslide.expert.study import auctions_of
from parlour.landslide.prices import largest
from parlour.landslide.states import State
from parlour.landslide.views import Scene


def chances(scene: Scene) -> tuple[float, ...]:
    """Each seat's chance of winning, if all play on as they have so far."""
    seats = len(scene.purses)
    if scene.over:
        return tuple(float(seat == scene.winner) for seat in range(seats))
    if scene.phase == "start":
        return (1 / seats,) * seats
    if scene.phase in ("choose", "bid"):
        return tuple(in_elections(scene, [scene.state or largest(scene.choices)])[:, 0].tolist())
    next_host = scene.host if scene.phase == "lot" else scene.host + 1
    return tuple(with_awards(scene, [scene.award], next_host)[:, 0].tolist())


def with_awards(scene: Scene, awards: Sequence[int], next_host: int) -> Array:
    """The chances [seat, award] between turns, once the scene's host has had each award."""
    seats, left = len(scene.purses), _open_states(scene)
    purses = np.array(scene.purses)[:, None] + np.outer(np.arange(seats) == scene.host, awards)
    standings = Standings(
        purses=purses[:, None],
        electors=np.array(scene.electors)[:, None, None].repeat(len(awards), 2),
        next_host=np.array([next_host]),
        remainder=Remainder.of(sizes_of(left)),
        styles=styles(Past(seats, scene.elections, left).habits),
        expert=np.array([NOBODY]),
    )
    return win_chances(brain_for(seats).meter, standings)[:, 0]


def in_elections(scene: Scene, offered: Sequence[State]) -> Array:
    """The chances [seat, state] if the scene's host offers each state, over all likely bids."""
    seats, left = len(scene.purses), _open_states(scene)
    past, brain = Past(seats, scene.elections, left), brain_for(seats)
    auctions, habits = auctions_of(scene, past, left, offered), past.habits.repeat(len(offered), 1)
    likely = forecast(brain, auctions, habits)
    bids = ladder(auctions, likely, np.full(len(offered), 0.5))
    everyone, nobody = np.arange(seats)[:, None], np.full(len(offered), NOBODY)
    worth = learned_worth(brain.meter, auctions, styles(habits), everyone, nobody, bids)
    sales = _sale_odds(auctions, likely.at_most(bids[None], auctions.ceiling))
    expected = (sales * worth).sum((1, 3))
    return np.asarray((expected / expected.sum(0)).round(12))


def _sale_odds(auctions: Auctions, at_most: Array) -> Array:
    """The chance of each [buyer, auction, bid], from that of each seat bidding at most so much."""
    exactly = np.diff(at_most, prepend=0).clip(0)
    ahead = auctions.place[None, :, :, None] < auctions.place[:, None, :, None]  # [buyer, rival]
    beaten = at_most - exactly * ahead  # a rival that is ahead in turn order takes a tie
    itself = np.eye(auctions.seats, dtype=bool)[:, :, None, None]
    return np.asarray(np.where(itself, exactly, beaten).prod(1))


def _open_states(scene: Scene) -> list[State]:
    return list(scene.open_states)
