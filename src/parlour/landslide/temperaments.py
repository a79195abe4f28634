"""The computer candidates: a name each, and a leaning that a watchful rival can learn."""

from collections.abc import Callable
from math import log

from msgspec import Struct

from parlour.core.chance import Seed, derive
from parlour.core.players import Names, name_key
from parlour.landslide.prices import on_offer, open_electors, relative_size, rivals
from parlour.landslide.views import View


class Temperament(Struct, frozen=True):
    habit: str
    keenness: Callable[[View], float]  # for the state on offer: -1 cool, 0 usual, 1 eager


def _early(view: View) -> float:
    won, still_open = sum(view.electors), open_electors(view)
    return (still_open - won) / (still_open + won)


def _big(view: View) -> float:
    return max(-1.0, min(1.0, 2 * log(relative_size(view))))


def _behind(view: View) -> float:
    return 0.5 if view.electors[view.seat] < max(rivals(view.electors, view.seat)) else -0.5


def _stung(view: View) -> float:
    return -0.6 if view.elections and view.elections[-1].winner == view.seat else 0.4


def _fond_of(region: str) -> Callable[[View], float]:
    return lambda view: 1.0 if on_offer(view).region == region else -0.3


CAST = {
    "Axle": Temperament("fights hardest from behind", _behind),
    "Dynamo": Temperament("comes out spending", _early),
    "Flint": Temperament("saves for the finish", lambda view: -_early(view)),
    "Gizmo": Temperament("cannot resist a big state", _big),
    "Ledger": Temperament("keeps an even hand", lambda view: 0.0),
    "Nimbus": Temperament("dreams of the West", _fond_of("West")),
    "Quill": Temperament("collects small states", lambda view: -_big(view)),
    "Rivet": Temperament("hates to lose twice running", _stung),
    "Tinsel": Temperament("is sweet on the South", _fond_of("South")),
}


def next_candidate(taken: Names, seed: Seed) -> str:
    """A name not yet at the table. All who share a seed meet the cast in the same order."""
    keys = [name_key(name) for name in taken]
    free = (name for name in CAST if name_key(name) not in keys)
    return min(free, key=lambda name: derive(seed, "cast", name))
