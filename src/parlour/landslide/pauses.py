"""When play holds, so that people can take in what has happened."""

from collections.abc import Sequence

from parlour.core.game import THINKING, Pause
from parlour.landslide.views import Scene

LOT, OWN_AWARD, COMPUTERS_AWARD = 4.0, 2.5, 1.5  # seconds
RESULT, RESULT_A_BID = 3.2, 0.3


def pause(scene: Scene, people: Sequence[int]) -> Pause | None:
    match scene.phase:
        case "lot":
            return Pause("result", LOT)
        case "award":  # rule L4
            return Pause("announcement", OWN_AWARD if scene.host in people else COMPUTERS_AWARD)
        case "choose":
            return THINKING
        case "result":
            return Pause("result", RESULT + RESULT_A_BID * len(scene.purses))
    return None
