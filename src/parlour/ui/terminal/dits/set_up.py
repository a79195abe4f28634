from textual.app import ComposeResult

from parlour.dits import wording
from parlour.dits.moves import Setup
from parlour.dits.numbers import LENGTHS, all_numbers
from parlour.dits.plan import Plan, people_in, usual_level
from parlour.ui.terminal.forms import Choice
from parlour.ui.terminal.set_up import SetUp, level_row, merged

EQUAL_TURNS = {False: "the first to hit wins", True: wording.EQUAL_TURNS}
IN_MY_HEAD = {False: "you type your number, and the referee scores", True: wording.IN_MY_HEAD}


class DitsSetUp(SetUp):
    GAME = "dits"
    BANNER = "DITS & DATS"

    def rows(self) -> ComposeResult:
        plan = merged(self.parlour.preferences.dits, self.given)
        lengths = {digits: f"{len(all_numbers(digits)):,} possible numbers" for digits in LENGTHS}
        self.mode = Choice("Mode", wording.MODE_BLURBS, plan.mode or "one-on-one")
        self.level = level_row(plan.level or usual_level(self.mode.value))
        self.digits = Choice("Digits", lengths, plan.digits or 4)
        self.equal_turns = Choice("Equal turns", EQUAL_TURNS, plan.equal_turns)
        self.in_my_head = Choice("In my head", IN_MY_HEAD, plan.in_my_head)
        self._usual = usual_level(self.mode.value)
        yield self.mode
        yield from self.name_rows(plan.names, 2)
        yield from (self.level, self.digits, self.equal_turns, self.in_my_head)

    def changed(self) -> None:
        mode = self.mode.value
        self.seat(people_in(mode))
        self.level.display = mode in ("one-on-one", "active")
        self.equal_turns.display = Setup(mode).race
        self.in_my_head.display = mode == "active"
        if self.level.value == self._usual:  # a level that nobody chose follows the mode
            self.level.value = usual_level(mode)
        self._usual = usual_level(mode)

    def submit(self) -> None:
        plan = Plan(
            self.mode.value,
            self.names(),
            self.level.value,
            self.digits.value,
            equal_turns=self.equal_turns.display and self.equal_turns.value,
            in_my_head=self.in_my_head.display and self.in_my_head.value,
        )
        self.begin(plan)
