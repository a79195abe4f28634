"""Dits and Dats: crack a number whose digits all differ."""

from parlour.dits.bot_games import race, solve
from parlour.dits.coach.advice import Advice, advise
from parlour.dits.computers import computer
from parlour.dits.game import Game
from parlour.dits.numbers import Score, Try, candidates, score
from parlour.dits.views import Bot, View

__all__ = [
    "Advice",
    "Bot",
    "Game",
    "Score",
    "Try",
    "View",
    "advise",
    "candidates",
    "computer",
    "race",
    "score",
    "solve",
]
