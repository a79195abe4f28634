"""Whole games between bots, with no table."""

from collections.abc import Callable, Sequence
from operator import index

from parlour.core.chance import fresh_seed
from parlour.core.errors import IllegalMove
from parlour.core.game import Move
from parlour.landslide.draws import draw
from parlour.landslide.game import Game, bid_range, start
from parlour.landslide.moves import Bid, Choose, Setup, check_length
from parlour.landslide.states import State
from parlour.landslide.views import Bot, View


def play(
    bots: Sequence[Bot], seed: int | None = None, census: int = 2020, length: str = "full"
) -> Game:
    """A finished game between the bots, seated in this order. The first player is drawn by lot."""
    seed = fresh_seed() if seed is None else seed

    def respond(game: Game, seat: int) -> Game:
        return game.play(ask(bots[seat], game.view(seat)))

    return play_out(start(Setup(len(bots), census, check_length(length))), seed, respond)


def play_out(game: Game, seed: int, respond: Callable[[Game, int], Game]) -> Game:
    """`respond` makes the move of a seat that is awaited."""
    while not game.over:
        turns = game.awaited
        for turn in turns:
            game = respond(game, turn.seat)
        if not turns:
            game = game.play(draw(game, seed))
    return game


def ask(bot: Bot, view: View) -> Move:
    """The bot's move, for a view in which it is awaited."""
    if view.choices:
        state = bot.choose(view)
        if not (isinstance(state, State) and state.code in (it.code for it in view.choices)):
            raise IllegalMove(f"choose returned {state!r:.80}, which is not one of view.choices.")
        return Choose(state.code)
    votes = bot.bid(view)
    if not hasattr(votes, "__index__"):  # numpy's integers have it, and floats do not
        raise IllegalMove(f"bid returned {votes!r:.80}, which is not an int.")
    if not 0 <= index(votes) <= view.purses[view.seat]:
        raise IllegalMove(f"bid returned {index(votes):,}. {bid_range(view.purses[view.seat])}")
    return Bid(view.seat, index(votes))
