"""What the expert would do in the player's seat, and why."""

from parlour.core.players import Names
from parlour.landslide.coach.advice import Reason, advise, unbeatable
from parlour.landslide.expert.player import best_state
from parlour.landslide.prices import largest, on_offer, would_elect
from parlour.landslide.views import View

REASONS: dict[Reason, str] = {
    "wins": "no rival can top it, and {state} makes you President",
    "could-win": "{state} would make you President, so hold nothing back",
    "hopeless": "no bid here can win you the game",
    "unopposed": "nobody else has a vote to bid",
    "blocks": "{state} would elect {rival}, who cannot top this",
    "cannot-block": "{state} would elect {rival}, who can outbid you, so you need a slip",
    "others-block": "{state} would elect {rival}, but another player has the votes to stop that",
    "sure": "no rival can top it, and {state} is worth making sure of",
    "likely": "it should win {state}, as the top rival bid is likely to be about {expected:,}",
    "all-in": "{state} is worth it, though it may not be enough",
    "close": "it may not win {state}, but a higher bid would cost more than it gains",
    "sells": "{state} is likely to fetch about {expected:,}, and as host you do best to sell",
    "too-poor": "{state} is likely to go for about {expected:,}, which is more than you have",
    "too-dear": "{state} is likely to go for about {expected:,}, and topping that would not pay",
}


def hint(view: View, names: Names) -> str:
    """While the seat is choosing, the state to pick; while it is bidding, the bid to make."""
    return _state_hint(view, names) if view.choices else _bid_hint(view, names)


def _bid_hint(view: View, names: Names) -> str:
    bid, reason, rival, expected = advise(view)
    aside = ""
    if 0 < bid == view.purses[view.seat]:
        aside = ", all you have"
    elif bid and reason in ("sells", "too-poor", "too-dear"):
        aside = ", in case it goes cheaply"
    because = REASONS[reason]
    if reason == "blocks" and unbeatable(view, bid) and bid > view.purses[rival] + 1:
        because = "{state} would elect {rival}, and no rival can top this"
    why = because.format(state=on_offer(view).name, rival=names[rival], expected=expected)
    return f"Bid {bid:,}{aside}: {why}."


def _state_hint(view: View, names: Names) -> str:
    state, usual = best_state(view), largest(view.choices)
    threats = [seat for seat in would_elect(view, usual) if seat != view.seat]
    if view.seat in would_elect(view, state) and unbeatable(view, view.purses[view.seat]):
        why = "it makes you President, and you can outbid everyone"
    elif len(view.choices) == 1:
        why = "it is the only state to be had in this region"
    elif state == usual:
        why = "a host gains by buying or by selling, and most on the largest state"
    elif threats and not would_elect(view, state):
        why = f"{usual.name} would elect {names[threats[0]]}"
    else:
        why = f"at the prices to expect, it does more for you than {usual.name}"
    return f"Pick {state}: {why}."
