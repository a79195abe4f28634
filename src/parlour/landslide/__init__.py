"""Landslide!: win the presidency in sealed-bid auctions."""

from parlour.landslide.bot_games import play
from parlour.landslide.computers import computer
from parlour.landslide.game import Game
from parlour.landslide.states import State
from parlour.landslide.views import Bot, Election, View

__all__ = ["Bot", "Election", "Game", "State", "View", "computer", "play"]
