"""What the set-up of every game has in common."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from parlour.core.players import LEVEL_BLURBS, LEVELS, Level, default_names, read_name
from parlour.table.registry import GAMES
from parlour.ui.terminal.forms import Choice, Form, NameField

P = TypeVar("P", bound=Struct)


def merged(remembered: P, given: P | None) -> P:
    """The last set-up, changed by whatever the command line says."""
    return (
        replace(remembered, **{k: v for k, v in asdict(given).items() if v})
        if given
        else remembered
    )


def level_row(level: Level) -> Choice[Level]:
    return Choice("Level", {level: LEVEL_BLURBS[level] for level in LEVELS}, level)


class SetUp(Form):
    HEADING = "New game"
    GAME: str

    def __init__(self, given: Any, seed: int | None) -> None:
        super().__init__()
        self.given, self.seed = given, seed
        self.fields: list[NameField] = []

    def about(self) -> Iterable[str]:
        return (*self.ABOUT, *GAMES[self.GAME].rules)

    def name_rows(self, names: tuple[str, ...], most: int) -> list[NameField]:
        padded = (*names, *[""] * most)[:most]
        self.fields = [NameField(f"Name {n}", name) for n, name in enumerate(padded, 1)]
        return self.fields

    def seat(self, people: int) -> None:
        self.fields[0].label = "Your name" if people == 1 else "Name 1"
        for field, usual in zip(self.fields, default_names(people), strict=False):
            field.field.placeholder = usual
        for index, field in enumerate(self.fields):
            field.display = index < people

    def names(self) -> tuple[str, ...]:
        names: list[str] = []
        for row in (row for row in self.fields if row.display):
            names.append(read_name(row.field.value.strip() or row.field.placeholder, names))
        return tuple(names)

    def begin(self, plan: Any) -> None:
        plan.deal()  # refused here, it is not remembered
        # A name that was left blank stays blank, to suit however many play next time.
        typed = tuple(row.field.value.strip() for row in self.fields if row.display)
        self.parlour.prefer(**{self.GAME: replace(plan, names=typed)})
        self.parlour.start(plan, self.seed, instead=True)
