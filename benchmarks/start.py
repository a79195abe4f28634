"""The CPU to `--help` and to line mode's first prompt, beside a bare Python start. Unix only."""

import compileall
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import parlour

PARLOUR = Path(sys.executable).with_name("parlour")
COMMANDS = {
    "bare": [sys.executable, "-c", "pass"],
    "parlour --help": [PARLOUR, "--help"],
    "the menu's first prompt": [PARLOUR],
    "the first prompt of Dits and Dats": [PARLOUR, "dits", "--mode", "active"],
    "the first prompt of Landslide!": [PARLOUR, "landslide", "--computers", "3", "--seed", "3"],
}


def cpu_seconds(command: list[str], home: str) -> float:
    """With no input a game stops at its first prompt, so leaving is counted too."""
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, "PARLOUR_HOME": home}, **quiet) as process:
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def compile_as_installed() -> None:
    """An install compiles the source once. A checkout may have been told never to."""
    compileall.compile_dir(parlour.__path__[0], quiet=1)


def main() -> None:
    compile_as_installed()
    with tempfile.TemporaryDirectory() as home:
        rounds = [{name: cpu_seconds(c, home) for name, c in COMMANDS.items()} for _ in range(25)]
    bare, *others = (median(costs[name] for costs in rounds) for name in COMMANDS)
    print(f"A bare Python start: {1e3 * bare:.0f} ms of CPU")
    for name, cost in zip(list(COMMANDS)[1:], others, strict=True):
        print(f"To {name}: {cost / bare:.1f} times as much")


if __name__ == "__main__":
    main()
