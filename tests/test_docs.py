"""The examples in the docs are run as they stand."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support import run

ROOT = Path(__file__).parents[1]
BOTS = ROOT / "docs" / "bots.md"


def test_the_python_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(BOTS), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_example_bots_play_and_improve_as_shown(tmp_path):
    page = BOTS.read_text("utf-8")
    for name, code in re.findall(r"```python (\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(code)
    sessions = re.findall(r"```console\n\$ parlour (.*?)\n(.*?)```", page, re.DOTALL)
    assert len(sessions) == page.count("```console") > 0
    for command, shown in sessions:
        printed = run(*shlex.split(command), cwd=tmp_path).stdout
        if command.startswith("review"):  # an excerpt, whose figures change as the coach improves
            for sentence in re.split(r"\n(?!    )", shown.strip(".\n")):
                assert wording(sentence) in wording(printed)
        else:
            assert printed == shown


def wording(review):
    return " ".join(re.sub(r"for \D+ \(\d+\)|[-+]?\d[\d,]*|\bpoints?\b", "", review).split())


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_every_link_leads_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
