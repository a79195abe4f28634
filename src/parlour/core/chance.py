"""Seeds. Each use of chance has its own, so nothing depends on what was drawn before it."""

import hashlib
from random import Random, SystemRandom

Seed = int | str
SOLO_SEEDS = 2**36  # few enough for a challenge's code to carry one


def fresh_seed() -> int:
    return SystemRandom().getrandbits(128)


def salted(seed: Seed) -> str:
    """The same luck, with 128 fresh bits that only `salt` goes by."""
    return f"{seed}/{fresh_seed()}"


def unsalted(seed: Seed) -> str:
    return str(seed).partition("/")[0]


def salt(seed: Seed) -> str:
    """128 bits for a seal, which must be hard to open even if the luck's own seed is short."""
    return hashlib.sha256(f"{seed}:salt".encode()).hexdigest()[:32]


def derive(seed: Seed, *purpose: object) -> int:
    """A 128-bit seed for one purpose, which tells nothing about the seed it came from."""
    digest = hashlib.sha256(":".join(map(str, (unsalted(seed), *purpose))).encode()).digest()
    return int.from_bytes(digest[:16])


def dice(seed: Seed, *purpose: object) -> Random:
    return Random(derive(seed, *purpose))
