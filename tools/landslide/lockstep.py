"""Many real games at once, several times faster than one by one where experts play.

The real rules run the games and real bots bid. A simulator follows along, only so that all the
experts' moves in an election can be worked out together. They are the moves `Expert` would make,
but for ties that rounding settles.
"""

from collections.abc import Sequence

import numpy as np

from parlour.landslide.bot_games import ask
from parlour.landslide.draws import draw
from parlour.landslide.expert.auctions import Array, Auctions
from parlour.landslide.expert.endgame import SOLVED_CONTESTS
from parlour.landslide.expert.networks import brain_for
from parlour.landslide.expert.player import Expert
from parlour.landslide.expert.rivals import forecast
from parlour.landslide.game import Game, start
from parlour.landslide.moves import Bid, Choose, Setup
from parlour.landslide.states import CENSUSES, REGIONS, states
from parlour.landslide.views import Bot
from tools.landslide.selfplay import expert_picks, in_batches, weigh
from tools.landslide.simulator import Games


class Match:
    def __init__(self, bots: Sequence[Bot], seed: int, census: int) -> None:
        self.bots, self.seed, self.census = bots, seed, census
        self.positions = [start(Setup(len(bots), census))]
        self.positions.append(self.game.play(draw(self.game, seed)))

    @property
    def game(self) -> Game:
        return self.positions[-1]

    def reach_election(self) -> Game:
        while self.game.phase != "choose":
            self.positions.append(self.game.play(draw(self.game, self.seed)))
        return self.game

    def open_bids(self, pick: int | None) -> int:
        """Takes the pick, or asks the host for one, and gives that state's place on the map."""
        host = self.game.host
        if pick is None:
            move = ask(self.bots[host], self.game.view(host))
        else:
            move = Choose(states(self.census)[pick].code)
        self.positions.append(self.game.play(move))
        return states(self.census).index(self.game.state or self.game.elections[-1].state)

    def close_bids(self, ready: dict[int, int]) -> tuple[int, ...]:
        """Takes the bids that are ready, asks for the rest, and gives them all."""
        opened = self.game
        for seat in (turn.seat for turn in opened.awaited):
            bot = self.bots[seat]
            move = Bid(seat, ready[seat]) if seat in ready else ask(bot, opened.view(seat))
            self.positions.append(self.game.play(move))
        if not self.game.over and not self.game.open_states:
            self.positions.append(self.game.play(draw(self.game, self.seed)))
        return self.game.elections[-1].bids


def play_together(matches: Sequence[Match]) -> None:
    """Plays the matches, which all have the same number of seats, to their ends."""
    maps = np.array([CENSUSES.index(match.census) for match in matches])
    shadow = Games(len(matches[0].bots), maps, np.array([match.game.host for match in matches]))
    while len(shadow):
        going = [matches[number] for number in shadow.number]
        drawn = [match.reach_election() for match in going]
        shadow.host = np.array([game.host for game in drawn])
        shadow.purses = np.array([game.purses for game in drawn], float).T
        experts = np.array([[isinstance(bot, Expert) for bot in match.bots] for match in going]).T
        experts &= len(drawn[0].open_states) > SOLVED_CONTESTS  # from there on, they are asked
        picks = _experts_picks(drawn, shadow, experts)
        state = np.array([match.open_bids(picks.get(game)) for game, match in enumerate(going)])
        auctions = shadow.offer(state)
        ready = _experts_bids(going, shadow, auctions, shadow.later(state), experts)
        bids = [match.close_bids(some) for match, some in zip(going, ready, strict=True)]
        shadow.sell(state, auctions, np.array(bids, float).T)
        shadow.keep(np.array([not match.game.over for match in going]))


def _experts_picks(drawn: list[Game], shadow: Games, experts: Array) -> dict[int, int]:
    hosting = experts[shadow.host, np.arange(len(shadow))]
    regions = np.array([REGIONS.index(game.region) for game in drawn])
    choices = (shadow.sizes > 0) & (shadow.regions == regions[:, None])
    picks = expert_picks(brain_for(shadow.seats), shadow, choices, hosting)
    return dict(zip(np.flatnonzero(hosting).tolist(), picks.tolist(), strict=True))


def _experts_bids(
    matches: list[Match], shadow: Games, auctions: Auctions, later: Array, experts: Array
) -> list[dict[int, int]]:
    ready: list[dict[int, int]] = [{} for _ in matches]
    if not experts.any():
        return ready
    brain = brain_for(shadow.seats)
    rivals = forecast(brain, auctions, shadow.habits)
    for seats, games in in_batches(experts):
        pairs = list(zip(seats.tolist(), games.tolist(), strict=True))
        jitter = np.array([matches[game].bots[seat].jitter(shadow.held) for seat, game in pairs])
        known = auctions[games], shadow.habits[:, games], later[games], rivals.at(games)
        bids = weigh(brain, *known, seats, jitter).best
        for (seat, game), bid in zip(pairs, bids, strict=True):
            ready[game][seat] = int(bid)
    return ready
