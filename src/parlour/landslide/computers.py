"""The computer at each level."""

from parlour.core.chance import dice, fresh_seed
from parlour.core.players import check_level
from parlour.landslide.casual import SKILLS, Candidate
from parlour.landslide.temperaments import CAST
from parlour.landslide.views import Bot


def computer(level: str, seed: int | None = None) -> Bot:
    """A bidder whose every move follows from its seed and its view."""
    return candidate(None, level, fresh_seed() if seed is None else seed)


def candidate(name: str | None, level: str, seed: int) -> Bot:
    """The computer with this name's temperament, or with one that its seed picks."""
    if check_level(level) == "expert":
        from parlour.landslide.expert.player import Expert  # loads numpy

        return Expert(seed)
    temperament = CAST.get(name or "") or dice(seed, "temperament").choice(list(CAST.values()))
    return Candidate(SKILLS[level], temperament, seed)
