"""A review in words, for all front ends, and as plain lines for line mode."""

from collections.abc import Iterator
from textwrap import wrap

from parlour.core.players import Names
from parlour.core.text import count, pad, width
from parlour.landslide.coach.findings import CostlyBid, Review, SeatReview, TurningPoint

COLUMNS = 80
CHART_COLUMNS = 50
LUCK_NOTE = (
    "Luck is what the draws did to a player's chance: the awards, and who got to host the large "
    "states. Skill is the rest: everyone's picks and bids. Both are in percentage points."
)
BIDS_NOTE = "Bids are judged on what could be known before the reveal."
NO_COSTLY_BIDS = "No bid cost as much as half a point."
OUTPLAYED = "No single bid cost much, but small losses add up, and rivals' moves count too."
NOTABLE = 0.05  # a loss on skill
NO_TURNING_POINTS = "No single turn changed much."


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def turning_point(point: TurningPoint, names: Names) -> str:
    taker = names[point.taker]
    if point.state is None:
        # An award helps a rival only by being less than the turn might have brought.
        event = f"{taker} was awarded {point.votes:,}"
        event += "" if point.seat == point.taker else " instead of hosting"
    else:
        event = f"{taker} took {point.state} for {point.votes:,}"
    swing = f"from {percent(point.before)} to {percent(point.after)}"
    who = "" if point.seat == point.taker else f"{names[point.seat]} "
    return f"Turn {point.turn}: {event}, and {who}went {swing}."


def costly_bid(bid: CostlyBid) -> str:
    fault = "too much" if bid.bid > bid.better else "too little"
    cost = count(max(1, round(100 * bid.cost)), "point")
    return (
        f"Turn {bid.turn}: {bid.bid:,} for {bid.state} was {fault}; "
        f"{bid.better:,} was better by {cost}."
    )


def verdict(seat: SeatReview) -> list[str]:
    """The costliest bids. If there are none, a loss on skill still needs explaining."""
    none = OUTPLAYED if seat.skill <= -NOTABLE else NO_COSTLY_BIDS
    return [costly_bid(bid) for bid in seat.costliest_bids] or [none]


def luck_and_skill(seat: SeatReview) -> str:
    luck, skill = round(100 * seat.luck), round(100 * seat.skill)
    return f"luck {luck:+}, skill {skill:+}, with {seat.awards:,} in awards"


def describe(review: Review, names: Names) -> list[str]:
    """The whole review, in lines of at most 80 columns."""
    lines = ["Chances of winning, in tenths: '.' is under 10%, and 9 is 90% or more"]
    lines += _chart(review, names)
    lines += ["", "Turning points"]
    for text in [turning_point(p, names) for p in review.turning_points] or [NO_TURNING_POINTS]:
        lines += _wrapped(text)
    for name, seat in zip(names, review.seats, strict=True):
        lines += ["", f"{name}: {luck_and_skill(seat)}"]
        for text in verdict(seat):
            lines += _wrapped(text)
    return [*lines, "", *wrap(f"{LUCK_NOTE} {BIDS_NOTE}", COLUMNS)]


def _chart(review: Review, names: Names) -> Iterator[str]:
    last, margin = len(review.points) - 1, max(4, *map(width, names))
    columns = min(CHART_COLUMNS, last + 1)
    shown = [review.points[round(last * column / max(1, columns - 1))] for column in range(columns)]
    for seat, name in enumerate(names):
        marks = "".join(".1234567899"[int(point.chances[seat] * 10)] for point in shown)
        yield f"  {pad(name, margin)}  {marks}"
    scale = "".join(f"{point.turn:<10}" for point in shown[::10])
    yield f"  {pad('turn', margin)}  {scale[: columns - 1]}{shown[-1].turn}"


def _wrapped(text: str) -> list[str]:
    wide_characters = max(0, width(text) - len(text))  # textwrap counts each as one column
    return wrap(text, COLUMNS - wide_characters, initial_indent="  ", subsequent_indent="    ")
