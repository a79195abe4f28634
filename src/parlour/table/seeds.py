"""The seeds of new games. A lone player's is short, so that a challenge's code can carry it."""

from parlour.core.chance import SOLO_SEEDS, Seed, derive, fresh_seed, salted, unsalted

CASTS = 256


def first(people: int) -> Seed:
    return salted(fresh_seed() % SOLO_SEEDS) if people == 1 else fresh_seed()


def of_cast(seed: Seed) -> int:
    """The part of a seed that names the computers."""
    return int(unsalted(seed)) % CASTS


def following(seed: Seed, people: int, *, repeatable: bool) -> Seed:
    """For a rematch, with the same computers. It starts afresh unless it is to be repeatable,
    because the last game's seed can be exported once that game is over."""
    luck = derive(seed, "rematch") if repeatable else fresh_seed()
    if people > 1:
        return luck
    luck = luck % SOLO_SEEDS // CASTS * CASTS + of_cast(seed)
    return luck if repeatable else salted(luck)
