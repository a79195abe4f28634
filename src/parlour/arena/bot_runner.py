"""The program that a user's bot runs in. `bot_process.py` is the other end of its two pipes.

Requests come pickled: what to load, and then a seed to begin each game and a `(view, seat)` for
each move. A reply is REPLY and a line of JSON, since the arena must unpickle nothing of a bot's.
Any other line on that pipe is from `faulthandler`, and says where the bot hung or crashed.
"""

import faulthandler
import os
import pickle
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import machinery, util
from inspect import getmembers, isclass
from types import CodeType, ModuleType
from typing import Any, BinaryIO

from msgspec import Struct, json

from parlour.arena.entrants import BotFile
from parlour.core.contest import Contest
from parlour.core.errors import BadInput, ParlourError
from parlour.core.game import Move
from parlour.core.text import listed

REPLY, HEARTBEAT = b"\1", b"\0"
MODULE = "parlour_bot"


class Fault(Struct, frozen=True, tag_field="move", tag="fault"):
    """The reply in place of a move."""

    reason: str
    usage: bool = False  # the command line is wrong, and not the bot


class TimeLimits(Struct, frozen=True):
    """In seconds."""

    move: float

    @property
    def loading(self) -> float:
        return self.move + 10

    @property
    def tick(self) -> float:
        """How closely the time is watched."""
        return min(0.05, self.move / 10)


class Generators:
    """Seeds those that a bot is likely to use, whenever it may import them."""

    def __init__(self) -> None:
        self.seed(0)
        sys.meta_path.insert(0, self)

    def seed(self, seed: int) -> None:
        random.seed(seed)
        self._numpy_seed = seed % 2**32
        if module := sys.modules.get("numpy.random"):
            module.seed(self._numpy_seed)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> machinery.ModuleSpec | None:
        spec: Any = machinery.PathFinder.find_spec(name, path) if name == "numpy.random" else None
        if spec:
            execute = spec.loader.exec_module

            def execute_and_seed(module: ModuleType) -> None:
                execute(module)
                module.seed(self._numpy_seed)

            spec.loader.exec_module = execute_and_seed
        return spec  # type: ignore[no-any-return]


def import_bot(file: BotFile) -> ModuleType:
    """From the sources as they were when the tournament began."""

    class Loader(machinery.SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            source = file.sources.get(self.path)
            source = self.get_data(self.path) if source is None else source
            return compile(source, self.path, "exec")

    folder = str(file.path.parent)
    sys.path.append(folder)  # a bot may import the files beside it
    sys.path_importer_cache[folder] = machinery.FileFinder(
        folder,
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (Loader, machinery.SOURCE_SUFFIXES),
    )
    loader = Loader(MODULE, str(file.path))
    spec = util.spec_from_file_location(MODULE, file.path, loader=loader)
    assert spec
    sys.modules[MODULE] = module = util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def find_class(module: ModuleType, file: BotFile, methods: Sequence[str]) -> Callable[[], Any]:
    kind: Callable[[], Any] | None = getattr(module, file.class_name, None)
    if not callable(kind):
        bots = [name for name, value in getmembers(module, isclass) if hasattr(value, methods[0])]
        others = f" Try {listed(bots, 'or')}." if bots else ""
        raise BadInput(f"{file.typed} has no class {file.class_name!r}.{others}")
    for method in methods:
        if not hasattr(kind, method):
            raise BadInput(f"{file.typed}:{file.class_name} has no {method}(self, view) method.")
    return kind


def explain(fault: BaseException, file: BotFile) -> str:
    """What went wrong, on one line, with the last place in the bot's own code."""
    frames = traceback.walk_tb(fault.__traceback__)
    places = [it for frame, line in frames if (it := file.place(frame.f_code.co_filename, line))]
    printable = "".join(c if c.isprintable() else " " for c in str(fault)[:1_000])
    message = " ".join(printable.split())[:200].rstrip(".")
    if isinstance(fault, ParlourError) and not places:
        return f"illegal move: {message}"
    cause = f"{type(fault).__name__}: {message}" if message else type(fault).__name__
    return f"{cause} ({places[-1]})" if places else cause


def serve(requests: BinaryIO, replies: int) -> None:
    def reply(answer: Move | Fault | None) -> None:
        os.write(replies, REPLY + json.encode(answer) + b"\n")

    contest: Contest[Any]
    file, contest, limits = pickle.load(requests)
    generators = Generators()
    faulthandler.dump_traceback_later(limits.loading, file=replies)
    try:
        module = import_bot(file)
    except BaseException as fault:
        return reply(Fault(explain(fault, file)))
    try:
        make_bot = find_class(module, file, contest.methods)
    except BadInput as refusal:
        return reply(Fault(str(refusal), usage=True))
    reply(None)

    bot, unpickler, alarm_set = None, pickle.Unpickler(requests), float("-inf")
    while True:
        request = unpickler.load()
        # This alarm goes off even inside C code. Setting it takes longer than a simple bot's move.
        if (now := time.monotonic()) > alarm_set + limits.tick:
            faulthandler.dump_traceback_later(limits.move + limits.tick, file=replies)
            alarm_set = now
        answer: Move | Fault | None = None
        try:
            if isinstance(request, int):
                bot, unpickler = None, pickle.Unpickler(requests)
                generators.seed(request)
                bot = make_bot()
            else:
                answer = contest.ask(bot, *request)
        except BaseException as fault:  # the arena's signals never reach this process
            answer = Fault(explain(fault, file))
        reply(answer)


def end_with_the_arena(replies: int) -> None:
    """An arena that is killed outright cannot stop a busy bot, but its pipe breaks."""
    with suppress(OSError):
        while True:
            time.sleep(1)
            os.write(replies, HEARTBEAT)
    os._exit(1)


def main() -> None:
    # The pipes move aside, so that nothing the bot or its subprocesses read or print is in them.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    faulthandler.enable(replies, all_threads=False)
    threading.Thread(target=end_with_the_arena, args=(replies,), daemon=True).start()
    with requests, suppress(EOFError, OSError, pickle.UnpicklingError):  # the arena has finished
        serve(requests, replies)
