"""Working a menu by its labels, with the presses that a person would make."""

from firmware.app.idle import PanelState
from firmware.cli.scripted.console import ScriptedConsole
from firmware.engine import InvalidInputError
from firmware.engine.rules.naming import tidy_name
from firmware.languages import ENGLISH
from firmware.ui.locale import using
from firmware.ui.views import Arrow, Body, BoxState, DiceView, MenuView, Row, variants
from hal.events import Button


def choose(scripted: ScriptedConsole, label: str) -> None:
    move_to(scripted, label)
    scripted.press(Button.ROLL)


def move_to(scripted: ScriptedConsole, label: str) -> None:
    """Press the down key until the cursor is on the row with this label, or its English."""
    if scripted.console.idle.state is not PanelState.BRIGHT:
        scripted.press(Button.ROLL)  # which only wakes the panel
    scripted.settle()
    rows, navigator = _rows(scripted.view.body), scripted.console.navigator
    with using(ENGLISH):
        in_english = _rows(navigator.screen.body(navigator.state, age=0))
    wanted = _row_number(rows, in_english, label)
    cursor = next(number for number, row in enumerate(rows) if row.selected)
    for _ in range((wanted - cursor) % len(rows)):
        keys = [key.text for key in scripted.view.labels]
        scripted.press(Button(keys.index(Arrow.DOWN) + 1))
        scripted.settle()


def _rows(body: Body) -> tuple[Row, ...]:
    """The rows that the cursor can reach."""
    match body:
        case MenuView(rows=rows):
            return rows
        case DiceView(upper=upper, lower=lower, choosing=True):
            return tuple(row for row in upper + lower if row.box is BoxState.OPEN)
    return ()


def _row_number(rows: tuple[Row, ...], in_english: tuple[Row, ...], label: str) -> int:
    if not rows:
        raise InvalidInputError(f"cannot choose {label!r}: the screen shows no menu")
    for spelling in (str, _loosely):
        for number, row in (*enumerate(rows), *enumerate(in_english)):
            if spelling(label) in map(spelling, variants(row.label)):
                return number
    known = ", ".join(repr(variants(row.label)[0]) for row in rows)
    raise InvalidInputError(f"no row is labelled {label!r}; the rows are {known}")


def _loosely(label: str) -> str:
    """In any letter case, and with or without the dots of "New name…"."""
    return tidy_name(label).rstrip("….").casefold()
