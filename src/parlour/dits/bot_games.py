"""Whole games between bots, with no table."""

from collections.abc import Sequence

from parlour.core.errors import BadInput
from parlour.dits.game import Game
from parlour.dits.moves import COMPUTER, PERSON, Guess, Pick, Setup
from parlour.dits.numbers import Try, check_number
from parlour.dits.views import Bot


def solve(bot: Bot, secret: str) -> tuple[Try, ...]:
    """The bot's tries at the secret, 15 at most."""
    game = Game(Setup("active", len(check_number(secret)))).play(Pick(PERSON, secret))
    return _play_out(game, (bot, bot)).boards[COMPUTER]


def race(bots: Sequence[Bot], secrets: Sequence[str]) -> Game:
    """Each bot guesses the other's secret. Seat 0 starts."""
    if len(bots) != 2 or len(secrets) != 2:
        raise BadInput("A race takes two bots and their two secrets.")
    game = Game(Setup("two-player", len(check_number(secrets[0])), starter=0))
    return _play_out(game.play(Pick(0, secrets[0])).play(Pick(1, secrets[1])), bots)


def _play_out(game: Game, bots: Sequence[Bot]) -> Game:
    while not game.over:
        seat = game.awaited[0].seat
        game = game.play(Guess(seat, bots[seat].guess(game.view(seat))))
    return game
