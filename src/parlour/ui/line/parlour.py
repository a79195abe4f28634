"""An evening in line mode: the menu, set-up, games and rematches."""

import contextlib
from collections.abc import Iterator

from parlour.core.errors import ParlourError
from parlour.store import wording
from parlour.store.store import Store
from parlour.table.new_game import NewGame
from parlour.table.registry import GAMES
from parlour.table.table import Table
from parlour.ui.line.console import Console, Leave
from parlour.ui.line.play import LineGame
from parlour.ui.line.set_up import set_up


class LineParlour:
    def __init__(self, store: Store) -> None:
        self.store, self.console = store, Console()

    def menu(self) -> None:
        self.console.say("Parlour: two games of hidden information.")
        with contextlib.suppress(Leave):
            while True:
                options = dict(self._menu_options())
                choice = self.console.choose("Choose", options, next(iter(options)))
                try:
                    self._take(choice)
                except ParlourError as fault:
                    self.console.say(str(fault))
                self.console.say("")

    def start(self, wanted: NewGame) -> None:
        with contextlib.suppress(Leave):
            self._start(wanted if wanted.ready else set_up(self.console, wanted))

    def resume(self, table: Table) -> None:
        with contextlib.suppress(Leave):
            self._play(table)

    def _menu_options(self) -> Iterator[tuple[str, str]]:
        if unfinished := self.store.to_continue():
            yield "continue", f"{wording.what(unfinished)}, {wording.who(unfinished)}"
        yield from ((spec.name, f"{spec.title} - {spec.blurb}") for spec in GAMES.values())
        yield "history", "your latest games"
        yield "statistics", "wins, streaks and tries"
        yield "rules", "how to play"
        yield "quit", "leave"

    def _take(self, choice: str) -> None:
        if choice in GAMES:
            self._start(set_up(self.console, NewGame(choice), NewGame.offered(choice)))
        elif choice == "continue" and (unfinished := self.store.to_continue()):
            self._play(self.store.open(unfinished.id))
        elif choice == "history":
            self.console.say(*wording.history(self.store.games(wording.RECENT)))
        elif choice == "statistics":
            self.console.say(*wording.statistics(self.store.careers()))
        elif choice == "rules":
            for spec in GAMES.values():
                self.console.explain("", spec.title, *spec.rules)
        elif choice == "quit":
            raise Leave

    def _start(self, wanted: NewGame) -> None:
        self._play(Table.new(*wanted.deal(), recorder=self.store.recorder()))

    def _play(self, table: Table) -> None:
        while True:
            try:
                LineGame(table, self.console).play()
            except (Leave, KeyboardInterrupt):
                self.console.say("", wording.farewell(table))
                raise
            if not (self.console.interactive and self._wants_rematch(table)):
                return
            table = table.rematch(self.store.recorder())

    def _wants_rematch(self, table: Table) -> bool:
        options = {"yes": "a rematch", "no": "stop here", "review": "hear the coach on this game"}
        self.console.say("")
        while (choice := self.console.choose("Play again?", options, "no")) == "review":
            self.console.say(*table.spec.describe_review(table.review(), table.names), "")
        return choice == "yes"
