from textual.app import ComposeResult

from parlour.landslide.moves import FEWEST_PLAYERS, MOST_PLAYERS
from parlour.landslide.plan import Plan
from parlour.landslide.states import CENSUSES
from parlour.ui.terminal.forms import Choice
from parlour.ui.terminal.set_up import SetUp, level_row, merged


class LandslideSetUp(SetUp):
    GAME = "landslide"
    BANNER = "LANDSLIDE!"

    def rows(self) -> ComposeResult:
        plan = merged(self.parlour.preferences.landslide, self.given)
        people = dict.fromkeys(range(1, MOST_PLAYERS + 1), "people at this keyboard")
        maps = {year: f"electors as shared out after the {year} census" for year in CENSUSES}
        self.people = Choice("People", people, len(plan.names))
        self.computers = Choice("Computers", {plan.computers or 0: ""}, plan.computers or 0)
        self.level = level_row(plan.level or "normal")
        self.census = Choice("Map", maps, plan.census or 2020)
        yield from (self.people, self.computers)
        yield from self.name_rows(plan.names, MOST_PLAYERS)
        yield from (self.level, self.census)

    def changed(self) -> None:
        people, computers = self.people.value, self.computers
        least, most = max(0, FEWEST_PLAYERS - people), MOST_PLAYERS - people
        computers.options = dict.fromkeys(range(least, most + 1), "each one makes it harder to win")
        computers.value = max(least, min(computers.value, most))
        self.level.display = computers.value > 0
        self.seat(people)

    def submit(self) -> None:
        self.begin(Plan(self.names(), self.computers.value, self.level.value, self.census.value))
