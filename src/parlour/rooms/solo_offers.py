"""What a front page can offer to someone alone, and what a solo room says of itself."""

from typing import Any

from parlour.core.options import changed
from parlour.core.spec import GameSpec, Json
from parlour.rooms.settings import (
    CLOCK,
    Settings,
    computers,
    form,
    level_matters,
    offers,
    seats_of,
    spec_of,
)
from parlour.table.table import Table


def hello(spec: GameSpec[Any]) -> Json:
    alone = offers(spec)["alone"]
    shortcuts = []
    for name, blurb, options in spec.shortcuts:
        settings = alone | changed(spec.options, alone, options)
        about = {"name": name, "blurb": blurb, "options": dict(options)}
        shortcuts.append({**about, "settings": settings, "summary": summary(settings)})
    return {
        "in_brief": spec.in_brief,
        "daily": spec.solo and spec.solo.daily_title,
        "summary": summary(alone),
        "shortcuts": shortcuts,
    }


def summary(settings: Settings) -> str:
    spec, seats, levels = spec_of(settings), seats_of(settings), computers(settings, 1)
    label = spec.label(spec.set_up(settings, max(seats.players[0], 1 + len(levels))))
    for option in spec.options:
        if option.required:  # it says what one does, so it gets its whole name
            chosen = option.choice(settings[option.key])
            label = label.replace(str(chosen.value), chosen.label, 1)
    if not levels or not (seats.free_choice or level_matters(settings)):
        return label
    return f"{label}, level {levels[0]}" if len(set(levels)) == 1 else f"{label}, mixed levels"


def about_room(settings: Settings, table: Table | None) -> Json:
    if table:
        return {"solo": True, "occasion": table.record.occasion, "label": table.label}
    asked = (field for field in form(settings) if field["key"] != CLOCK.key)
    fields = [field | {"choices": _for_one(settings, field)} for field in asked]
    return {"solo": True, "occasion": None, "label": summary(settings), "form": fields}


def _for_one(settings: Settings, field: Json) -> list[Json]:
    return [
        choice
        for choice in field["choices"]
        if 1 in seats_of(settings | {field["key"]: choice["value"]}).people
    ]
