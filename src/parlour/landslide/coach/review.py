"""A finished game, looked back on."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from parlour.landslide.coach.chances import chances, in_elections, with_awards
from parlour.landslide.coach.findings import CostlyBid, Point, Review, SeatReview, TurningPoint
from parlour.landslide.coach.wording import describe
from parlour.landslide.expert.auctions import Array, log_odds
from parlour.landslide.expert.bidding import sales
from parlour.landslide.expert.outlook import NOBODY, Standings, win_chances
from parlour.landslide.expert.study import Study
from parlour.landslide.game import Game
from parlour.landslide.moves import AWARDS, Region
from parlour.landslide.prices import largest

__all__ = ["Review", "describe", "review"]

LISTED = 3  # turning points, and bids of each seat
LEAST_SWING, LEAST_COST = 0.02, 0.005
LEAST_ERROR = 0.02  # in log odds: the expert's own bids differ by less from one seed to another
PLACES = 4


def review(positions: Sequence[Game]) -> Review:
    """From the game at the start and after each move, to the end."""
    turns = list({game.turn: game for game in positions}.values())  # each as it ended
    points = [Point(game.turn, _rounded(chances(game.scene(None)))) for game in turns]
    luck = sum((_luck(*pair) for pair in pairwise(turns)), np.zeros(turns[0].setup.seats))
    skill = np.subtract(points[-1].chances, points[0].chances) - luck
    costly = [found for pair in pairwise(positions) for found in _costly_bids(*pair)]
    costly.sort(key=lambda found: -found[1].cost)
    seats = (
        SeatReview(
            awards=sum(game.award for game in turns if game.host == seat),
            luck=round(float(luck[seat]), PLACES),
            skill=round(float(skill[seat]), PLACES),
            costliest_bids=tuple(bid for bidder, bid in costly if bidder == seat)[:LISTED],
        )
        for seat in range(len(luck))
    )
    return Review(tuple(points), _turning_points(turns, points), tuple(seats))


def _rounded(values: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(value, PLACES) for value in values)


def _turning_points(turns: list[Game], points: list[Point]) -> tuple[TurningPoint, ...]:
    found = []
    for game, (before, after) in zip(turns[1:], pairwise(points), strict=True):
        seat = int(np.subtract(after.chances, before.chances).argmax())
        swing = game.turn, seat, before.chances[seat], after.chances[seat]
        if game.award:
            found.append(TurningPoint(*swing, game.host, game.award, None))
        elif game.phase in ("result", "tie-break"):
            sale = game.elections[-1]
            found.append(TurningPoint(*swing, sale.winner, max(sale.bids), sale.state))
    found.sort(key=lambda point: point.before - point.after)
    large = (point for point in found[:LISTED] if point.after - point.before >= LEAST_SWING)
    return tuple(sorted(large, key=lambda point: point.turn))


def _luck(before: Game, after: Game) -> Array:
    """What the turn's draw was worth, against the mean of all that it might have been.

    An election is luck too, until the bids are in: its host is paid for the state, or buys it.
    """
    states = Counter(state.region for state in before.open_states)
    elections = [before.play(Region(region)) for region in states]
    scene = elections[0].scene(None)
    awarded = with_awards(scene, AWARDS, scene.host + 1)
    elected = in_elections(scene, [largest(game.choices) for game in elections])
    mean = (awarded.mean(1) + np.average(elected, 1, list(states.values()))) / 2
    if after.award:
        return np.asarray(awarded[:, AWARDS.index(after.award)] - mean)
    return np.asarray(elected[:, [game.region for game in elections].index(after.region)] - mean)


def _costly_bids(before: Game, after: Game) -> Iterator[tuple[int, CostlyBid]]:
    """If this move closed an election, each seat's bid that the expert would have bettered."""
    if len(after.elections) == len(before.elections):
        return
    election = after.elections[-1]
    study = Study.of(before.view(0), election.state)
    usual = study.ladder()
    for seat, bid in enumerate(election.bids):
        better = int(study.for_expert(seat, usual).best[0])
        if bid > study.auction.ceiling[seat, 0]:
            cost = _overpaid(study, seat, bid, better)
        else:
            cost = _misjudged(study, seat, bid, better)
        if cost >= LEAST_COST:
            yield seat, CostlyBid(after.turn, election.state, bid, better, round(cost, PLACES))


def _misjudged(study: Study, seat: int, bid: int, better: int) -> float:
    """The cost on the meter, so that it fits the chart; 0 if the expert would not mind the bid."""
    bids = np.sort(np.append(study.ladder(), bid))[None]
    pair = np.searchsorted(bids[0], [bid, better])
    expert = study.for_expert(seat, bids).values[0, pair].clip(1e-12, 1 - 1e-12)
    if np.diff(log_odds(expert))[0] < LEAST_ERROR:
        return 0
    return float(np.diff(study.for_onlooker(seat, bids).values[0, pair])[0])


def _overpaid(study: Study, seat: int, bid: int, better: int) -> float:
    """The cost of a bid that was more than enough to beat any rival's whole purse."""
    auction, bids = study.auction, study.ladder()
    sold = sales(auction, np.minimum(bid, auction.purses)[..., None])
    standings = Standings(
        *sold, auction.host + 1, auction.remainder, study.styles, np.array([NOBODY])
    )
    best = study.for_onlooker(seat, bids).values[0, np.searchsorted(bids[0], better)]
    return float(best - win_chances(study.brain.meter, standings)[seat, 0, seat])
