"""A game together with who plays each seat, and the replay of a record into one."""

from collections.abc import Iterator
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.errors import IllegalMove, ParlourError
from parlour.core.game import Event, Game, Help, Move, Turn
from parlour.core.players import Level, Player
from parlour.core.spec import GameSpec
from parlour.table.record import HandOver, Hint, Reclaim, Record, TimeOut
from parlour.table.registry import GAMES


class TableState(Struct, frozen=True):
    spec: GameSpec[Any]
    setup: Any
    players: tuple[Player, ...]
    game: Game
    levels: tuple[Level | None, ...]  # who plays each seat now: None for a person
    hints: tuple[Turn, ...] = ()  # the turn on which each was given
    stand_in_seats: frozenset[int] = frozenset()  # that a computer has ever played for a person
    stand_in_turns: frozenset[Turn] = frozenset()
    called: frozenset[int] = frozenset()  # of those seats, the ones whose game was decided by then

    @property
    def help(self) -> Help:
        people = tuple(seat for seat, player in enumerate(self.players) if player.level is None)
        return Help(self.hints, self.stand_in_turns, people)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.spec.winners(self.game)

    def was_helped(self, seat: int) -> bool:
        """Handing over a lost game is no help, so it does not keep the loss off the record."""
        hinted = any(turn.seat == seat for turn in self.hints)
        stood_in = any(turn.seat == seat for turn in self.stand_in_turns)
        result = self.spec.result(self.game, seat)
        succeeded = seat in self.winners or result.tries is not None  # a draw can have a hit
        return hinted or (stood_in and succeeded and seat not in self.called) or result.helped

    def turn_of(self, seat: int) -> Turn:
        for turn in self.game.awaited:
            if turn.seat == seat and self.levels[seat] is None:
                return turn
        raise IllegalMove("The game is over." if self.game.over else "It is not your turn.")

    def play(self, move: Move) -> Self:
        match move:
            case Hint(seat):
                turn = self.turn_of(seat)
                if turn.ask not in self.spec.coached:
                    raise IllegalMove("There is no hint for this question.")
                return replace(self, hints=(*self.hints, turn))
            case HandOver(seat, level):
                if not self.spec.can_hand_over(self.setup):
                    raise IllegalMove("The computer cannot take a seat in this kind of game.")
                after = self._reseat(seat, level)
                if seat not in self.stand_in_seats and self.spec.may_call(
                    self.game.scene(None), seat
                ):
                    after = replace(after, called=self.called | {seat})
                return replace(after, stand_in_seats=self.stand_in_seats | {seat})
            case Reclaim(seat):
                return self._reseat(seat, None)
            case TimeOut(seat):
                turns = self.stand_in_turns | {self.turn_of(seat)}
                return replace(
                    self, stand_in_seats=self.stand_in_seats | {seat}, stand_in_turns=turns
                )
        game, stand_in_turns = self.game.play(move), self.stand_in_turns
        if self.stand_in_seats:
            answered = set(self.game.awaited) - set(game.awaited)
            seats = [seat for seat in self.stand_in_seats if self.levels[seat]]
            stand_in_turns |= {turn for turn in answered if turn.seat in seats}
        return replace(self, game=game, stand_in_turns=stand_in_turns)

    def news(self, before: "TableState", move: Move) -> list[Event]:
        """What everyone is told of the move that led here."""
        names = [player.name for player in self.players]
        match move:
            case Hint():
                return []
            case HandOver(seat) if seat in self.called:
                return [Event("hand-over", seat, f"{names[seat]} calls the race.")]
            case HandOver(seat):
                return [Event("hand-over", seat, f"The computer takes over for {names[seat]}.")]
            case Reclaim(seat):
                return [Event("reclaim", seat, f"{names[seat]} is back.")]
            case TimeOut(seat):
                return [
                    Event("time-out", seat, f"Out of time: the computer moves for {names[seat]}.")
                ]
        scenes = before.game.scene(None), self.game.scene(None)
        return list(self.spec.news(*scenes, self.players, self.help))

    def _reseat(self, seat: int, level: Level | None) -> Self:
        if self.game.over:
            raise IllegalMove("The game is over.")
        if not 0 <= seat < len(self.players) or self.players[seat].level:
            raise IllegalMove("That is not a person's seat.")
        if bool(self.levels[seat]) == bool(level):
            raise IllegalMove(f"That seat is already {'the computer' if level else 'a person'}'s.")
        return replace(self, levels=(*self.levels[:seat], level, *self.levels[seat + 1 :]))


def replay(record: Record) -> Iterator[TableState]:
    """The state at the start and after each move, until a move proves illegal."""
    spec, players = GAMES[record.game], record.players
    game = spec.start(record.setup, players)
    state = TableState(spec, record.setup, players, game, tuple(player.level for player in players))
    yield state
    for number, move in enumerate(record.moves, 1):
        try:
            state = state.play(move)
        except ParlourError as refusal:
            raise IllegalMove(f"move {number} is illegal: {refusal}") from None
        yield state
