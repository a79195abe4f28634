"""Set-up questions that any game may ask."""

from functools import partial

from parlour.core.players import (
    LEVEL_BLURBS,
    WIDEST_NAME,
    Level,
    check_level,
    default_names,
    read_name,
)
from parlour.ui.line.console import Console


def ask_names(console: Console, people: int, given: tuple[str, ...]) -> tuple[str, ...]:
    names = list(given[:people])
    while len(names) < people:
        usual = default_names(people, names)[len(names)]
        prompt = "Your name" if people == 1 else f"Name of person {len(names) + 1}"
        how = f"Type a name of up to {WIDEST_NAME} characters. Enter alone takes {usual}."
        names.append(
            console.ask(f"{prompt} [{usual}]", partial(_name, usual, names), how, literal=True)
        )
    return tuple(names)


def _name(usual: str, taken: list[str], typed: str) -> str:
    return read_name(typed.strip() or usual, taken)


def ask_level(console: Console, usual: Level) -> Level:
    return check_level(console.choose("Level", LEVEL_BLURBS, usual))
