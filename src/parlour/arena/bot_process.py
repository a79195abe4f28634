"""A user's bot in a process of its own, where it is handed its views and can spoil nothing."""

import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import count
from operator import or_
from typing import IO, Any, cast

from msgspec import DecodeError, json

from parlour.arena.bot_runner import HEARTBEAT, REPLY, Fault, TimeLimits
from parlour.arena.entrants import BotFile
from parlour.core.contest import Contest
from parlour.core.errors import BadInput, ParlourError
from parlour.core.game import Move

GRACE = 2.0  # seconds for a process to say where it hangs, or to close its files and end
# -P keeps the current folder's modules from hiding the bot's; -u loses no print to a kill.
_COMMAND = (sys.executable, "-P", "-u", "-c", "from parlour.arena.bot_runner import main; main()")
_FRAME = re.compile(rb'File "(.*)", line (\d+)')
_ESCAPE = re.compile(r"\\(?:x[89a-f][0-9a-f]|u[0-9a-f]{4}|U[0-9a-f]{8})")


class Forfeited(Exception):
    """The bot is out of this game, for the reason given."""


class TimedOut(Forfeited):
    pass


class BotProcess:
    """Once it has hung or crashed it is no longer `running`, and another must take its place."""

    def __init__(
        self, file: BotFile, contest: Contest[Any], moves: Sequence[type[Move]], limits: TimeLimits
    ) -> None:
        self._file, self._contest, self._limits = file, contest, limits
        self._decoder = json.Decoder(reduce(or_, moves, cast(Any, Fault | None)))
        self._process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONHASHSEED": "0"},  # or a set's order differs from run to run
            # Out of Ctrl-C's reach, on POSIX and on Windows.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._pickler = pickle.Pickler(self._requests)
        self._awaited: tuple[int, float] | None = None  # a request's number, and its time limit
        self._numbers = count()
        self._place: str | None = None  # where it hung or crashed
        self._timed_out = False
        self._stopped = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def running(self) -> bool:
        return not self._stopped.is_set()

    def load(self) -> None:
        try:
            self._exchange((self._file, self._contest, self._limits), self._limits.loading)
        except Forfeited as fault:
            raise ParlourError(f"{self._file.typed} cannot be loaded: {fault}.") from None
        self._pickler = pickle.Pickler(self._requests)

    def begin(self, seed: int) -> None:
        try:
            self._exchange(seed, self._limits.move)
        finally:
            # A pickler sends only a reference to what it has sent before, and most of a view is
            # the same as the last. So each end keeps one for the whole game.
            self._pickler = pickle.Pickler(self._requests)

    def ask(self, view: Any, seat: int) -> Move:
        move = self._exchange((view, seat), self._limits.move)
        if move is None or getattr(move, "seat", seat) != seat:
            raise Forfeited("illegal move: that is not a move for its own seat")
        return move

    def close(self) -> None:
        """An idle bot is given time to end as any program does."""
        if self.running and not self._awaited:
            with suppress(OSError):
                self._requests.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE)
        self._kill()
        self._process.wait()
        for pipe in (self._requests, self._replies):
            with suppress(OSError):
                pipe.close()

    def _exchange(self, request: object, seconds: float) -> Move | None:
        self._place, self._awaited = None, (next(self._numbers), seconds)
        with suppress(OSError):  # it has ended, and the reply will be missing
            self._pickler.dump(request)
            self._requests.flush()
        try:
            reply: Move | Fault | None = self._decoder.decode(self._read_reply())
        except DecodeError:
            raise self._ending(seconds) from None
        self._awaited = None
        if self._timed_out:
            raise self._ending(seconds)
        if isinstance(reply, Fault):
            raise (BadInput if reply.usage else Forfeited)(reply.reason)
        return reply

    def _read_reply(self) -> bytes:
        """Empty if the process has ended."""
        for line in self._replies:
            before, mark, reply = line.replace(HEARTBEAT, b"").partition(REPLY)
            if mark:
                return reply
            if not self._place and (frame := _FRAME.search(before)):  # the innermost comes first
                self._place = self._file.place(_unescaped(frame[1]), int(frame[2]))
        return b""

    def _ending(self, seconds: float) -> Forfeited:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(GRACE)  # for its own status, which a kill would replace
        self._kill()
        status = self._process.wait()
        place = f" ({self._place})" if self._place else ""
        if self._timed_out:
            return TimedOut(f"passed the time limit of {seconds:g} s{place}")
        how = f"signal {-status}" if status < 0 else f"status {status}"
        return Forfeited(f"its process ended with {how}{place}")

    def _watch(self) -> None:
        """Ticks are counted and no clock is read, so a suspended arena's time is no bot's."""
        last, waited = None, 0.0
        while not self._stopped.wait(self._limits.tick):
            awaited = self._awaited
            last, waited = awaited, waited + self._limits.tick if awaited == last else 0.0
            if awaited and waited >= awaited[1] + (0 if self._place else GRACE):
                self._timed_out = True
                self._kill()
            elif awaited and self._process.poll() is not None:
                self._kill()  # a subprocess of its own may be holding the pipe open

    def _kill(self) -> None:
        if self.running:
            self._stopped.set()
            with suppress(OSError):
                if sys.platform == "win32":
                    self._process.kill()
                else:
                    os.killpg(self._process.pid, signal.SIGKILL)


def _unescaped(path: bytes) -> str:
    """`faulthandler` writes a path in ASCII, with Python's escapes for other characters."""
    return _ESCAPE.sub(lambda found: chr(int(found[0][2:], 16)), path.decode(errors="replace"))
