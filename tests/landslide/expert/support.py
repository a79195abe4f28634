"""Games and positions for the tests of the expert and the coach."""

from functools import cache

from msgspec.structs import replace

from parlour import landslide
from parlour.landslide.bot_games import ask
from parlour.landslide.draws import draw
from parlour.landslide.game import start
from parlour.landslide.moves import Setup
from parlour.landslide.states import states
from parlour.landslide.views import Election

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Fay")
STATE = {state.code: state for state in states(2020)}


def positions(bots, seed=1, census=2020):
    """The game at the start and after each move."""
    games = [start(Setup(len(bots), census))]
    while not (game := games[-1]).over:
        turns = game.awaited
        move = ask(bots[turns[0].seat], game.view(turns[0].seat)) if turns else draw(game, seed)
        games.append(game.play(move))
    return games


@cache
def game_between(*levels, seed=1, census=2020):
    bots = [landslide.computer(level, seat) for seat, level in enumerate(levels)]
    return positions(bots, seed, census)


def late_auction(purses, electors, codes, host=0):
    """Bids are open for the first of these states, and no others are left."""
    left = tuple(sorted((STATE[code] for code in codes), key=lambda state: -state.electors))
    nothing = (0,) * len(purses)  # bids from empty purses, which tell nothing of anyone's habits
    gone = [state for state in STATE.values() if state not in left]
    return replace(
        start(Setup(len(purses))),
        purses=purses,
        electors=electors,
        open_states=left,
        open_electors=sum(state.electors for state in left),
        phase="bid",
        turn=80,
        host=host,
        region=STATE[codes[0]].region,
        state=STATE[codes[0]],
        bids=(None,) * len(purses),
        elections=tuple(Election(0, state, nothing, 0, nothing) for state in gone),
    )
