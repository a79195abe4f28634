"""The computer at each level."""

from parlour.core.chance import fresh_seed
from parlour.core.players import check_level
from parlour.dits.casual import SKILLS, Guesser
from parlour.dits.solver.expert import Expert
from parlour.dits.views import Bot


def computer(level: str, seed: int | None = None) -> Bot:
    """A guesser whose every guess follows from its seed and its view."""
    seed = fresh_seed() if seed is None else seed
    if check_level(level) == "expert":
        return Expert(seed)
    return Guesser(SKILLS[level], seed)
