"""Who plays in a tournament: a built-in name, or `file.py:Class`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from parlour.core.contest import Contest
from parlour.core.errors import BadInput
from parlour.core.text import listed

_LIBRARIES = (Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[1])


class BotFile(Struct, frozen=True):
    typed: str  # the file, as the command line gave it
    path: Path
    class_name: str
    # It and the files beside it, by path. They are read once, since a bot is loaded many times
    # in a tournament, and its writer may be at work on the next version all the while.
    sources: dict[str, bytes]

    def place(self, file: str, line: int) -> str | None:
        """A line in words, if it is in the bot's own code and not in a library's."""
        path, folder = Path(file), self.path.parent
        in_library = "site-packages" in path.parts or any(map(path.is_relative_to, _LIBRARIES))
        if path.parent == folder or (path.is_relative_to(folder) and not in_library):
            return f"{path.relative_to(folder)}, line {line}"
        return None


Entrant = str | BotFile  # a built-in player is its name


def read_entrant(typed: str, contest: Contest[Any]) -> Entrant:
    if typed.lower() in contest.built_in:
        return typed.lower()
    file, _, class_name = typed.rpartition(":")
    if not file.endswith(".py"):
        raise BadInput(f"{typed!r} is not file.py:Class, nor one of {listed(contest.built_in)}.")
    path = Path(file).expanduser().resolve()
    if not path.is_file():
        raise BadInput(f"There is no file {file}.")
    sources = {}
    for source in filter(Path.is_file, path.parent.glob("*.py")):
        with suppress(OSError):  # that matters only if it is imported, and is reported then
            sources[str(source)] = source.read_bytes()
    return BotFile(file, path, class_name, sources)
