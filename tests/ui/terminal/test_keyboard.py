"""Keys are given the times at which they were pressed, so nothing here depends on the clock."""

from collections import deque
from time import monotonic

from parlour.ui.terminal.keyboard import Keyboard
from tests.ui.terminal.piloting import piloted


class Script:
    """Stands in for the event of a key press: waiting for it presses the next key."""

    def __init__(self, keyboard, presses):
        self.keyboard, self.presses = keyboard, deque(presses)

    def set(self):
        pass

    clear = set

    async def wait(self):
        self.keyboard.note(*self.presses.popleft())

    async def nap(self, seconds):
        cut_short = bool(self.presses) and self.presses[0][1] < self.keyboard._time + seconds
        if cut_short:
            await self.wait()
        return cut_short


async def goes_on(*presses, before=("enter", -0.4), among=None):
    keyboard, now = Keyboard(), monotonic() + 3_600
    keyboard.note(before[0], now + before[1])
    script = Script(keyboard, [(key, 0 if when is None else now + when) for key, when in presses])
    keyboard._pressed, keyboard.nap = script, script.nap
    try:
        await keyboard.fresh_key(among)
    except IndexError:  # it is still waiting, and there are no more keys
        return False
    return True


@piloted
async def test_any_key_goes_on():
    assert await goes_on(("x", 0))
    assert await goes_on(("enter", 0))


@piloted
async def test_a_key_pressed_before_the_result_was_shown_does_not():
    assert not await goes_on(("x", None), before=("y", -999))


@piloted
async def test_a_held_key_does_not_but_the_next_press_does():
    held = [("enter", 0.03 * repeat) for repeat in range(20)]
    assert not await goes_on(*held)
    assert await goes_on(*held, ("enter", 2))


@piloted
async def test_a_digit_never_takes_the_keyboard_for_the_next_player():
    assert not await goes_on(("7", 0), among=("space",))
