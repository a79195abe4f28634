"""The front door."""

from collections.abc import Iterator
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center

from parlour.store import wording
from parlour.store.store import Listing
from parlour.table.new_game import NewGame
from parlour.table.registry import GAMES
from parlour.ui.terminal.drawing import Picture, centred
from parlour.ui.terminal.lettering import big
from parlour.ui.terminal.lists import Rows
from parlour.ui.terminal.page import Page
from parlour.ui.terminal.palette import Palette


class Item(NamedTuple):
    key: str
    place: str
    title: str
    blurb: str


CONTINUE = Item("c", "continue", "Continue", "")
ITEMS = (
    *(Item(spec.name[0], spec.name, spec.title, spec.blurb) for spec in GAMES.values()),
    Item("b", "browser", "Browser rooms", "play together on your phones"),
    Item("h", "history", "History", "resume, replay or review a game"),
    Item("s", "statistics", "Statistics", "wins, streaks and tries"),
    Item("r", "rules", "Rules", "how to play"),
    Item("o", "settings", "Settings", "theme, pace and flashing"),
)


class Logo(Picture):
    def draw(self) -> Iterator[Text]:
        palette, scale = self.palette, 3 if self.size.width > 110 and self.size.height > 11 else 2
        rows = big("PARLOUR", scale)
        stripes = [palette.seats[seat] for seat in (2, 5, 1, 4, 0)]
        for index, row in enumerate(rows):
            yield centred(Text(row, stripes[index * len(stripes) // len(rows)]), self.size.width)
        yield Text()
        motto = Text.assemble(
            ("○ ● ", palette.dit),
            ("two games of hidden information", palette.muted),
            (" ★ ★", palette.bad),
        )
        yield centred(motto, self.size.width)


class Menu(Page):
    BINDINGS = [
        Binding("enter", "enter", "Choose"),
        *(
            Binding(
                f"{item.key},{item.key.upper()}", f"go('{item.place}')", show=False, priority=True
            )
            for item in (CONTINUE, *ITEMS)
        ),
        Binding("q,Q,escape", "back", "Quit", key_display="Esc/q"),
    ]
    ABOUT = (
        "Press the letter beside an item, or use the arrow keys and Enter, or click.",
        "Every move is saved as you play, so you can leave a game at any time and continue it "
        "from here. With a screen reader, start Parlour with --plain.",
    )

    _unfinished: Listing | None = None

    def content(self) -> ComposeResult:
        yield Logo()
        self.rows = Rows(self._rows)
        self.rows.add_class("panel")
        yield Center(self.rows)

    def on_screen_resume(self) -> None:
        self._unfinished = self.parlour.store.to_continue()
        self.rows.picked = 0
        self.rows.styles.height = len(self._items) + 4
        self.rows.refresh()

    @property
    def _items(self) -> tuple[Item, ...]:
        if self._unfinished is None:
            return ITEMS
        blurb = f"{wording.what(self._unfinished)}, {wording.who(self._unfinished)}"
        return (CONTINUE._replace(blurb=blurb), *ITEMS)

    def _rows(self, palette: Palette, columns: int) -> list[Text]:
        return [
            Text.assemble(
                (f"{item.key.upper()}  ", f"bold {palette.accent}"),
                (f"{item.title:15}", "bold"),
                (item.blurb, palette.muted),
            )
            for item in self._items
        ]

    def action_enter(self) -> None:
        self.action_go(self._items[self.rows.picked].place)

    def action_go(self, place: str) -> None:
        if self.app.screen is not self:  # a second key, typed before the first took effect
            return
        if place == "continue":
            if self._unfinished:
                self.parlour.open_game(self._unfinished.id)
        elif place in GAMES:
            self.parlour.set_up(NewGame(place))
        else:
            self.parlour.visit(place)
