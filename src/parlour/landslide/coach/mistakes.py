"""The costly bids of a game: those that were wrong at the time, and then did harm."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from parlour.landslide.coach.chances import chances_in
from parlour.landslide.coach.costs import BidCosts
from parlour.landslide.coach.findings import CostlyBid, Fault
from parlour.landslide.expert.analysis import Analysis
from parlour.landslide.game import Game
from parlour.landslide.moves import Bid
from parlour.landslide.prices import recent_price, rivals
from parlour.landslide.states import State
from parlour.landslide.views import Election

SOON = 3  # elections: further on, an empty purse has other causes too


def costly_bids(positions: Sequence[Game]) -> Iterator[tuple[int, CostlyBid]]:
    """Each with its seat, in the order that they came."""
    elections = positions[-1].elections
    for before, after in pairwise(positions):
        if len(after.elections) > len(before.elections) and before.phase == "bid":
            yield from _in_election(before, after, elections[len(after.elections) :])


def going_price(elections: Sequence[Election], number: int) -> int | None:
    """What the state of this election came to, at the recent price that its bidders were shown."""
    rate = recent_price(elections[: number - 1])
    return round(rate * elections[number - 1].state.electors) if rate else None


def _in_election(
    before: Game, after: Game, later: Sequence[Election]
) -> Iterator[tuple[int, CostlyBid]]:
    sale, number = after.elections[-1], len(after.elections)
    analysis = Analysis(before.view(0), sale.state)
    for seat, bid in enumerate(sale.bids):
        costs = BidCosts(before.view(seat), analysis)
        instead = _replayed(before, sale, seat, costs.better)
        real, missed = chances_in([after, instead])[:, seat]
        if missed <= real + 1e-6 or not (cost := costs.cost(bid)):
            continue
        large = [each for each in later[:SOON] if 2 * each.state.electors > sale.state.electors]
        saved = instead.purses[seat] - after.purses[seat]
        found = CostlyBid(
            turn=after.turn,
            state=sale.state,
            bid=bid,
            better=costs.better,
            cost=round(cost, 4),
            election=number,
            fault=_fault(seat, after, instead),
            buyer=sale.winner,
            top_rival_bid=max(rivals(sale.bids, seat)),
            going_price=going_price(after.elections, number),
            priced_out_of=_priced_out_of(seat, saved, large) if sale.winner == seat else None,
        )
        yield seat, found


def _replayed(game: Game, sale: Election, seat: int, bid: int) -> Game:
    """The result of the election, had this seat bid otherwise."""
    others = tuple(None if each == seat else votes for each, votes in enumerate(sale.bids))
    return replace(game, bids=others).play(Bid(seat, bid))


def _fault(seat: int, real: Game, instead: Game) -> Fault:
    sale = real.elections[-1]
    if sale.winner != seat:
        if instead.winner == seat:
            return "missed-win"
        return "let-win" if real.winner == sale.winner else "too-low"
    if instead.elections[-1].winner != seat:
        return "too-dear"
    return (
        "over-every-purse" if sale.bids[seat] > max(rivals(sale.purses, seat)) + 1 else "overpaid"
    )


def _priced_out_of(seat: int, saved: int, later: Sequence[Election]) -> State | None:
    """The largest state that went for more than the seat had, but less than it would have."""
    lost = [
        sale.state
        for sale in later
        if sale.purses[seat] < max(sale.bids) < sale.purses[seat] + saved
    ]
    return max(lost, key=lambda state: state.electors, default=None)
