from rich.text import Text
from textual.binding import Binding

from parlour.core.game import Turn
from parlour.core.text import tidy
from parlour.dits.moves import COMPUTER
from parlour.dits.numbers import DIGITS
from parlour.table.table import Table
from parlour.ui.terminal.dits.tableau import DitsTableau
from parlour.ui.terminal.drawing import Picture, button
from parlour.ui.terminal.play import GO_ON, Play

THINKING = 0.7  # seconds that a computer seems to take


class DitsPlay(Play):
    BINDINGS = [Binding("tab", "notepad", "Notepad", tooltip="Into the notepad, and out again")]
    ABOUT = (
        "The notepad is yours to mark. There, a digit's key marks it out, then in. The arrow keys "
        "and Space mark a slot: not here, then placed. Your marks show on your board. With the "
        "mouse, click a mark to change it, or a digit to type it.",
    )

    tableau: DitsTableau

    def __init__(self, table: Table) -> None:
        super().__init__(table, DitsTableau(table.names, table.scene()))

    async def before_step(self) -> None:
        if self.tableau.guesser is not None and self.entry.lines.empty():
            await self.nap(THINKING)

    async def present(self, news: list[str]) -> None:
        was, now = self.tableau.scene, self.table.scene()
        if now.seal and not was.seal:  # the caption stays with the seal, and the lot above them
            news = [*self.stage.news, " ".join(news)]
        self.show(news)
        self.on_typing()
        rewritten = any(
            a != b for a, b in zip(was.boards[COMPUTER], now.boards[COMPUTER], strict=False)
        )
        if rewritten and not self.table.awaited:
            self.stage.news = news
            await self.wait_for_key(GO_ON)

    async def finale(self) -> None:
        self.show([])

    def types_ahead(self, turn: Turn) -> bool:
        return turn.ask in ("pick", "guess") and self.table.scene().setup.mode in (
            "one-on-one",
            "passive",
        )

    def on_typing(self) -> None:
        digits = self.tableau.scene.setup.digits
        guessing = self.asking and self.asking[0].ask == "guess"
        typed = tidy(self.entry.text[: 3 * digits]) if guessing else ""
        draft = "".join(c for c in typed if c in DIGITS)[:digits]
        if draft != self.tableau.draft:
            self.tableau.draft = draft
            self._refresh_own_board()
        numeric = self.asking and self.asking[0].ask in ("pick", "guess")
        form = Text(f"{digits} different digits, then Enter ⏎", self.stage.palette.muted)
        self.stage.aside = button(form, "key", "enter") if numeric else None
        self.stage.refresh()

    def _refresh_own_board(self) -> None:
        for board in self.tableau.boards:
            if board.seat == self.tableau.guesser:
                board.refresh()

    def take_key(self, key: str) -> bool:
        notepad = self.tableau.notepad
        if not notepad.in_use:
            return False
        notepad.in_use = key != "enter"
        notepad.press(key)
        self.on_clicked()
        return True

    def on_clicked(self) -> None:
        self.tableau.query(Picture).refresh()  # a mark shows on the boards too

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "notepad":
            return self.tableau.notepad.display
        return super().check_action(action, parameters)

    def action_notepad(self) -> None:
        self.tableau.notepad.in_use = not self.tableau.notepad.in_use
        self.tableau.notepad.refresh()

    def action_back(self) -> None:
        if self.tableau.notepad.in_use and not self.table.over:
            self.action_notepad()
        else:
            super().action_back()
