"""What can be chosen before a game of Landslide!"""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.core.options import Choice, Option, Seats, Values, level_option
from parlour.landslide.moves import FEWEST_PLAYERS, MOST_PLAYERS, Setup
from parlour.landslide.states import BATTLEGROUNDS, CENSUSES

# Set-up asks only for the players (rule L1), so line mode leaves these to the flags.
OPTIONS = (
    Option(
        "length",
        "Length",
        "How many states are in play.",
        (
            Choice("quick", "quick", f"{BATTLEGROUNDS} battleground states, in five minutes"),
            Choice("full", "full", "all 52 contests, as in the original"),
        ),
        "full",
        asked=False,
    ),
    level_option(asked=False),
    Option(
        "census",
        "Map",
        "The census that shares out the electors.",
        tuple(Choice(year, str(year)) for year in CENSUSES),
        2020,
        asked=False,
    ),
    Option(
        "tempo",
        "Tempo",
        "Whether awards and results wait for a key. A quick game is brisk unless you say.",
        (
            Choice("brisk", "brisk", "awards and results go on by themselves"),
            Choice("steady", "steady", "each waits for a key; in a browser, awards stay longer"),
        ),
        "steady",
        defaults_when=(({"length": ("quick",)}, "brisk"),),
        asked=False,
    ),
)
OFFERS: Mapping[str, Values] = {
    "alone": {"length": "quick", "computers": 3},
    "friends": {"length": "quick"},
}


def seats(options: Values) -> Seats:
    return Seats(range(1, MOST_PLAYERS + 1), range(FEWEST_PLAYERS, MOST_PLAYERS + 1))


def set_up(options: Values, players: int) -> Setup:
    usual = Setup(players, options["census"], options["length"])
    brisk = options["tempo"] == "brisk"
    return usual if brisk == usual.brisk else replace(usual, tempo=options["tempo"])
