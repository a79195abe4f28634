"""The time and memory of `parlour prove`: python -m benchmarks.dits_proof [--full]

--baseline "COMMAND" runs another solver in turn with ours, with {digits} and {symbols} filled in.
Without one, the yardstick is a fixed loop of the numpy calls that the search leans on. Unix only.
"""

import os
import shlex
import subprocess
import sys
from statistics import median

import click

PROVE = [sys.executable, "-m", "parlour", "prove", "--digits", "{digits}", "--symbols", "{symbols}"]
YARDSTICK = """
import numpy as np
rows = np.ones((20, 5040), np.uint16)
for _ in range(100_000):
    np.bitwise_count(np.bitwise_or.reduce(rows)).max()
"""


def measure(command: list[str], symbols: int) -> tuple[float, float, str]:
    """CPU seconds, peak megabytes and the output of one run."""
    words = [word.replace("{digits}", "4").replace("{symbols}", str(symbols)) for word in command]
    one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=one_thread) as process:
        output = process.stdout.read().strip()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise click.ClickException(f"{shlex.join(words)} failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes, output


@click.command(help=__doc__)
@click.option("--full", is_flag=True, help="Prove the full game too.")
@click.option("--baseline", metavar="COMMAND")
def main(full: bool, baseline: str | None) -> None:
    other = shlex.split(baseline) if baseline else [sys.executable, "-c", YARDSTICK]
    for symbols, rounds in [(9, 3), (10, 1)][: 1 + full]:
        runs = [(measure(PROVE, symbols), measure(other, symbols)) for _ in range(rounds)]
        print(runs[0][0][2])
        for side, name in enumerate(["parlour", "baseline" if baseline else "yardstick"]):
            seconds = median(pair[side][0] for pair in runs)
            print(f"  {name:9} {seconds:6.1f} CPU s {runs[0][side][1]:5.0f} MB")
        print(
            f"  ratio     {median(ours[0] / theirs[0] for ours, theirs in runs):6.2f}", flush=True
        )


if __name__ == "__main__":
    main()
