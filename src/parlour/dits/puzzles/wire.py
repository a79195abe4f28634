"""A puzzle in the room protocol."""

from collections.abc import Sequence

from parlour.core.game import Event
from parlour.core.players import Player
from parlour.core.spec import Json
from parlour.dits.moves import MOST_TRIES
from parlour.dits.puzzles.game import PuzzleScene
from parlour.dits.puzzles.wording import breach
from parlour.dits.wire import rows


def public(scene: PuzzleScene, players: Sequence[Player], news: Sequence[Event]) -> Json:
    return {
        "puzzle": scene.setup.grade,
        "most_tries": MOST_TRIES,
        "clues": rows(scene.clues),
        "answers": [_answer(scene, answer) for answer in scene.answers],
        "number": scene.number,
    }


def _answer(scene: PuzzleScene, answer: str) -> Json:
    breaks = scene.broken_by(answer)
    return {"guess": answer, "breaks": breaks, "breach": breach(scene, answer) if breaks else None}


def private(scene: PuzzleScene) -> Json:
    return {}
