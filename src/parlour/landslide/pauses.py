"""When play holds, so that people can take in what has happened."""

from collections.abc import Sequence

from parlour.core.game import THINKING, Pause
from parlour.landslide.views import Scene

LOT, OWN_AWARD, COMPUTERS_AWARD = 4.0, 2.5, 1.5  # seconds
RESULT, RESULT_A_BID = 3.2, 0.3
BRISK = 0.75  # of each of those times


def pause(scene: Scene, people: Sequence[int]) -> Pause | None:
    match scene.phase:
        case "lot":  # there is the cast to read, and in a quick game the states in play
            return Pause("result", LOT + len(scene.purses) * bool(scene.held))
        case "award":  # rule L4
            hold = Pause("announcement", OWN_AWARD if scene.host in people else COMPUTERS_AWARD)
        case "choose":
            return THINKING
        case "result":
            hold = Pause("result", RESULT + RESULT_A_BID * len(scene.purses))
            if len(scene.elections) == 1:  # the first sale comes with a lesson
                return Pause("brief" if scene.brisk else "result", 2 * RESULT)
        case _:
            return None
    return Pause("brief", BRISK * hold.seconds) if scene.brisk else hold
