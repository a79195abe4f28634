import pytest

from parlour.ui.terminal import keyboard
from parlour.ui.terminal.preferences import Preferences


@pytest.fixture
def hasty(home, monkeypatch):
    """No pauses, and no suspicion of keys that come faster than a person's."""
    Preferences(pace="instant").save(home)
    for guard in ("GLANCE", "REPEAT", "BURST", "HUNTING", "READING"):
        monkeypatch.setattr(keyboard, guard, 0)
