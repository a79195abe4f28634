"""A party in the room protocol."""

from collections.abc import Sequence

from parlour.core.game import Event
from parlour.core.players import Player
from parlour.core.spec import Json
from parlour.dits.moves import MOST_TRIES
from parlour.dits.party.game import PartyScene
from parlour.dits.wording import seal_check


def public(scene: PartyScene, players: Sequence[Player], news: Sequence[Event]) -> Json:
    boards = [
        [
            {"guess": board[row].guess if board else None, "dits": dits, "dats": dats}
            for row, (dits, dats) in enumerate(scores)
        ]
        for scores, board in zip(scene.scores, scene.boards, strict=True)
    ]
    return {
        "party": True,
        "guessers": list(range(len(players))),
        "most_tries": MOST_TRIES,
        "round": scene.round,
        "boards": boards,
        "sealed": scene.guessed,
        "number": scene.number,
        "seal": scene.seal,
        "seal_check": scene.unsealed and seal_check(scene.unsealed),
    }


def private(scene: PartyScene) -> Json:
    own = () if scene.seat is None else scene.boards[scene.seat] or ()
    return {"guesses": [attempt.guess for attempt in own], "pending": scene.pending}
