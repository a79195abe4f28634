"""Coaching, turn by turn, a game of Dits and Dats that is played elsewhere."""

from parlour.dits.coach.solving import HOW, Solving
from parlour.ui.line.console import Console


def coach(console: Console, solving: Solving) -> None:
    console.explain(f"{HOW} Type quit to leave.")
    while True:
        if report := solving.report():
            console.say("")
            console.explain(*report)
        if solving.over:
            return
        question = solving.question()
        solving, reply = console.ask(question.prompt, solving.answer, question.help)
        console.say(*reply)
