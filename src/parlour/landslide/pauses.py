"""When play holds, so that people can take in what has happened."""

from collections.abc import Sequence

from parlour.core.game import THINKING, Pause
from parlour.landslide.views import Scene

LOT, OWN_AWARD, COMPUTERS_AWARD = 4.0, 2.5, 1.5  # seconds
RESULT, RESULT_A_BID, LESSON = 3.2, 0.3, 2.5
BRISK = 0.75  # of an award's time


def pause(scene: Scene, people: Sequence[int]) -> Pause | None:
    match scene.phase:
        case "lot":  # there is the cast to read, and in a quick game the states in play
            return Pause("result", LOT + len(scene.purses) * bool(scene.held))
        case "award":  # rule L4
            time = OWN_AWARD if scene.host in people else COMPUTERS_AWARD
            return Pause("brief", BRISK * time) if scene.brisk else Pause("announcement", time)
        case "choose":
            return THINKING
        case "result":
            time = RESULT + RESULT_A_BID * len(scene.purses) + LESSON * (len(scene.elections) == 1)
            return Pause("brief" if scene.brisk else "result", time)
    return None
