"""Judging another guess in an earlier position, by what was known then."""

from parlour.dits.coach.remarks import SLIGHT
from parlour.dits.coach.review import Row, review_row
from parlour.dits.numbers import Try, candidates, score
from parlour.dits.views import View


def judge(view: View, tried: str, played: str) -> str:
    new, old = _weighed(view, tried), _weighed(view, played)
    cost = f"{tried} gives away {'' if new.exact else 'about '}{new.given_away:.2f} of a try"
    if new.given_away < 0.005:
        proven = "No guess is better than" if new.exact else "No better guess was found than"
        return f"{proven} {tried}! Your {played} gave away {old.given_away:.2f}."
    if tried == played:
        return f"That is the guess that you made: {cost}."
    if new.given_away < SLIGHT:
        return f"Very nearly the best: {cost}, where {played} gave {old.given_away:.2f}."
    verdict = "Better" if new.given_away < old.given_away else "No better"
    why = f"Try {new.ignored[0]} had ruled it out. " if new.ignored else ""
    return f"{verdict}: {cost}, where {played} gave {old.given_away:.2f}. {why}Best: {new.best}."


def _weighed(view: View, guess: str) -> Row:
    """What a guess gives away does not depend on its score, so any possible one will do."""
    number = candidates(view.tries, view.digits, view.zero)[0]
    return review_row(view.tries, Try(guess, score(number, guess)), view.digits, view.zero)
