"""The boards, the notepad and, at the end, the numbers."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from parlour.core.players import Names
from parlour.core.text import count
from parlour.dits import wording
from parlour.dits.moves import COMPUTER, PERSON
from parlour.dits.views import Scene
from parlour.ui.terminal.dits.board import Board, Legend
from parlour.ui.terminal.dits.notepad import Notepad, Notes
from parlour.ui.terminal.drawing import Picture, centred
from parlour.ui.terminal.lettering import big
from parlour.ui.terminal.tableau import Tableau


class Numbers(Picture):
    def __init__(self, tableau: "DitsTableau") -> None:
        super().__init__(classes="panel")
        self.border_title = "The numbers"
        self.tableau = tableau

    def draw(self) -> Iterator[Text]:
        scene, columns = self.tableau.scene, self.size.width
        for seat, number in enumerate(scene.numbers):
            if number:
                colour = self.palette.seats[seat]
                rows = big(number, 2 if columns >= 8 * len(number) - 2 else 1)
                for line in ("", f"{self.tableau.names[seat]}'s", "", *rows, ""):
                    yield centred(Text(line, colour), columns)


class DitsTableau(Tableau):
    scene: Scene

    def __init__(self, names: Names, scene: Scene) -> None:
        super().__init__(names, scene)
        self.boards = [Board(self, seat) for seat in scene.setup.guessers]
        self.notes = (Notes(), Notes())
        self.notepad, self.numbers = Notepad(scene.setup.digits), Numbers(self)
        self.notepad.notes = self.notes[scene.setup.guessers[0]]
        self.numbers.display = False
        self.draft = ""  # the digits of the guess being typed

    @property
    def guesser(self) -> int | None:
        if self.scene.unscored:
            return COMPUTER
        return next((turn.seat for turn in self.scene.awaited if turn.ask == "guess"), None)

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield from self.boards
            if len(self.boards) == 1:
                yield Legend()
            yield self.notepad
            yield self.numbers
        yield self.stage

    def show(self, scene: Scene, news: Sequence[str]) -> None:
        self.scene, stage = scene, self.stage
        self.notepad.display = not scene.over and PERSON in scene.setup.guessers
        self.numbers.display = scene.over
        if scene.setup.mode == "two-player" and self.guesser is not None:
            self.notepad.notes = self.notes[self.guesser]
            self.notepad.border_title = Text(f"{self.names[self.guesser]}'s notes")
        for board in self.boards:
            self._frame(board)
        stage.news_seat = scene.winner
        if scene.over:
            stage.news = list(self._ending())
        elif self.guesser == PERSON and not scene.boards[PERSON]:
            stage.news = [*news, wording.MEANING]
        else:
            stage.news = news
        stage.border_title = Text(" · ".join(self._heading()))
        self.query(Picture).refresh()

    def _heading(self) -> Iterator[str]:
        scene = self.scene
        yield f"Dits and Dats: {wording.label(scene.setup)}"
        if scene.seat == PERSON and scene.numbers[PERSON] and not scene.over:
            yield f"your number {scene.numbers[PERSON]}"
        elif scene.setup.race and scene.starter is not None and not any(scene.boards):
            yield f"{self.names[scene.starter]} starts"
        if scene.seal:
            yield f"seal {scene.seal[:12]}…"

    def _frame(self, board: Board) -> None:
        scene, seat = self.scene, board.seat
        mark = "★ " if scene.winner == seat else "▶ " if self.guesser == seat else ""
        board.border_title = Text(mark + self.names[seat], f"bold {board.palette.seats[seat]}")
        left = f"{count(scene.tries_left(seat), 'try', 'tries')} left"
        board.border_subtitle = "found it!" if scene.has_hit(seat) else left

    def _ending(self) -> Iterator[str]:
        yield wording.verdict(self.scene, self.names)
        if self.scene.unsealed:
            yield f"The seal opens: {wording.seal_check(self.scene.unsealed)}"
            yield f"prints {self.scene.seal}"
