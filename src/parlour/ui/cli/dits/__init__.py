"""The commands that only Dits and Dats has."""

from parlour.ui.cli.dits.prove import prove
from parlour.ui.cli.dits.puzzle import puzzle
from parlour.ui.cli.dits.solve import solve

COMMANDS = (puzzle, solve, prove)
