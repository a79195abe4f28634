"""The history and the statistics in words, for all front ends."""

from collections.abc import Iterator, Sequence
from datetime import date

from parlour.core.text import count, listed
from parlour.solo.attempts import todays
from parlour.solo.progress import Progress
from parlour.store.careers import Career, Line, Tally
from parlour.store.player_history import PlayerHistory
from parlour.store.recorder import GameRecorder
from parlour.store.store import Listing
from parlour.table.registry import GAMES
from parlour.table.table import Table

NO_GAMES = "No games yet."
NO_CAREERS = "No finished games yet."
UNSAVED = "The latest moves of this game could not be saved."
RECENT = 20  # games
BAR = 30  # columns


def when(listing: Listing) -> str:
    return f"{listing.played.astimezone():%Y-%m-%d %H:%M}"


def what(listing: Listing) -> str:
    return f"{GAMES[listing.game].title} ({listing.occasion or listing.setup})"


def who(listing: Listing) -> str:
    return listed(player.name for player in listing.players if player.level is None)


def standing(listing: Listing) -> str:
    if not listing.finished:
        return "unfinished"
    if listing.winner is None:
        return "drawn" if len(listing.players) > 1 else "unsolved"
    return f"{listing.players[listing.winner].name} won"


def history(listings: Sequence[Listing]) -> Iterator[str]:
    if not listings:
        yield NO_GAMES
    for listing in listings:
        yield f"{listing.id}  {when(listing)}  {what(listing)}, {who(listing)}: {standing(listing)}"


def is_saved(table: Table) -> bool:
    if isinstance(table.recorder, GameRecorder):
        table.recorder.writer.retry()  # the disk may be back
    return bool(table.recorder and table.recorder.up_to_date)


def farewell(table: Table) -> str:
    """How to come back to a game that is being left."""
    return f"Saved. To come back: parlour resume {table.record.id}" if is_saved(table) else UNSAVED


def heading(career: Career) -> str:
    helped = " (with hints or a stand-in)" if career.helped else ""
    title = GAMES[career.game].title + (f", {career.apart}" if career.apart else "")
    return f"{career.name}: {title}{helped}" if career.name else f"{title}{helped}"


def mode(line: Line) -> str:
    return f"{line.mode}, against {line.level}" if line.level else line.mode


def tally(counts: Tally) -> str:
    contested = counts.played - counts.watched
    parts = (
        [f"won {counts.won:,} of {contested:,} ({counts.won / contested:.0%})"] if contested else []
    )
    if counts.drawn:
        parts.append(f"drew {counts.drawn:,}")
    if counts.best_streak:
        parts.append(f"streak {counts.streak} (best {counts.best_streak})")
    if counts.watched:
        parts.append(f"watched the computer guess {count(counts.watched, 'time')}")
    return ", ".join(parts)


def mean(line: Line) -> str:
    perfect = f"; perfect play takes {line.perfect_mean:.2f}" if line.perfect_mean else ""
    return f"mean {line.mean_tries:.2f} tries{perfect}"


def histogram(line: Line, block: str = "#") -> Iterator[str]:
    tallest = max(line.tries.values())
    for tries in range(min(line.tries), max(line.tries) + 1):
        games = line.tries.get(tries, 0)
        bar = block * -(-games * min(BAR, 3 * tallest) // tallest)
        yield f"{count(tries, 'try', 'tries'):>8} {bar}{' ' if bar else ''}{games}"


def skill(progress: Progress, *, plain: bool) -> Iterator[str]:
    yield f"{progress.name}: {progress.title.lower()}" if progress.name else progress.title
    yield from progress.chart(plain=plain) if len(progress.values) > 1 else ()
    yield progress.trend


def report(history: PlayerHistory, today: date) -> Iterator[str]:
    """All the statistics, in plain lines."""
    yield from statistics(history.careers())
    for daily in todays(history, today):
        yield from ["", f"{daily.title}: {daily.streak}"] if daily.streak.best else []
    for progress in history.progress():
        yield from ("", *skill(progress, plain=True))


def statistics(careers: Sequence[Career]) -> Iterator[str]:
    if not careers:
        yield NO_CAREERS
    for index, career in enumerate(careers):
        yield from [""] if index else []
        yield heading(career) + (f" - {tally(career)}" if len(career.modes) > 1 else "")
        for line in career.modes:
            yield f"  {mode(line)}: {tally(line)}"
            if line.tries:
                yield from (f"    {row}" for row in (*histogram(line), mean(line)))
