"""Every sentence of a party, and what is typed in one."""

from collections.abc import Iterator, Sequence

from parlour.core.errors import IllegalMove
from parlour.core.game import Event, Help, Move, Question, Turn
from parlour.core.players import Names, Player
from parlour.core.text import listed
from parlour.dits import wording
from parlour.dits.moves import MOST_TRIES, Guess
from parlour.dits.parsing import gives_up, read_number
from parlour.dits.party.game import PartyScene
from parlour.dits.views import Board


def question(scene: PartyScene, turn: Turn, names: Names) -> Question:
    # A party that outlives its room can be finished at one keyboard, where no board is private.
    own = [f"{guess} scored {score}." for guess, score in _own(scene)]
    return Question(
        f"{names[turn.seat]}, your guess (round {turn.number} of {MOST_TRIES})",
        " ".join([wording.number_form(scene.setup), wording.MEANING, *own]),
        secret=True,
    )


def read_move(scene: PartyScene, turn: Turn, typed: str) -> Move:
    if gives_up(typed):
        raise IllegalMove("The others are still playing: let the computer take your seat instead.")
    return Guess(turn.seat, read_number(typed, scene.setup.digits, scene.setup.zero))


def caution(scene: PartyScene, move: Move) -> str | None:
    return wording.waste(_own(scene), move.number, scene.setup) if isinstance(move, Guess) else None


def _own(scene: PartyScene) -> Board:
    return () if scene.seat is None else scene.boards[scene.seat] or ()


def scored(scene: PartyScene, names: Names, seat: int, round: int) -> str:
    board = scene.boards[seat]
    guess = f"{board[round - 1].guess} scores " if board else ""
    return f"{names[seat]}, round {round}: {guess}{scene.scores[seat][round - 1]}"


def news(
    before: PartyScene, after: PartyScene, players: Sequence[Player], help: Help
) -> Iterator[Event]:
    names = [player.name for player in players]
    if after.seal and not before.seal:
        yield Event("seal", None, "The referee has picked a number and sealed it. SHA-256:")
        yield Event("seal-hash", None, after.seal)
    for seat, name in enumerate(names):
        if after.guessed[seat] and not before.guessed[seat]:
            yield Event("guessed", seat, f"{name} has guessed.")
        elif after.scores[seat] != before.scores[seat]:
            yield Event("score", seat, scored(after, names, seat, before.round))
    if after.unsealed:
        yield Event("verdict", after.winner, verdict(after, names, help))
        lines = (f"The number was {after.number}.", *wording.seal_opening(after.unsealed))
        yield from (Event("unveiling", None, line) for line in lines)


def verdict(scene: PartyScene, names: Names, help: Help) -> str:
    if not scene.winners:
        return f"The game is called after {MOST_TRIES} rounds. Nobody wins."
    who = listed(wording.finder(seat, scene.round, names, help) for seat in scene.winners)
    return f"{who} {'share the win' if scene.winners[1:] else 'wins'} in round {scene.round}!"
