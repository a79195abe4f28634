"""Real two-player games, and the same positions as the solver holds them."""

from parlour.landslide.expert.head_to_head import Positions
from parlour.landslide.expert.slate import by_region
from parlour.landslide.sparring import SPARRING
from parlour.landslide.states import CENSUSES, REGIONS
from tests.landslide.expert.support import positions
from tools.landslide.duels import offers, slate_of


def real_game(seed, other="decent"):
    return positions([SPARRING["decent"](seed), SPARRING[other](seed + 1)], seed, CENSUSES[seed])


def turns(seed, other="decent"):
    ended = (game for game in real_game(seed, other) if game.phase in ("award", "result"))
    return list({game.turn: game for game in ended}.values())


def as_duel(game, host=None):
    """A real game as a host sees it: the next one, unless told. Seat 0 is the expert."""
    host = 1 - game.host if host is None else host
    purses = [purse + game.award * (seat == game.host) for seat, purse in enumerate(game.purses)]
    standing = purses[host], purses[1 - host], game.electors[host] - game.electors[1 - host]
    sizes = by_region(game.open_states)[0].astype(float)
    return Positions(*map(float, standing), host == 0, slate_of(sizes)), sizes


def offer_of(state, position, sizes):
    wanted = REGIONS.index(state.region), state.electors
    found = offers(position, sizes, wanted[0])
    (offer,) = (it for it in found if (it.region, it.size) == wanted)
    return offer
