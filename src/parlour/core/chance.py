"""Seeds. Each use of chance has its own, so nothing depends on what was drawn before it."""

import hashlib
from random import Random, SystemRandom

Seed = int | str


def fresh_seed() -> int:
    return SystemRandom().getrandbits(128)


def derive(seed: Seed, *purpose: object) -> int:
    """A 128-bit seed for one purpose, which tells nothing about the seed it came from."""
    digest = hashlib.sha256(":".join(map(str, (seed, *purpose))).encode()).digest()
    return int.from_bytes(digest[:16])


def dice(seed: Seed, *purpose: object) -> Random:
    return Random(derive(seed, *purpose))
