"""Dits and Dats in the room protocol. docs/protocol.md is the reference."""

from collections.abc import Sequence

from parlour.core.game import Event
from parlour.core.players import Player
from parlour.core.spec import Json
from parlour.dits import wording
from parlour.dits.moves import MOST_TRIES
from parlour.dits.options import MODE
from parlour.dits.views import Board, Scene


def hello() -> Json:
    return {"modes": {choice.value: choice.help for choice in MODE.keyboard_choices}}


def rows(board: Board) -> list[Json]:
    return [{"guess": guess, "dits": score.dits, "dats": score.dats} for guess, score in board]


def public(scene: Scene, players: Sequence[Player], news: Sequence[Event]) -> Json:
    return {
        "guessers": scene.setup.guessers,
        "most_tries": MOST_TRIES,
        "boards": [rows(board) for board in scene.boards],
        "unscored": scene.unscored,
        "slips": [event.text for event in news if event.kind == "slip"],
        "picked": scene.picked,
        "numbers": scene.numbers,
        "seal": scene.seal,
        "seal_check": scene.unsealed and wording.seal_check(scene.unsealed),
    }


def private(scene: Scene) -> Json:
    return {"secret": None if scene.seat is None else scene.numbers[scene.seat]}
