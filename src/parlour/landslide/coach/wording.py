"""A review in words, for all front ends, and as plain lines for line mode."""

from collections.abc import Iterator
from textwrap import wrap

from parlour.core.players import Names
from parlour.core.text import count, width
from parlour.landslide.coach.findings import (
    Cause,
    CostlyBid,
    Fault,
    Review,
    SeatReview,
    TurningPoint,
)

COLUMNS = 80
BIDS_HEADING = "Costliest bids"
LUCK_NOTE = (
    "Luck is what the draws did to a player's chance: the awards, and who got to host the large "
    "states. Skill is the rest: everyone's picks and bids. Both are in percentage points."
)
BIDS_NOTE = "A bid is listed if it looked wrong before the reveal, and then did harm."
NO_COSTLY_BIDS = "No bid stands out as a mistake."
OUTPLAYED = "No bid stands out as a mistake. Small losses added up, or rivals bid well."
NOTABLE = 0.1  # a loss on skill
NO_TURNING_POINTS = "No single turn changed much."

CAUSES: dict[Cause, str] = {
    "lot": "a lot settled a dead heat",
    "hosting": "{seat} had the luck to host {state}, and {outcome} for {votes}",
    "richest": "{state} came up while {seat} had the largest purse",
    "timing": "{state} came up at a good time for {seat}, and {taker} took it for {votes}",
    "bought": "{seat} won {state} for {votes}{cheap}",
    "sold": "{taker} paid {seat} {votes} for {state}{dear}",
    "slipped": "{loser} could have outbid everyone for {state} and the presidency, "
    "but {taker} took it for {votes}",
    "overspent": "{taker} spent {votes} on {state}{dear}",
    "denied": "{taker} kept {state} from {loser}, for {votes}",
}
# What the player did, and what the better bid would have done.
FAULTS: dict[Fault, tuple[str, str]] = {
    "over-every-purse": ("paid {bid} for {state}, more than any rival had{left}", "won it too"),
    "overpaid": ("paid {bid} for {state}{dear}{left}", "won it too"),
    "too-dear": ("paid {bid} for {state}{dear}{left}", "let it go for {top}"),
    "missed-win": ("bid {bid} for {state}, and lost it to {buyer}", "won the presidency"),
    "let-win": ("bid {bid} for {state}, which elected {buyer}", "stopped that"),
    "too-low": ("bid {bid} for {state}, and {buyer} got it for {top}{cheap}", "won it"),
}


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def points(cost: float) -> str:
    return count(max(1, round(100 * cost)), "point")


def turning_point(point: TurningPoint, names: Names) -> str:
    seat, taker, own = names[point.seat], names[point.taker], point.seat == point.taker
    votes = f"{point.votes:,}" if point.votes else "nothing"
    if point.cause == "award":
        # An award helps a rival only by being less than the turn might have brought.
        event = f"{taker} drew an award of {votes}{'' if own else ' in place of an election'}"
    else:
        event = CAUSES[point.cause].format(
            seat=seat,
            taker=taker,
            loser=names[point.loser],
            state=point.state,
            votes=votes,
            outcome="won it" if own else f"sold it to {taker}",
            cheap=_cheap(point.votes, point.going_price),
            dear=_dear(point.votes, point.going_price),
        )
    swing = f"from {percent(point.before)} to {percent(point.after)}"
    return f"Turn {point.turn}: {event}. {seat} went {swing}."


def costly_bid(bid: CostlyBid, seat: int, names: Names) -> str:
    dear = _dear(bid.bid, bid.going_price) or f" when the next bid was {bid.top_rival_bid:,}"
    did, instead = FAULTS[bid.fault]
    story = f"{did}. The coach's {bid.better:,} would have {instead}".format(
        bid=f"{bid.bid:,}",
        state=bid.state,
        buyer=names[bid.buyer],
        top=f"{bid.top_rival_bid:,}" if bid.top_rival_bid else "nothing",
        cheap=_cheap(bid.top_rival_bid, bid.going_price),
        dear=dear if bid.fault == "overpaid" else _dear(bid.bid, bid.going_price),
        left=f", which left too little for {bid.priced_out_of}" if bid.priced_out_of else "",
    )
    return f"Turn {bid.turn}: {names[seat]} {story}, and was {points(bid.cost)} better."


def _dear(price: int, going: int | None) -> str:
    times = price / going if going else 1
    if times < 1.25:
        return ""
    if times < 1.85:
        return f", {round(times - 1, 1):.0%} over the going price"
    return f", {'twice' if times < 2.25 else f'{round(2 * times) / 2:,g} times'} the going price"


def _cheap(price: int, going: int | None) -> str:
    under = 1 - price / going if going and price else 0
    return f", {min(round(under, 1), 0.9):.0%} under the going price" if under >= 0.2 else ""


def verdict(review: Review, seat: int, names: Names) -> list[str]:
    """The costliest bids. If there are none, a loss on skill still needs explaining."""
    found = review.seats[seat]
    none = OUTPLAYED if found.skill <= -NOTABLE else NO_COSTLY_BIDS
    return [costly_bid(bid, seat, names) for bid in found.costliest_bids] or [none]


def luck_and_skill(seat: SeatReview) -> str:
    luck, skill = round(100 * seat.luck), round(100 * seat.skill)
    awards = f"{seat.awards:,} in awards" if seat.awards else "no awards"
    return f"luck {luck:+}, skill {skill:+}, with {awards}"


def journey(review: Review, seat: int, names: Names) -> str:
    """How the seat's chance went, in a sentence."""
    chances = [point.chances[seat] for point in review.points]
    began, won = f"{names[seat]} began at {percent(chances[0])}", chances[-1] == 1
    extreme = min(chances) if won else max(chances)
    reached = f"{percent(extreme)} on turn {chances.index(extreme)}"
    notable = abs(extreme - chances[0]) >= 0.03
    if not won:
        return f"{began}, and " + (
            f"rose as high as {reached}." if notable else "never rose much above that."
        )
    behind = [point.turn for point in review.points if point.chances[seat] < max(point.chances)]
    lead = f"was the favourite from {f'turn {behind[-1] + 1}' if behind else 'the start'}"
    if behind and behind[-1] + 1 == review.points[-1].turn:
        lead = "came from behind on the last turn"
    return f"{began}, {f'fell to {reached}, ' if notable else ''}and {lead}."


def turning_points(review: Review, names: Names) -> list[str]:
    return [turning_point(point, names) for point in review.turning_points] or [NO_TURNING_POINTS]


def other_seats(review: Review) -> list[int]:
    """The seats whose cards follow the story of the game, the winner's first."""
    seats = (seat for seat in range(len(review.seats)) if seat not in review.people)
    return sorted(seats, key=lambda seat: -review.points[-1].chances[seat])


def describe(review: Review, names: Names) -> list[str]:
    """The whole review, in lines of at most 80 columns. Rivals get only their costliest bid."""
    lines = [line for seat in review.people for line in _card(review, seat, names, None)]
    lines.append("Turning points")
    lines += [line for text in turning_points(review, names) for line in _wrapped(text, 1)]
    lines.append("")
    listed = 1 if review.people else None
    lines += [line for seat in other_seats(review) for line in _card(review, seat, names, listed)]
    return [*lines, *wrap(f"{LUCK_NOTE} {BIDS_NOTE}", COLUMNS)]


def _card(review: Review, seat: int, names: Names, listed: int | None) -> Iterator[str]:
    yield f"{names[seat]}: {luck_and_skill(review.seats[seat])}"
    yield from _wrapped(journey(review, seat, names), 1)
    if listed is None:
        yield f"  {BIDS_HEADING}"
    for text in verdict(review, seat, names)[:listed]:
        yield from _wrapped(text, 1 if listed else 2)
    yield ""


def _wrapped(text: str, depth: int) -> list[str]:
    wide_characters = max(0, width(text) - len(text))  # textwrap counts each as one column
    first, rest = "  " * depth, "  " * (depth + 1)
    return wrap(text, COLUMNS - wide_characters, initial_indent=first, subsequent_indent=rest)
