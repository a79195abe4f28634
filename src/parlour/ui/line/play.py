"""One game in line mode, from wherever it stands to its end."""

from parlour.core.errors import BadInput, IllegalMove, ParlourError
from parlour.core.game import Question
from parlour.table.table import HINT_IS_PUBLIC, Stale, Table
from parlour.ui.line.console import ESCAPE, Console, Leave, command
from parlour.ui.line.games import LINES

GO_ON = Question("Press Enter to go on", "An award is the whole turn.")


class LineGame:
    def __init__(self, table: Table, console: Console) -> None:
        self.table, self.console = table, console
        self.lines = LINES[table.spec.name]

    def play(self) -> None:
        table = self.table
        heading = f"{table.spec.title} ({table.spec.label(table.record.setup)})"
        self.console.say(f"{heading}. Type help at any prompt.")
        if table.record.moves:
            self._catch_up()
        else:
            self.console.explain(table.spec.in_brief)
        while not table.over:
            try:
                self._advance()
            except Stale as stale:
                self.console.say(str(stale))
                self._catch_up()
            except ParlourError as refusal:
                if table.due and not self._paused:
                    raise  # nobody typed anything, so asking again would not help
                self.console.say(str(refusal))

    @property
    def _paused(self) -> bool:
        return bool(self.table.people) and self.lines.pauses(self.table.scene())

    def _advance(self) -> None:
        table = self.table
        if self._paused:
            seat = table.people[0] if len(table.people) == 1 else None
            if not self._obey(self.console.read_line(GO_ON.prompt), seat, GO_ON):
                self._tell(table.step())
        elif table.due:
            self._tell(table.step())
        else:
            self._ask(table.awaited[0].seat)

    def _ask(self, seat: int) -> None:
        table, console = self.table, self.console
        question = table.question(seat)
        unseen = question.secret and len(table.people) > 1
        typed = console.read_line(question.prompt, unseen=unseen)
        if self._obey(typed, seat, question):
            return
        if question.twice and console.interactive:
            move = table.read(seat, typed)
            typed = console.read_line("Once more", unseen=unseen)
            if self._obey(typed, seat, question):
                return
            if table.read(seat, typed) != move:
                raise BadInput("The two did not match. Start again.")
        self._tell(table.answer(seat, typed))

    def _obey(self, typed: str, seat: int | None, question: Question) -> bool:
        """Carry out the answer if it is a command."""
        table, console = self.table, self.console
        word = command(typed)
        if word == ESCAPE and not question.escapable:
            raise IllegalMove("Esc does not leave at a bid. Type quit to save and leave.")
        if word in ("quit", ESCAPE):
            raise Leave
        if word == "help":
            console.explain(question.help)
            console.say(*self._commands())
        elif word == "rules":
            console.explain(*table.spec.rules)
        elif word == "board":
            self._show_board()
        elif word == "hint":
            if seat is None or not table.awaited:
                raise IllegalMove("Ask for a hint on your own move.")
            public = question.secret and len(table.people) > 1 and console.interactive
            if not public or console.confirm(
                f"{HINT_IS_PUBLIC} Show it?", "Others could look away."
            ):
                hint = table.hint(seat)
                console.explain(
                    f"{hint} Ask again for more." if table.has_more_hints(seat) else hint
                )
        elif word == "computer":
            self._hand_over(seat)
        else:
            return False
        return True

    def _commands(self) -> list[str]:
        commands = {
            "board": "show how the game stands",
            "hint": "ask the coach; games with hints are counted apart",
            "rules": "how to play",
            "computer": "give up, and let the computer play your seat",
            "quit": "leave; every move is saved",
        }
        table = self.table
        if not table.spec.can_hand_over(table.record.setup):
            del commands["computer"]
        if not any(turn.ask in table.spec.coached for turn in table.awaited):
            del commands["hint"]
        return [f"  {word}: {meaning}" for word, meaning in commands.items()]

    def _hand_over(self, seat: int | None) -> None:
        if seat is None:
            raise IllegalMove("Type that at your own prompt.")
        prompt = f"Hand {self.table.names[seat]}'s seat to the computer?"
        meaning = "The computer plays it for the rest of the game."
        if not self.console.interactive or self.console.confirm(prompt, meaning):
            self.console.say(*self.table.hand_over(seat))

    def _tell(self, news: list[str]) -> None:
        self.console.say(*self.lines.present(self.table.scene(), self.table.names, news))

    def _show_board(self) -> None:
        scene = self.table.shared_scene()
        self.console.say(
            *self.lines.board(scene, self.table.names), *self.lines.before_asking(scene)
        )

    def _catch_up(self) -> None:
        scene, names = self.table.shared_scene(), self.table.names
        board = list(self.lines.board(scene, names))
        latest = [moment.news for moment in self.table.history() if moment.news][-1:]
        fresh = [line for news in latest for line in news if line not in board]
        self.console.say(*board, *fresh, *self.lines.before_asking(scene))
