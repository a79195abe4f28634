"""The expert's bid for a player's seat, and the one reason for it."""

from math import ceil, floor
from typing import Literal, NamedTuple

import numpy as np

from parlour.landslide.expert.analysis import Analysis
from parlour.landslide.expert.best_response import NO_HOPE, BidValues
from parlour.landslide.prices import on_offer, would_elect
from parlour.landslide.views import View

LIKELY = 0.65  # the chance of taking the state, from which a hint says that the bid should
WELL_OVER = 1.15  # times the bid: a rival bid that is plainly not being contested

Reason = Literal[
    "wins",  # the state elects the seat, and no rival can top the bid
    "could-win",  # it would elect the seat, which bids all it has
    "hopeless",
    "unopposed",  # no rival has a vote
    "blocks",  # it would elect `rival`, who cannot top the bid
    "cannot-block",  # it would elect `rival`, who can top any bid of the seat's
    "others-block",  # it would elect `rival`, whom another seat can outbid
    "sure",  # no rival can top the bid
    "likely",  # the bid should beat the `expected` top bid
    "all-in",  # it may fall short, but the seat has no more
    "close",  # it may fall short, but more would not pay
    "sells",  # the host will probably be paid the `expected` top bid
    "too-poor",  # the `expected` top bid is more than the seat has
    "too-dear",  # or more than it pays to top
]


class Advice(NamedTuple):
    bid: int
    reason: Reason
    rival: int = 0
    expected: int = 0


def advise(view: View) -> Advice:
    analysis = Analysis(view, on_offer(view))
    options = analysis.weigh(view.seat, analysis.candidates())
    bid = analysis.best_bid(view.seat, options)
    return _by_the_rules(view, bid, options) or _by_the_forecast(view, bid, options)


def beats(view: View, seat: int, bid: int, rival: int) -> bool:
    """Whether the seat's bid would win against the rival's whole purse."""
    seats = len(view.purses)
    takes_ties = (seat - view.host) % seats < (rival - view.host) % seats
    return bid + takes_ties > view.purses[rival]


def unbeatable(view: View, bid: int) -> bool:
    return all(beats(view, view.seat, bid, rival) for rival in _rivals(view))


def _rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.purses)) if seat != view.seat]


def _by_the_rules(view: View, bid: int, options: BidValues) -> Advice | None:
    seat, purses, elected = view.seat, view.purses, would_elect(view, on_offer(view))
    if seat in elected:
        return Advice(bid, "wins" if unbeatable(view, bid) else "could-win")
    if options.values.max() <= NO_HOPE:
        return Advice(bid, "hopeless")
    if unbeatable(view, bid) and not any(purses[rival] for rival in _rivals(view)):
        return Advice(bid, "unopposed")
    if elected:
        rival = max(
            elected, key=lambda other: (purses[other], -((other - view.host) % len(purses)))
        )
        if beats(view, seat, bid, rival):
            return Advice(bid, "blocks", rival)
        if any(beats(view, other, purses[other], rival) for other in _rivals(view)):
            return Advice(bid, "others-block", rival)
        if not beats(view, seat, purses[seat], rival):
            return Advice(bid, "cannot-block", rival)
    return Advice(bid, "sure") if unbeatable(view, bid) else None


def _by_the_forecast(view: View, bid: int, options: BidValues) -> Advice:
    bids, wins, purse = options.bids[0], options.wins[0], view.purses[view.seat]
    chance = wins[np.searchsorted(bids, bid)]
    richest = max(view.purses[rival] for rival in _rivals(view))
    median = min(bids[(wins >= 0.5).argmax()], richest)
    unit = 10 ** max(0, len(str(int(median))) - 2)  # it is shown to two figures
    if chance >= LIKELY:
        return Advice(bid, "likely", expected=floor(median / unit) * unit)
    expected = min(ceil(median / unit) * unit, richest)
    if chance >= 1 - LIKELY or expected <= WELL_OVER * bid:
        return Advice(bid, "all-in" if bid == purse else "close")
    if view.seat == view.host:
        return Advice(bid, "sells", expected=expected)
    return Advice(bid, "too-poor" if expected > purse else "too-dear", expected=expected)
