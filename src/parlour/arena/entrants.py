"""Who plays in a tournament: a built-in name, or `file.py:Class`."""

import importlib.util
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from inspect import getmembers, isclass
from pathlib import Path
from typing import Any

from parlour.core.chance import derive
from parlour.core.errors import BadInput, ParlourError
from parlour.core.text import listed

Maker = Callable[[int], Any]  # from a seed to a bot


def find_maker(player: str, built_in: Mapping[str, Maker], methods: tuple[str, ...]) -> Maker:
    if player.lower() in built_in:
        return built_in[player.lower()]
    file, _, name = player.rpartition(":")
    if not file.endswith(".py"):
        raise BadInput(f"{player!r} is not file.py:Class, nor one of {listed(built_in)}.")
    module = _load(Path(file).expanduser())
    kind = getattr(module, name, None)
    if not callable(kind):
        bots = [it for it, value in getmembers(module, isclass) if hasattr(value, methods[0])]
        others = f" Try {listed(bots, 'or')}." if bots else ""
        raise BadInput(f"{file} has no class {name!r}.{others}")
    for method in methods:
        if not hasattr(kind, method):
            raise BadInput(f"{player} has no {method}(self, view) method.")
    return lambda seed: kind()


@cache
def _load(path: Path) -> object:
    name = f"parlour_bot_{derive(str(path.resolve())):x}"
    spec = importlib.util.spec_from_file_location(name, path)
    if not (path.is_file() and spec and spec.loader):
        raise BadInput(f"There is no file {path}.")
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))  # a bot may import the files beside it
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as fault:
        raise ParlourError(f"{path} cannot be loaded: {explain(fault)}.") from None
    return module


def explain(fault: BaseException) -> str:
    """What went wrong, on one line, with the last place in the bot's own code."""
    frames = [
        f"{Path(frame.f_code.co_filename).name}, line {line}"
        for frame, line in traceback.walk_tb(fault.__traceback__)
        if frame.f_globals.get("__name__", "").startswith("parlour_bot_")
    ]
    message = " ".join(str(fault).split())[:200].rstrip(".")
    if isinstance(fault, ParlourError) and not frames:
        return f"illegal move: {message}"
    cause = f"{type(fault).__name__}: {message}" if message else type(fault).__name__
    return f"{cause} ({frames[-1]})" if frames else cause
