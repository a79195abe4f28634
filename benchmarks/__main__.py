"""Every benchmark's quick run, one after another."""

import subprocess
import sys
from pathlib import Path

for file in sorted(Path(__file__).parent.glob("[a-z]*.py")):
    if '__name__ == "__main__"' in file.read_text("utf-8"):
        print(f"\n== python -m benchmarks.{file.stem}", flush=True)
        subprocess.run([sys.executable, "-m", f"benchmarks.{file.stem}"], check=True)
