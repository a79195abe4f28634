"""The head-to-head expert's bid from four valuations, for a rival that it reads well.

Only prices near the expected bid matter then, and there a sale's worth is nearly a straight line.
"""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert.auctions import logistic
from parlour.landslide.expert.rivals import WIDTH
from tools.landslide.compiled import after_sale, clip, compiled
from tools.landslide.duels import Offer, rivals_side
from tools.landslide.judging import Judge, host_odds
from tools.landslide.reading import Guess

SURPRISE, SURPRISE_WIDTH = 0.02, 0.08  # the share and width of a second bell
RUNGS = np.array([6, 4, 3, 2.2, 1.6, 1, 0.3, -0.5, -1.5, -3, -6, -16])  # bids to try, in widths


class Line(NamedTuple):
    """The expert's chance, by the price."""

    at_nothing: float
    slope: float


class Plan(NamedTuple):
    bid: float
    promise: float  # the expert's chance with it
    buying: Line
    losing: Line


@compiled
def quick_bids(judge: Judge, offers: list[Offer], guesses: list[Guess]) -> list[Plan]:
    spans = [_span(offer, guess) for offer, guess in zip(offers, guesses)]  # noqa: B905
    sales = [
        after_sale(offer.hosts, offer.size, price, host_buys)
        for offer, span in zip(offers, spans)  # noqa: B905
        for host_buys in (offer.hosts.expert, not offer.hosts.expert)
        for price in span
    ]
    odds, plans = host_odds(judge, sales), []
    for number, offer in enumerate(offers):
        sign, at, (low, high) = -1 if offer.hosts.expert else 1, 4 * number, spans[number]
        buying = _line(low, high, sign * odds[at], sign * odds[at + 1], -1)
        losing = _line(low, high, sign * odds[at + 2], sign * odds[at + 3], 1)
        plans.append(best_bid(offer, guesses[number], buying, losing))
    return plans


@compiled
def _span(offer: Offer, guess: Guess) -> tuple[float, float]:
    top = min(offer.hosts.own, offer.hosts.other) + 1
    centre, reach = min(np.exp(guess.log_bid), top), np.exp(2 * WIDTH * guess.error)
    return max(centre / reach - 1, 0.0), min(centre * reach + 1, top)


@compiled
def _line(low: float, high: float, odds_low: float, odds_high: float, sign: int) -> Line:
    """The sign is the slope's, whatever the network says: paying never helps."""
    slope = sign * abs(logistic(odds_high) - logistic(odds_low)) / max(high - low, 1.0)
    return Line(logistic(odds_low) - slope * low, slope)


@compiled
def best_bid(offer: Offer, guess: Guess, buying: Line, losing: Line) -> Plan:
    """Goes down a ladder of bids, adding up what it is worth to be outbid above each."""
    theirs, own, _ = rivals_side(offer)
    top, their_top, tie = min(own, theirs + 1), min(theirs, own + 1), int(offer.hosts.expert)
    width, centre = WIDTH * guess.error, min(guess.log_bid, np.log(their_top + 1))
    safe = (buying.at_nothing - losing.at_nothing) / (losing.slope - buying.slope + 1e-15)
    best, outbid, beaten_above = Plan(0.0, -1.0, buying, losing), 0.0, 1.0
    above = min(np.exp(centre + RUNGS[0] * width) + 2, their_top)
    for rung in range(len(RUNGS) + 1):
        if rung < len(RUNGS):
            bid = np.rint(min(np.exp(centre + RUNGS[rung] * width) + (rung == 0), top))
        else:  # a bid that is meant to lose should still be a bargain, if it wins after all
            bid = np.rint(clip(safe, 0.0, above))
        gap = np.log(bid + tie + 1e-9) - guess.log_bid
        beaten = (1 - SURPRISE) * logistic(gap / width)
        beaten += SURPRISE * logistic(gap / (width + SURPRISE_WIDTH))
        beaten = 1.0 if bid + tie > their_top else beaten
        outbid += (beaten_above - beaten) * worth_at(losing, (above + bid) / 2)
        value = beaten * worth_at(buying, bid) + outbid
        if value >= best.promise:
            best = Plan(bid, value, buying, losing)
        above, beaten_above = bid, beaten
    return best


@compiled
def worth_at(line: Line, price: float) -> float:
    return clip(line.at_nothing + line.slope * price, 0.0, 1.0)
