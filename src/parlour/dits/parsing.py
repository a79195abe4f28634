"""What a person types in Dits and Dats: numbers, scores, and the mending of a row."""

import re

from parlour.core.errors import BadInput
from parlour.core.game import Move, Turn
from parlour.core.text import tidy
from parlour.dits.moves import GiveUp, Guess, Mark, Pick, Tell
from parlour.dits.numbers import Zero, check_number
from parlour.dits.scores import GAP, read_score
from parlour.dits.views import Scene

MENDING = ("mend", "row")  # how the mending of a row begins


def read_number(
    typed: str, digits: int | None, zero: Zero = "anywhere", *, discreet: bool = False
) -> str:
    number = re.sub(rf"(?<=\d){GAP}+(?=\d)", "", tidy(typed))
    return check_number(number, digits, zero, discreet=discreet)


def split_mending(typed: str) -> tuple[int, str]:
    """The row, and the text of its new score."""
    mend = re.fullmatch(r"(?:mend |row |mend row )(\d\d?)[ :=,]+(.*)", tidy(typed))
    if not mend:
        raise BadInput("To mend a row, give it and its DITS and DATS, such as: row 2 1 1")
    return int(mend[1]), mend[2]


def gives_up(typed: str) -> bool:
    return re.fullmatch(r"(i )?give[ -]?up[.!]?|resign", tidy(typed)) is not None


def read_move(scene: Scene, turn: Turn, typed: str) -> Move:
    digits, zero = scene.setup.digits, scene.setup.zero
    if gives_up(typed):
        if turn.ask != "guess":
            raise BadInput("You can give up when it is your turn to guess.")
        return GiveUp(turn.seat)
    if turn.ask == "guess":
        return Guess(turn.seat, read_number(typed, digits, zero))
    if turn.ask == "pick":
        discreet = scene.setup.mode == "two-player"
        return Pick(turn.seat, read_number(typed, digits, zero, discreet=discreet))
    text = tidy(typed)
    if text.startswith(MENDING):
        row, score = split_mending(text)
        return Mark(row, *read_score(score, digits))
    if text.startswith("tell"):
        return Tell(read_number(text.removeprefix("tell"), digits, zero))
    if turn.ask == "score":
        return Mark(turn.number, *read_score(text, digits))
    if turn.ask == "mend" and re.fullmatch(rf"\d\d?({GAP}+\d){{1,2}}", text):
        raise BadInput("To mend a row type, say, row 2 1 1; or type your number without gaps.")
    return Tell(read_number(text, digits, zero))
