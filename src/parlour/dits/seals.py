"""The seal that shows that the computer never changes its number."""

import hashlib
import re

from parlour.core.errors import IllegalMove
from parlour.dits.moves import Seal, Setup
from parlour.dits.numbers import check_number


def check_seal(seal: Seal, setup: Setup) -> Seal:
    if not re.fullmatch("[0-9a-f]{32}", seal.salt):
        raise IllegalMove("A seal's salt is 32 hexadecimal digits.")
    check_number(seal.number, setup.digits, setup.zero)
    return seal


def sealed(unsealed: str) -> str:
    return hashlib.sha256(unsealed.encode()).hexdigest()
