"""A second try at a bid, judged as the review judged the first."""

from parlour.landslide.coach.costs import LEAST_COST, BidCosts
from parlour.landslide.coach.wording import points
from parlour.landslide.views import View

NEARLY = 0.02  # a cost that is too small to scold for


def judge_bid(view: View, tried: int, original: int) -> str:
    """From the seat's view while bids were open."""
    costs = BidCosts(view)
    cost = costs.cost(tried)
    gain = costs.cost(original) - cost
    if tried == original:
        compared = f"{tried:,} is the bid that you made"
    elif abs(gain) < LEAST_COST:
        compared = f"{tried:,} comes to much the same as your {original:,}"
    else:
        way = "better" if gain > 0 else "worse"
        compared = f"{tried:,} is {way} than your {original:,} by {points(abs(gain))}"
    if cost:
        fault = "too much" if tried > costs.better else "too little"
        if cost < NEARLY:
            fault = "nearly right"
        return f"{compared}. It is {fault}: the coach's {costs.better:,} is {points(cost)} better."
    if tried == costs.better:
        return f"{compared}. It is just what the coach would bid."
    return f"{compared}. It is a good bid, and close in worth to the coach's {costs.better:,}."
