"""Taking up a friend's challenge."""

from textual.app import ComposeResult

from parlour.solo.attempts import open_challenge
from parlour.ui.terminal.forms import Form, TextField


class ChallengeForm(Form):
    HEADING = "A friend's challenge"
    ABOUT = (
        "Paste or type the code or the link that a friend sent. You get the same game, and then "
        "see who did better. To send one yourself, press S after a game that you played alone.",
    )

    def rows(self) -> ComposeResult:
        self.code = TextField("Code or link", "", "paste it here")
        self.code.add_class("long")
        yield self.code

    def submit(self) -> None:
        self.parlour.play(open_challenge(self.parlour.history, self.code.field.value), instead=True)
