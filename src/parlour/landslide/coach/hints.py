"""What the expert would do in the player's seat, and why."""

import math
from collections.abc import Callable

import numpy as np

from parlour.core.players import Names
from parlour.landslide.expert.bidding import NO_HOPE, Appraisal
from parlour.landslide.expert.player import best_state
from parlour.landslide.expert.study import Study
from parlour.landslide.prices import largest, on_offer, open_electors, rivals
from parlour.landslide.views import View

LIKELY = 0.8  # the chance of taking the state, from which a hint says that it should


def hint(view: View, names: Names) -> str:
    """While the seat is choosing, the state to pick; while it is bidding, the bid to make."""
    return _state_hint(view) if view.choices else _bid_hint(view, names)


def _state_hint(view: View) -> str:
    state = best_state(view)
    if len(view.choices) == 1:
        return f"Pick {state}: it is the only state left in this region."
    if state == largest(view.choices):
        return f"Pick {state}: a host gains by buying or by selling, and most on the largest state."
    return f"Pick {state}: at the prices to expect, it does more for you than the largest."


def _bid_hint(view: View, names: Names) -> str:
    study = Study.of(view, on_offer(view))
    options = study.for_expert(view.seat, study.ladder())
    if options.values.max() <= NO_HOPE:
        return "Bid 0, and walk away at any price: no bid here can win you the game."
    bid = int(options.best[0])
    limit = max(bid, walk_away_price(study, options, view.seat))
    return f"Bid {bid:,}{_limit(view, bid, limit)}. {_reason(view, names, options, limit)}"


def _limit(view: View, bid: int, limit: int) -> str:
    """A price that only marks the end of a purse would read as what the state is worth."""
    richest = max(rivals(view.purses, view.seat))
    if not richest:
        return ""
    if limit > richest:
        sure = "" if bid == limit else f"; it is worth even {limit:,}"
        return f"{sure}, which no rival can top"
    if limit == view.purses[view.seat]:
        return ", all you have" if bid == limit else "; it is worth all you have"
    return f"; walk away above {limit:,}" if limit > bid else ", your walk-away price"


def walk_away_price(study: Study, options: Appraisal, seat: int) -> int:
    """The most that the seat can pay and be no worse off than if a rival had paid it."""
    bids, worth, ceilings = options.bids[0], options.worth[:, 0], study.auction.ceiling
    likely = (options.buyers[:, 0].sum(1, keepdims=True) + 1e-6) * np.where(
        bids <= ceilings, 1, 1e-9
    )
    likely[seat] = 0
    letting_go = (likely * worth).sum(0) / likely.sum(0)
    worth_paying = (worth[seat] >= letting_go - 1e-12) & (bids <= ceilings[seat])
    return int(bids[np.logical_and.accumulate(worth_paying)].max(initial=0))


def _reason(view: View, names: Names, options: Appraisal, limit: int) -> str:
    threats = options.buyers[:, 0].sum(1)
    rival = max(rivals(tuple(range(len(threats))), view.seat), key=lambda seat: threats[seat])
    clinchers = [seat for seat in range(len(threats)) if _would_elect(view, seat)]
    in_reach = options.wins[0, np.searchsorted(options.bids[0], options.best[0])]
    if view.seat in clinchers and in_reach > 0.05:
        return "This state would make you President."
    if not any(rivals(view.purses, view.seat)):
        return "Nobody else has a vote to bid."
    purse = view.purses[view.seat]
    favourite = max(clinchers, key=lambda seat: view.purses[seat], default=view.seat)
    if favourite != view.seat and limit >= min(purse, view.purses[favourite]):
        return f"This state would make {names[favourite]} President."
    median = options.bids[0, (options.wins[0] >= 0.5).argmax()]
    top_bid = min(median, max(rivals(view.purses, view.seat)))
    source = " from" if len(threats) == 2 else ", likeliest from"
    # Rounding goes the way that keeps the sentence true to the eye.
    rounded = _two_figures(top_bid, math.floor if in_reach >= 0.5 else math.ceil)
    about = "of next to nothing" if top_bid < 10 else f"near {rounded:,}"
    expected = f"Expect a top bid {about}{source} {names[rival]}"
    if in_reach >= 0.5:
        return f"{expected}: this {'should' if in_reach >= LIKELY else 'may just'} be enough."
    if top_bid > purse:
        return f"{expected}: more than you have."
    if top_bid <= limit:
        return f"{expected}: topping it gains too little."
    if view.seat == view.host:
        return f"{expected}: if so, you sell at a good price."
    return f"{expected}: if so, let it go."


def _would_elect(view: View, seat: int) -> bool:
    size = on_offer(view).electors
    left = open_electors(view) - size
    return view.electors[seat] + size > max(rivals(view.electors, seat)) + left


def _two_figures(votes: float, whole: Callable[[float], int]) -> int:
    unit: int = 10 ** max(0, len(str(int(votes))) - 2)
    return whole(votes / unit) * unit
