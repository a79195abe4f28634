"""Landslide! in line mode."""

import textwrap
from collections.abc import Iterator

from msgspec.structs import replace

from parlour.core.players import Names
from parlour.core.text import pad, width
from parlour.landslide.moves import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.landslide.plan import Plan
from parlour.landslide.views import Scene
from parlour.ui.line.console import Console
from parlour.ui.line.questions import ask_names


class LandslideLines:
    blank_plan = Plan()

    def set_up(self, console: Console, plan: Plan) -> Plan:
        """Only how many of each, and the names (rule L1)."""
        people = console.count("How many people", 1, MOST_PLAYERS, 1)
        least, most = max(0, FEWEST_PLAYERS - people), MOST_PLAYERS - people
        computers = console.count("How many computers", least, most, least) if most else 0
        return replace(plan, names=ask_names(console, people, ()), computers=computers)

    def board(self, scene: Scene, names: Names) -> Iterator[str]:
        if scene.over:
            yield "Final scoreboard:"
        else:
            yield f"Scoreboard: {scene.needed} needed to win, {scene.open_electors} still open."
        columns = max(map(width, names))
        for seat, name in enumerate(names):
            totals = f"{scene.electors[seat]:3} electoral, {scene.purses[seat]:6,} popular votes"
            on_turn = seat == scene.host and not scene.over
            yield f"  {pad(name, columns)}  {totals}{' (on turn)' if on_turn else ''}"

    def present(self, scene: Scene, names: Names, news: list[str]) -> list[str]:
        if scene.over:
            return [*news[:-1], "", *self.board(scene, names), news[-1]]
        if scene.phase == "award":
            return ["", *news]
        if scene.phase == "choose":
            return ["", *self.board(scene, names), *news, *self.before_asking(scene)]
        return news

    def before_asking(self, scene: Scene) -> list[str]:
        """The region's open states (rule L5), with no state broken across lines."""
        if scene.phase != "choose":
            return []
        entries = (f"{n}. {state}".replace(" ", "_") for n, state in enumerate(scene.choices, 1))
        lines = textwrap.wrap("  ".join(entries), 77, break_on_hyphens=False)
        return [f"  {line.replace('_', ' ')}" for line in lines]

    def pauses(self, scene: Scene) -> bool:
        return scene.phase == "award"
