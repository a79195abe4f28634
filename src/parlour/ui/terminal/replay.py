"""Stepping through a finished game."""

from textual.app import ComposeResult
from textual.binding import Binding

from parlour.table.table import Table
from parlour.ui.terminal.board import Board
from parlour.ui.terminal.page import Page


class Replay(Page):
    BINDINGS = [
        Binding("left", "step(-1)", "Previous", key_display="←", priority=True),
        Binding("right,space,enter", "step(1)", "Next", key_display="→", priority=True),
        Binding("pageup", "step(-10)", show=False, priority=True),
        Binding("pagedown", "step(10)", show=False, priority=True),
        Binding("home", "step(-9999)", "Start", priority=True),
        Binding("end", "step(9999)", "End", priority=True),
        Binding("v,V", "review", "Review", tooltip="Hear the coach on this game"),
    ]
    ABOUT = ("The game as an onlooker saw it. Page Up and Page Down go ten steps at a time.",)
    AUTO_FOCUS = ""

    def __init__(self, table: Table, board: Board) -> None:
        super().__init__()
        self.table, self.board = table, board
        self.moments = [moment for moment in table.history() if moment.news]
        self.index = 0

    def content(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self.action_step(0)

    def on_click(self) -> None:
        self.action_step(1)

    def action_step(self, by: int) -> None:
        self.index = max(0, min(self.index + by, len(self.moments) - 1))
        self.board.recall(self.moments[: self.index + 1])
        self.board.panel.cue = f"Replay: step {self.index + 1} of {len(self.moments)}"
        self.board.show(*self.moments[self.index])

    def action_review(self) -> None:
        self.parlour.review(self.table)
