"""Dits and Dats in line mode."""

from collections.abc import Iterator

from msgspec.structs import replace

from parlour.core.players import Names
from parlour.core.text import count
from parlour.dits import wording
from parlour.dits.moves import MODES, Setup
from parlour.dits.plan import Plan, people_in, usual_level
from parlour.dits.views import Scene
from parlour.ui.line.console import Console
from parlour.ui.line.questions import ask_level, ask_names


class DitsLines:
    blank_plan = Plan()

    def set_up(self, console: Console, plan: Plan) -> Plan:
        blurbs = {str(mode): wording.MODE_BLURBS[mode] for mode in MODES}
        chosen = console.choose("Mode", blurbs, "one-on-one")
        mode = next(mode for mode in MODES if mode == chosen)
        names = ask_names(console, people_in(mode), plan.names)
        level = plan.level
        if level is None and mode in ("one-on-one", "active"):
            level = ask_level(console, usual_level(mode))
        digits = plan.digits or console.count("Digits", 3, 5, 4)
        equal_turns = Setup(mode).race and (
            plan.equal_turns
            or console.confirm(
                "Equal turns, with a last reply for the second player?", wording.EQUAL_TURNS
            )
        )
        in_my_head = mode == "active" and console.confirm(
            "Keep your number in your head, and type the scores?", wording.IN_MY_HEAD
        )
        options = {"digits": digits, "equal_turns": equal_turns, "in_my_head": in_my_head}
        return replace(plan, mode=mode, names=names, level=level, **options)

    def board(self, scene: Scene, names: Names) -> Iterator[str]:
        if scene.seat is not None and scene.numbers[scene.seat]:
            yield f"Your number is {scene.numbers[scene.seat]}."
        for seat in scene.setup.guessers:
            board = scene.boards[seat]
            yield from (wording.scored(names[seat], row + 1, board) for row in range(len(board)))
            if not scene.over:
                yield f"{names[seat]} has {count(scene.tries_left(seat), 'try', 'tries')} left."

    def present(self, scene: Scene, names: Names, news: list[str]) -> list[str]:
        return news

    def before_asking(self, scene: Scene) -> list[str]:
        return []

    def pauses(self, scene: Scene) -> bool:
        return False
