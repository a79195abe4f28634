"""The 52 contests, and their electors after each census."""

import csv
from functools import cache
from pathlib import Path

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.text import listed

CENSUSES = (1980, 1990, 2000, 2010, 2020)
REGIONS = ("Northeast", "Midwest", "South", "West")

# A quick game has the largest states and a draw from the next largest. One of the largest is held
# for last, but never the very largest: that would leave nothing to play for but the fullest purse.
BATTLEGROUNDS = 12
ALWAYS, SOMETIMES, MAY_BE_LAST = slice(4), slice(4, 26), slice(1, 4)


class State(Struct, frozen=True):
    code: str
    name: str
    region: str
    electors: int

    def __str__(self) -> str:
        return f"{self.name} ({self.electors})"


def check_census(census: int) -> int:
    if census not in CENSUSES:
        raise BadInput(f"The maps are those of {listed(CENSUSES)}.")
    return int(census)


@cache
def states(census: int) -> tuple[State, ...]:
    """Every contest, largest first and then by name."""
    year = str(check_census(census))
    rows = csv.DictReader(Path(__file__).with_name("electors.csv").read_text("utf-8").splitlines())
    found = (State(row["code"], row["name"], row["region"], int(row[year])) for row in rows)
    return tuple(sorted(found, key=lambda state: (-state.electors, state.name)))
