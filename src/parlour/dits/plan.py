"""What a person asks for when starting a game, with the usual choice for whatever is left out."""

from msgspec import Struct

from parlour.core.errors import BadInput
from parlour.core.game import Deal
from parlour.core.players import Level, default_names, read_names
from parlour.dits.moves import Mode, Setup


def people_in(mode: str) -> int:
    return 2 if mode == "two-player" else 1


def usual_level(mode: str) -> Level:
    return "expert" if mode == "active" else "normal"


class Plan(Struct, frozen=True):
    mode: Mode | None = None
    names: tuple[str, ...] = ()
    level: Level | None = None
    digits: int | None = None
    equal_turns: bool = False
    in_my_head: bool = False

    @property
    def ready(self) -> bool:
        """Whether enough is said to start without asking."""
        return self.mode is not None

    def deal(self) -> Deal:
        mode = self.mode or "one-on-one"
        people = people_in(mode)
        if len(self.names) > people:
            raise BadInput(f"The {mode} mode takes {'one name' if people == 1 else 'two names'}.")
        return Deal(
            "dits",
            Setup(mode, self.digits or 4, self.equal_turns, self.in_my_head),
            default_names(people, read_names(self.names)),
            (self.level or usual_level(mode),) * (2 - people),
        )
