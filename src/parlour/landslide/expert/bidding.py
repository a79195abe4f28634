"""What each bid is worth: every possible sale, valued, and weighed by the rivals' likely bids."""

from typing import NamedTuple

import numpy as np

from parlour.landslide.expert import head_to_head
from parlour.landslide.expert.auctions import Array, Auctions, log_odds, logistic
from parlour.landslide.expert.habits import diary, styles
from parlour.landslide.expert.networks import Brain, DeepNetwork, DuelBook, Network
from parlour.landslide.expert.outlook import Standings, win_chances
from parlour.landslide.expert.reading import leanings
from parlour.landslide.expert.rivals import Forecast
from parlour.landslide.expert.slate import Slate

NO_HOPE = 1e-15
STEPS = 56  # in the ladder of bids that are tried
DUEL_KNOTS, CROWD_KNOTS = 12, 7  # prices that the network values; the rest are interpolated


class Appraisal(NamedTuple):
    """One seat's options in each auction."""

    bids: Array  # [auction, bid], rising
    worth: Array  # [buyer, auction, bid]: the seat's win chance after a sale at that price
    buyers: Array  # [buyer, auction, bid]: the chance that its top rival bids between this and next
    wins: Array  # [auction, bid]: the chance that the bid takes the state
    values: Array  # [auction, bid]: the seat's win chance with that bid, or -1 if over its ceiling

    @property
    def best(self) -> Array:
        """The best bid in each auction. A seat that cannot win bids 0, and plays no kingmaker."""
        best = self.bids[np.arange(len(self.bids)), self.values.argmax(1)]
        return np.asarray(best * (self.values.max(1) > NO_HOPE))


def ladder(auctions: Auctions, forecast: Forecast, jitter: Array) -> Array:
    """The bids worth trying. The jitter, from 0 to 1, keeps rivals from knowing the exact rungs."""
    highest = (auctions.ceiling if auctions.seats == 2 else auctions.purses).max(0)[:, None]
    steps = (np.arange(STEPS) + jitter[:, None]) / STEPS
    rungs = np.round(_price_at(steps, highest, auctions.market[:, None] / 2))
    edges = [0 * highest, auctions.purses.T, auctions.purses.T + 1, forecast.just_over()]
    return np.sort(np.minimum(np.concatenate([rungs, *edges], 1), highest + 1))


def sales(auctions: Auctions, prices: Array) -> tuple[Array, Array]:
    """Purses and electors [seat, auction, buyer and price], from prices [buyer, auction, price]."""
    seats = auctions.seats
    buying = np.eye(seats)[:, None, :, None]
    hosting = (auctions.place == 0)[:, :, None, None]
    gains = hosting * (1 - buying) - buying
    purses = auctions.purses[:, :, None, None] + gains * prices.swapaxes(0, 1)
    electors = auctions.electors[:, :, None, None] + buying * auctions.size[:, None, None]
    shape = (seats, len(auctions.size), -1)
    return purses.reshape(shape), electors.repeat(prices.shape[-1], -1).reshape(shape)


def expert_worth(
    brain: Brain, auctions: Auctions, habits: Array, later: Array, seat: Array, bids: Array
) -> Array:
    """What each sale is worth to a seat that plays on as the expert. `later` is by region."""
    if isinstance(brain.player, DeepNetwork):
        assert isinstance(brain.book, DuelBook)
        leaning = leanings(brain.book, diary(habits[None, 1 - seat, np.arange(len(seat))]))[0]
        return head_to_head.worth(brain.player, leaning, auctions, Slate.of(later), seat, bids)
    return learned_worth(brain.player, auctions, styles(habits), seat, seat, bids)


def learned_worth(
    network: Network, auctions: Auctions, styles: Array, seat: Array, expert: Array, bids: Array
) -> Array:
    """The seat's win chance if each buyer pays each bid, or its whole purse if that is less.

    It is indexed [..., buyer, auction, bid], for a `seat` that is indexed [..., auction].
    """
    seats, count = auctions.purses.shape
    knots = DUEL_KNOTS if seats == 2 else CROWD_KNOTS
    ceilings, scale = auctions.ceiling[..., None], auctions.market[:, None] / 2
    prices = _price_at(np.arange(knots) / (knots - 1), ceilings, scale)
    standings = Standings(
        *sales(auctions, prices), auctions.host + 1, auctions.remainder, styles, expert
    )
    chance = win_chances(network, standings)[seat, np.arange(count)]
    chance = chance.reshape(*chance.shape[:-1], seats, knots).swapaxes(-3, -2)
    odds = log_odds(chance).reshape(*seat.shape[:-1], -1)
    paid = np.minimum(bids, ceilings)
    along = np.log1p(paid / scale) / np.log1p(np.maximum(ceilings, 1) / scale) * (knots - 1)
    knot = np.minimum(along.astype(int), knots - 2) + knots * np.arange(seats * count).reshape(
        seats, count, 1
    )
    low, high = prices.ravel()[knot], prices.ravel()[knot + 1]
    part = (paid - low) / np.maximum(high - low, 1e-9)
    return logistic(odds[..., knot] + part * (odds[..., knot + 1] - odds[..., knot]))


def appraise(
    auctions: Auctions, forecast: Forecast, seat: Array, bids: Array, worth: Array
) -> Appraisal:
    each = np.arange(len(seat))
    takes_ties = auctions.place < auctions.place[seat, each]
    beaten = forecast.at_most(bids - takes_ties[..., None], auctions.ceiling)
    beaten[seat, each] = 1
    wins = beaten.prod(0)
    # Whatever chance of winning the next rung adds is the chance that the top rival bid lies in
    # between. The rivals share it by how much of their own forecast lies there.
    beaten_next, wins_next = _next_rung(beaten, 1), _next_rung(wins, 1)
    claims = np.maximum(beaten_next - beaten, 0) / (beaten_next + beaten + 1e-30)
    buyers = claims / (claims.sum(0) + 1e-30) * (wins_next - wins)
    outbid = (buyers * (worth + _next_rung(worth, worth[..., -1]))).sum(0) / 2
    values = wins * worth[seat, each] + outbid[:, ::-1].cumsum(1)[:, ::-1]
    allowed = bids <= auctions.ceiling[seat, each][:, None]
    return Appraisal(bids, worth, buyers, wins, np.where(allowed, values, -1))


def _price_at(steps: Array, top: Array, scale: Array) -> Array:
    """Prices from 0 to the top as steps go from 0 to 1, close together up to about the scale."""
    return np.asarray(scale * np.expm1(steps * np.log1p(top / scale)))


def _next_rung(values: Array, last: Array | float) -> Array:
    shifted = np.empty_like(values)
    shifted[..., :-1], shifted[..., -1] = values[..., 1:], last
    return shifted
