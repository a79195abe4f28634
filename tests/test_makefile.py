import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAKE = shutil.which("make")


@pytest.mark.skipif(not MAKE or sys.platform == "win32", reason="it needs make and a POSIX shell")
def test_an_old_python_gets_one_sentence_and_a_newer_one_behind_it_is_found(tmp_path):
    def plan():
        command = [MAKE, "--dry-run", "--always-make", "play"]
        environment = {"PATH": str(tmp_path)}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)

    old = tmp_path / "python3"
    old.write_text("#!/bin/sh\nexit 1\n")  # as the check of its version would
    old.chmod(0o755)
    refused = plan()
    assert (refused.stdout, refused.stderr.count("\n")) == ("", 1)
    assert "needs Python 3.11 or later" in refused.stderr
    (tmp_path / "python3.12").symlink_to(sys.executable)
    assert "python3.12 -m venv --clear" in plan().stdout
