"""The win-chance meter. It goes by what an onlooker sees, so it gives no sealed bid away."""

from collections.abc import Sequence

import numpy as np

from parlour.landslide.expert.auctions import Array, Remainder, sizes_of
from parlour.landslide.expert.habits import styles
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.outlook import NOBODY, Standings, win_chances
from parlour.landslide.expert.past import Past
from parlour.landslide.expert.study import Study
from parlour.landslide.prices import largest
from parlour.landslide.states import State, states
from parlour.landslide.views import Scene


def chances(scene: Scene) -> tuple[float, ...]:
    """Each seat's chance of winning, if all play on as they have so far."""
    seats = len(scene.purses)
    if scene.over:
        return tuple(float(seat == scene.winner) for seat in range(seats))
    if scene.phase == "start":
        return (1 / seats,) * seats
    if scene.phase in ("choose", "bid"):
        return tuple(_in_election(scene).tolist())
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
    # The meter learns from positions after an election. Before the first it would see-saw with
    # whose turn it is, which head to head is worth about a point.
    hosts = (0, 1) if seats == 2 and not scene.elections else (next_host,)
    ways = (standings._replace(next_host=np.array([host])) for host in hosts)
    return np.asarray(np.mean([win_chances(brain_for(seats).meter, way)[:, 0] for way in ways], 0))


def _in_election(scene: Scene) -> Array:
    """Each seat's chance with each bid, averaged over the bids that it is likely to make."""
    study = Study(scene, _open_states(scene), scene.state or largest(scene.choices))
    bids = study.ladder()
    at_most = study.forecast.at_most(bids[None], study.auction.ceiling)[:, 0]
    values = [study.for_onlooker(seat, bids).values[0] for seat in range(len(at_most))]
    expected = (np.diff(at_most, prepend=0).clip(0) * np.clip(values, 0, 1)).sum(1)
    return np.asarray((expected / expected.sum()).round(12))


def _open_states(scene: Scene) -> list[State]:
    owners = scene.owners
    return [state for state in states(scene.census) if state.code not in owners]
