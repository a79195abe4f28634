"""Keys are given the times at which they were pressed, so nothing here depends on the clock."""

import asyncio
from time import monotonic

from parlour.ui.terminal.keyboard import Keyboard
from tests.ui.terminal.piloting import piloted


async def goes_on(*presses, before=("enter", -0.4), among=None):
    keyboard, now = Keyboard(), monotonic() + 60
    keyboard.note(before[0], now + before[1])
    waiting = asyncio.create_task(keyboard.fresh_key(among))
    for key, when in presses:
        for _ in range(5):
            await asyncio.sleep(0)
        keyboard.note(key, 0 if when is None else now + when)
    await asyncio.wait([waiting], timeout=0.5)
    return not waiting.cancel()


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
