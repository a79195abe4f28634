"""What a person types in Dits and Dats: numbers, scores, and the mending of a row."""

import re

from parlour.core.errors import BadInput
from parlour.core.game import Move, Turn
from parlour.core.text import tidy
from parlour.dits.moves import Guess, Mark, Pick, Tell
from parlour.dits.numbers import Score, check_number, check_score
from parlour.dits.views import Scene

MENDING = ("mend", "row")  # how the mending of a row begins

# Among the dashes is the long-vowel mark, which is what the minus key gives in Japanese input.
_GAP = r"[ ,./\-\u2010-\u2015\u2212\u3001\u30fc]"


def read_number(typed: str, digits: int | None, *, discreet: bool = False) -> str:
    number = re.sub(rf"(?<=\d){_GAP}+(?=\d)", "", tidy(typed))
    return check_number(number, digits, discreet=discreet)


def read_score(typed: str, digits: int) -> Score:
    """`2 1`, `2,1` and `21` are DITS then DATS; with the words, either order will do."""
    text = tidy(typed)
    if text in ("0", "none", "nothing"):
        return Score(0, 0)
    if bare := re.fullmatch(rf"(\d){_GAP}*(\d)", text):
        return check_score(int(bare[1]), int(bare[2]), digits)
    if named := re.fullmatch(r"(\d) ?(dit|dat)s?(?:(?:[ ,]|and)*(\d) ?(?!\2)(dit|dat)s?)?", text):
        counts = {named[2]: int(named[1]), named[4]: int(named[3] or 0)}
        return check_score(counts.get("dit", 0), counts.get("dat", 0), digits)
    raise BadInput("A score is the DITS and then the DATS, such as 2 1.")


def read_mending(typed: str, digits: int) -> Mark:
    mend = re.fullmatch(r"(?:mend |row |mend row )(\d\d?)[ :=,]+(.*)", tidy(typed))
    if not mend:
        raise BadInput("To mend a row, give it and its DITS and DATS, such as: row 2 1 1")
    return Mark(int(mend[1]), *read_score(mend[2], digits))


def read_move(scene: Scene, turn: Turn, typed: str) -> Move:
    digits = scene.setup.digits
    if turn.ask == "guess":
        return Guess(turn.seat, read_number(typed, digits))
    if turn.ask == "pick":
        discreet = scene.setup.mode == "two-player"
        return Pick(turn.seat, read_number(typed, digits, discreet=discreet))
    text = tidy(typed)
    if text.startswith(MENDING):
        return read_mending(text, digits)
    if text.startswith("tell"):
        return Tell(read_number(text.removeprefix("tell"), digits))
    if turn.ask == "score":
        return Mark(turn.number, *read_score(text, digits))
    if turn.ask == "mend" and re.fullmatch(rf"\d\d?({_GAP}+\d){{1,2}}", text):
        raise BadInput("To mend a row type, say, row 2 1 1; or type your number without gaps.")
    return Tell(read_number(text, digits))
