"""A finished game, looked back on."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from operator import attrgetter

import numpy as np

from parlour.core.game import Turn
from parlour.landslide.coach.chances import chances_in
from parlour.landslide.coach.findings import Cause, Point, Review, SeatReview, TurningPoint
from parlour.landslide.coach.mistakes import costly_bids, going_price
from parlour.landslide.coach.wording import describe
from parlour.landslide.expert.arrays import Array
from parlour.landslide.game import Game
from parlour.landslide.moves import AWARDS, Award, Region
from parlour.landslide.prices import rivals

__all__ = ["Review", "describe", "review"]

LISTED = 3  # turning points, and bids of each seat
LEAST_SWING = 0.02
PLACES = 4


def review(
    positions: Sequence[Game], people: Sequence[int] = (), stood_in: Collection[Turn] = ()
) -> Review:
    """From the game at the start and after each move. Nobody is blamed for a stand-in's bids."""
    turns = list({game.turn: game for game in positions}.values())  # each as it ended
    chances = chances_in(turns).round(PLACES)
    points = [
        Point(game.turn, tuple(row)) for game, row in zip(turns, chances.tolist(), strict=True)
    ]
    lucks = [_luck(*pair) for pair in pairwise(turns)]
    luck = sum(lucks, np.zeros(turns[0].setup.seats))
    skill = chances[-1] - chances[0] - luck
    costly = [
        (seat, bid)
        for seat, bid in sorted(costly_bids(positions), key=lambda found: -found[1].cost)
        if Turn(seat, "bid", bid.election) not in stood_in
    ]
    seats = (
        SeatReview(
            awards=sum(game.award for game in turns if game.host == seat),
            luck=round(float(luck[seat]), PLACES),
            skill=round(float(skill[seat]), PLACES),
            costliest_bids=tuple(bid for bidder, bid in costly if bidder == seat)[:LISTED],
        )
        for seat in range(len(luck))
    )
    swings = map(_swing, turns[1:], chances, chances[1:], lucks)
    largest = sorted(swings, key=lambda point: point.before - point.after)[:LISTED]
    turning = [point for point in largest if point.after - point.before >= LEAST_SWING]
    turning.sort(key=attrgetter("turn"))
    return Review(tuple(points), tuple(turning), tuple(seats), tuple(people))


def _luck(before: Game, after: Game) -> Array:
    """What the turn's draw was worth, against the mean of all that it might have been.

    An election is luck too, until the bids are in: its host is paid for the state, or buys it.
    """
    regions = Counter(state.region for state in before.available)
    draws = [*map(Award, AWARDS), *map(Region, regions)]
    odds = [1 / len(AWARDS)] * len(AWARDS) + [n / regions.total() for n in regions.values()]
    chances = chances_in([before.play(draw) for draw in draws])
    drawn = Award(after.award) if after.award else Region(after.elections[-1].state.region)
    return np.asarray(chances[draws.index(drawn)] - np.average(chances, 0, odds))


def _swing(game: Game, before: Array, after: Array, luck: Array) -> TurningPoint:
    """The turn that ended in this position, as it went for the seat that gained most."""
    change = after - before
    seat, loser = int(change.argmax()), int(change.argmin())
    swing = game.turn, seat, float(before[seat]), float(after[seat])
    if game.award:
        return TurningPoint(*swing, game.host, game.award, None, "award", loser)
    sale, number = game.elections[-1], len(game.elections)
    cause = _cause(game, seat, loser, by_luck=luck[seat] > change[seat] / 2)
    price = going_price(game.elections, number)
    return TurningPoint(
        *swing, sale.winner, max(sale.bids), sale.state, cause, loser, number, price
    )


def _cause(game: Game, seat: int, loser: int, by_luck: bool) -> Cause:
    sale = game.elections[-1]
    if game.phase == "tie-break":
        return "lot"
    if loser != sale.winner and _could_force_the_win(game, loser):
        return "slipped"
    if by_luck:
        if seat == sale.winner and sale.purses[seat] > max(rivals(sale.purses, seat)) and game.over:
            return "richest"
        return "hosting" if seat == sale.host else "timing"
    if seat in (sale.winner, sale.host):
        return "bought" if seat == sale.winner else "sold"
    return "overspent" if loser == sale.winner else "denied"


def _could_force_the_win(game: Game, seat: int) -> bool:
    """Whether the state just sold would have elected this seat, which had the votes to take it."""
    sale = game.elections[-1]
    electors = list(game.electors)
    electors[sale.winner] -= sale.state.electors
    best_rival = max(rivals(tuple(electors), seat))
    elects = electors[seat] + sale.state.electors > best_rival + game.open_electors
    return elects and seat == max(game.order, key=sale.purses.__getitem__)
