"""Every sentence of Landslide!, for all front ends."""

from collections.abc import Iterator, Sequence

from parlour.core.game import Event, Help, Question, Turn
from parlour.core.players import Names, Player
from parlour.core.text import count, listed
from parlour.landslide.moves import Setup
from parlour.landslide.temperaments import CAST
from parlour.landslide.views import Election, Scene

IN_BRIEF = (
    "Buy states with secret bids. Only the top bidder pays: to the host, whose turn it is, or to "
    "the bank if the host wins."
)

RULES = (
    "Win the presidency by buying states with popular votes. The contests are the 50 states, the "
    "District of Columbia and Puerto Rico, each worth its electoral votes.",
    "On your turn you are the host, and chance brings either an award of popular votes or an "
    "election in one of four regions. The host picks the state.",
    "Everyone makes one secret bid, from 0 to their whole purse. The top bid takes the state, and "
    "only the winner pays: to the host, or to the bank if the host wins. So a host gains even by "
    "losing. A tie goes to the host, or else to the next in turn order.",
    "You are President once nobody can catch you. The scoreboard shows the electoral votes needed; "
    "with three or more players that number falls as the states are shared out.",
)


def label(setup: Setup) -> str:
    length = "quick, " if setup.length == "quick" else ""
    census = "" if setup.census == 2020 else f", {setup.census} map"
    return f"{length}{setup.seats} players{census}"


def question(scene: Scene, turn: Turn, names: Names) -> Question:
    name = names[turn.seat]
    if turn.ask == "choose":
        return Question(
            f"{name}, pick a state",
            "Type its name, its code or its number in the list. Enter alone takes the largest.",
        )
    payee = "the bank" if turn.seat == scene.host else names[scene.host]
    return Question(
        f"{name}, your bid for {scene.state}, 0 to {scene.purses[turn.seat]:,}",
        f"Type an amount such as 1500, 1.5k, half or all. You pay {payee} only if you win.",
        secret=True,
        escapable=False,  # rule L11
    )


def news(before: Scene, after: Scene, players: Sequence[Player], help: Help) -> Iterator[Event]:
    names, host = [player.name for player in players], after.host
    counted = len(after.elections) > len(before.elections)
    if after.phase == "lot":
        for seat, sentence in enumerate(map(introduction, players)):
            if sentence:
                yield Event("introduction", seat, sentence)
        yield Event("lot", host, f"{names[host]} goes first, by lot.")
    elif after.phase == "award":
        award = f"Turn {after.turn}: {names[host]} is awarded {after.award:,} popular votes."
        yield Event("award", host, award)
    elif after.phase == "choose":
        hosting = f"Turn {after.turn}: {names[host]} hosts an election in the {after.region}."
        yield Event("region", host, hosting)
    elif before.phase == "choose" or after.turn > before.turn:
        state = after.elections[-1].state if counted else after.state
        unasked = f"Turn {after.turn}: {names[host]} hosts the election for {state}."
        picked = before.phase == "choose"
        yield Event("pick", host, f"{names[host]} picks {state}." if picked else unasked)
        for seat in (seat for seat, purse in enumerate(before.purses) if not purse):
            yield Event("empty-purse", seat, f"{names[seat]} has an empty purse and bids 0.")
    if counted:
        election = after.elections[-1]
        yield Event("bids", election.winner, all_bids(election, names))
        yield from (Event("outcome", election.winner, line) for line in outcome(election, names))
    yield from (Event("verdict", after.winner, line) for line in verdict(after, names))


def introduction(player: Player) -> str | None:
    if player.level is None:
        return None
    temperament = CAST.get(player.name)
    habit = temperament.habit if temperament and player.level != "expert" else "plays to win"
    return f"{player.name} ({player.level}) {habit}."


def all_bids(election: Election, names: Names) -> str:
    bids = (f"{name} {bid:,}" for name, bid in zip(names, election.bids, strict=True))
    return f"Bids: {'; '.join(bids)}."


def outcome(election: Election, names: Names) -> Iterator[str]:
    """How a tie fell, if there was one; then who won, and who was paid."""
    winner, price = names[election.winner], election.bids[election.winner]
    hosts_own = election.winner == election.host
    tied = [name for name, bid in zip(names, election.bids, strict=True) if bid == price]
    if len(tied) > 1:
        reason = "the host" if hosts_own else "the next in turn order"
        yield f"{'All' if len(tied) == len(names) > 2 else listed(tied)} tie: it goes to {reason}."
    payee = "the bank" if hosts_own else names[election.host]
    payment = f"and pays {payee} {price:,}" if price else "for nothing"
    yield f"{winner} wins {election.state} {payment}."


def verdict(scene: Scene, names: Names) -> Iterator[str]:
    """How a finished game ended. The last sentence names the President."""
    if scene.winner is None:
        return
    electors = scene.electors[scene.winner]
    if scene.phase == "tie-break":
        yield "Level on electors and on purses, so a lot decides."
    elif scene.electors.count(electors) > 1:
        yield "Level on electors, so the larger purse decides."
    yield f"{names[scene.winner]} is elected President with {count(electors, 'electoral vote')}!"
