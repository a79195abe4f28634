"""When a game is so nearly settled for a seat that its player may call the race."""

from collections.abc import Iterator

from parlour.landslide.moves import MEAN_AWARD
from parlour.landslide.prices import in_the_race, rivals
from parlour.landslide.views import Election, Scene

# A seat is all but out once it needs this many times the leader's electors, and the leader has this
# many times its votes for each. Such a seat went on to win 3 times in 1,410 in simulated games.
ODDS = 2


def callers(scene: Scene) -> frozenset[int]:
    """The seats that may call the race. An offer, once made, stands."""
    if scene.over:
        return frozenset()
    if scene.held:  # a quick game turns so late that only a certainty will do
        return frozenset(range(len(scene.purses))).difference(in_the_race(scene))
    return frozenset(seat for settled in _after_each_sale(scene) for seat in settled)


def _after_each_sale(scene: Scene) -> Iterator[list[int]]:
    seats = range(len(scene.purses))
    electors = [0 for _ in seats]
    left = scene.open_electors + sum(scene.electors)
    contests = len(scene.open_states) + len(scene.elections)
    for sale in scene.elections:
        electors[sale.winner] += sale.state.electors
        left, contests = left - sale.state.electors, contests - 1
        needs = [(max(rivals(tuple(electors), s)) + left - electors[s]) // 2 + 1 for s in seats]
        leader = needs.index(min(needs))
        means = [_purse_after(sale, seat) + contests * MEAN_AWARD / len(seats) for seat in seats]
        out = [
            seat
            for seat in seats
            if needs[seat] >= ODDS * needs[leader]
            and (
                needs[seat] > left
                or means[leader] * needs[seat] >= ODDS * means[seat] * needs[leader]
            )
        ]
        yield list(seats) if len(out) == len(seats) - 1 else out


def _purse_after(sale: Election, seat: int) -> int:
    price = sale.bids[sale.winner]
    return sale.purses[seat] + (-price if seat == sale.winner else price * (seat == sale.host))
