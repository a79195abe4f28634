"""Dits and Dats, as the table sees it. A party and a puzzle have rules and words of their own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from msgspec.structs import replace

from parlour.core.chance import Seed, dice, salt
from parlour.core.errors import BadInput
from parlour.core.game import THINKING, Event, Help, Lot, Move, Pause, Question, Result, Turn
from parlour.core.options import Shortcut, Values
from parlour.core.players import Level, Names, Player
from parlour.core.spec import GameSpec, Json
from parlour.dits import parsing, wire, wording
from parlour.dits.computers import computer
from parlour.dits.game import Game
from parlour.dits.moves import MOVES, Clues, Guess, Pick, Seal, Setup
from parlour.dits.numbers import all_numbers, candidates
from parlour.dits.options import OPTIONS, seats, set_up
from parlour.dits.party import wire as party_wire
from parlour.dits.party import wording as party
from parlour.dits.party.game import Party, PartyScene
from parlour.dits.puzzles import wire as puzzle_wire
from parlour.dits.puzzles import wording as puzzle
from parlour.dits.puzzles.game import Puzzle, PuzzleScene
from parlour.dits.solo import DitsSolo
from parlour.dits.solver.book import perfect_mean
from parlour.dits.views import Scene, View

if TYPE_CHECKING:
    from parlour.dits.coach.review import Review

AnyGame = Game | Party | Puzzle
AnyScene = Scene | PartyScene | PuzzleScene


class Handlers(NamedTuple):
    """What is done with one kind of scene."""

    question: Callable[[Any, Turn, Names], Question]
    read: Callable[[Any, Turn, str], Move]
    caution: Callable[[Any, Move], str | None]
    news: Callable[[Any, Any, Sequence[Player], Help], Iterable[Event]]
    public: Callable[[Any, Sequence[Player], Sequence[Event]], Json]
    private: Callable[[Any], Json]


_HANDLERS: dict[type, Handlers] = {
    Scene: Handlers(
        wording.question,
        parsing.read_move,
        wording.caution,
        wording.news,
        wire.public,
        wire.private,
    ),
    PartyScene: Handlers(
        party.question,
        party.read_move,
        party.caution,
        party.news,
        party_wire.public,
        party_wire.private,
    ),
    PuzzleScene: Handlers(
        puzzle.question,
        puzzle.read_move,
        puzzle.caution,
        puzzle.news,
        puzzle_wire.public,
        puzzle_wire.private,
    ),
}


class DitsSpec(GameSpec[AnyGame]):
    name = "dits"
    title = "Dits and Dats"
    blurb = "crack a four-digit number"
    in_brief = wording.MEANING
    rules = wording.RULES
    setup_type = Setup
    move_types = MOVES
    options = OPTIONS
    solo = DitsSolo()
    shortcuts = (Shortcut("puzzle", "find the one number that fits", {"mode": "puzzle"}),)
    offers: ClassVar[Mapping[str, Values]] = {
        "alone": {},
        "friends": {"mode": "two-player"},
        "crowd": {"mode": "party"},
    }
    coached = MappingProxyType({"guess": 3, "solve": 1})  # but see hint_count

    seats = staticmethod(seats)
    set_up = staticmethod(set_up)
    label = staticmethod(wording.label)
    hello = staticmethod(wire.hello)

    def start(self, setup: Setup, players: Sequence[Player]) -> AnyGame:
        room = seats({"mode": setup.mode})
        are_people = [player.level is None for player in players]
        people_first = are_people == sorted(are_people, reverse=True)
        if not (people_first and sum(are_people) in room.people and len(players) in room.players):
            who = {"two-player": "two people", "party": "two to six", "puzzle": "one person"}
            seated = who.get(setup.mode, "one person and the computer")
            raise BadInput(f"The {setup.mode} mode seats {seated}.")
        if setup.mode == "party":
            return Party.of(setup, len(players))
        return Puzzle(setup) if setup.mode == "puzzle" else Game(setup)

    def rematch(self, setup: Setup, game: AnyGame) -> Setup:
        if isinstance(game, Game) and setup.race:
            return replace(setup, starter=0 if game.starter else 1)
        return setup

    def chance(self, game: AnyGame, seed: Seed) -> Move:
        digits, zero = game.setup.digits, game.setup.zero
        if isinstance(game, Puzzle):
            from parlour.dits.puzzles.making import make

            clues = make(game.setup.grade, digits, zero, seed)
            return Clues(candidates(clues, digits, zero)[0], tuple(guess for guess, _ in clues))
        if isinstance(game, Game) and game.starter is None:
            return Lot(dice(seed, "starter").randrange(2))
        number = dice(seed, "number").choice(all_numbers(digits, zero))
        return Seal(number, salt(seed))

    def think(self, view: View, turn: Turn, name: str, level: Level, seed: int) -> Move:
        if turn.ask == "pick":  # only in a seat that a person has handed over
            return Pick(turn.seat, dice(seed, "number").choice(all_numbers(view.digits, view.zero)))
        return Guess(turn.seat, computer(level, seed).guess(view))

    def question(self, scene: AnyScene, turn: Turn, names: Names) -> Question:
        return _HANDLERS[type(scene)].question(scene, turn, names)

    def read(self, scene: AnyScene, turn: Turn, typed: str) -> Move:
        return _HANDLERS[type(scene)].read(scene, turn, typed)

    def caution(self, scene: AnyScene, move: Move) -> str | None:
        return _HANDLERS[type(scene)].caution(scene, move)

    def news(
        self, before: AnyScene, after: AnyScene, players: Sequence[Player], help: Help
    ) -> Iterable[Event]:
        return _HANDLERS[type(after)].news(before, after, players, help)

    def on_the_wire(
        self, scene: AnyScene, players: Sequence[Player], news: Sequence[Event]
    ) -> Json:
        return _HANDLERS[type(scene)].public(scene, players, news)

    def private(self, scene: AnyScene) -> Json:
        return _HANDLERS[type(scene)].private(scene)

    def can_hand_over(self, setup: Setup) -> bool:
        return not setup.in_my_head and setup.mode != "puzzle"

    def pause(self, scene: AnyScene, people: Sequence[int]) -> Pause | None:
        guessing = isinstance(scene, Scene) and any(turn.ask == "guess" for turn in scene.awaited)
        return THINKING if guessing else None

    def winners(self, game: AnyGame) -> tuple[int, ...]:
        return game.winners if isinstance(game, Party) else super().winners(game)

    def result(self, game: AnyGame, seat: int) -> Result:
        setup = game.setup
        mode = wording.label(Setup(setup.mode, setup.digits, zero=setup.zero, grade=setup.grade))
        if isinstance(game, Puzzle):
            return Result(mode, levelled=False)
        board = game.boards[seat]
        return Result(
            mode=mode,
            tries=len(board) if board and board[-1].hit else None,
            perfect=perfect_mean(setup.digits, setup.zero),
            contested=isinstance(game, Party) or seat in setup.guessers,
            levelled=setup.mode != "passive",
            helped=setup.warnings,
        )

    # The coach loads only when asked for.

    def hint_count(self, view: View | PuzzleScene, turn: Turn) -> int:
        if isinstance(view, PuzzleScene):
            return len(_worked(view))
        return self.coached.get(turn.ask, 1)

    def hint(self, view: View | PuzzleScene, names: Names, step: int) -> str:
        from parlour.dits.coach.hints import hint

        if isinstance(view, PuzzleScene):
            return " ".join(_worked(view)[: step + 1][-1]).strip()
        return hint(view, step)

    def review(self, positions: Sequence[Any], help: Help) -> "Review":
        from parlour.dits.coach.review import Review, review

        if isinstance(positions[-1], Puzzle):
            *steps, last = _worked(positions[-1].scene(None))
            return Review((), solution=(*(words for words, _ in steps), " ".join(last).strip()))
        return review(positions, help)

    def solve(self, state: Json | None, typed: str | None) -> Json:
        from parlour.dits.coach.solver_screen import solve

        return solve(state, typed)

    def describe_review(self, review: "Review", names: Names) -> list[str]:
        from parlour.dits.coach.review_wording import describe

        return describe(review, names)

    def review_words(self, review: "Review", names: Names) -> Json:
        from parlour.dits.coach.review_wording import closing, heading, summary

        return {
            "headings": [heading(side, names) for side in review.sides],
            "summaries": [summary(side) for side in review.sides],
            "closing": closing(review, names),
        }


def _worked(scene: PuzzleScene) -> tuple[tuple[str, str], ...]:
    from parlour.dits.puzzles.explaining import worked_solution

    return worked_solution(scene.clues, scene.setup.zero)
