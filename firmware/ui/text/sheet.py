"""A whole view as a sheet of text: coloured for an 80x24 terminal, or plain."""

from collections.abc import Callable, Iterable
from math import ceil
from string import ascii_uppercase
from typing import Any

from firmware.ui import views
from firmware.ui.locale import _, percentage
from firmware.ui.paging import PageSize
from firmware.ui.paint import palette
from firmware.ui.text import bodies
from firmware.ui.text.lines import CELL, CENTRE, RIGHT, WIDTH, beside, cell, centred, gap, plain
from firmware.ui.views import Battery, Body, Label, Tone, View
from hal.display.text import Line, Span

HEIGHT = 24
PAGE_SIZE = PageSize(columns=WIDTH - 3, text_lines=17, card_rows=(16,) * 5, chart_lines=7)
DECORATION = str.maketrans("", "", f"─│┌┐└┘▄▀█{bodies.PIP}")
PAINTERS: dict[type, Callable[[Any], Iterable[Line]]] = {
    views.TitleView: bodies.title,
    views.DiceView: bodies.dice,
    views.TurnView: bodies.turn,
    views.ResultView: bodies.result,
    views.StartView: bodies.start,
    views.MenuView: bodies.menu,
    views.GridView: bodies.grid,
    views.PageView: bodies.page,
    views.MessageView: bodies.message,
    views.SpellView: bodies.spell,
    views.SelfTestView: bodies.self_test,
}


def body_lines(body: Body) -> list[Line]:
    return list(PAINTERS[type(body)](body))


def styled_lines(view: View) -> list[Line]:
    keys = beside(_key(number, label) for number, label in enumerate(view.labels, 1))
    foot = [_status(view), keys, _gauge(view.status.battery), _bar(view), _key_help(view.body)]
    body = body_lines(view.body)
    return body + [gap()] * (HEIGHT - len(body) - len(foot)) + foot


def plain_lines(view: View) -> list[str]:
    """The text alone, with no pictures, padding or empty lines."""
    labels = " | ".join(label.text.replace("\n", "") or "-" for label in view.labels)
    lines = [plain(line).translate(DECORATION) for line in (*body_lines(view.body), _status(view))]
    if view.status.battery:
        lines.append(_("Battery {state}", state=_battery_state(view.status.battery)))
    lines += [labels, _("ROLL") + f": {views.variants(view.roll)[0]}" if view.roll else ""]
    return [" ".join(line.split()) for line in lines if line.strip()]


def _key_help(body: Body) -> Line:
    text = ""
    if isinstance(body, views.DiceView):
        last = ascii_uppercase[body.header.turns - 1]  # there is a turn for each box
        letters = "A" if last == "A" else f"A-{last}"
        text = _("Enter score   {letters} box   Z dice   ? hint   Esc menu", letters=letters)
    return centred(text, palette.DUSK)


def _battery_state(battery: Battery) -> str:
    if battery.charging:
        return _("{percent} charging", percent=battery.text)
    return _("{percent} low", percent=battery.text) if battery.low else battery.text


def _gauge(battery: Battery | None) -> Line:
    if battery is None:
        return gap()
    state, cells = _battery_state(battery), "■" * ceil(battery.percent / 25)
    ink = palette.TONES[Tone.WARNING if battery.low else Tone.QUIET]
    return cell(f"{state} [{cells:·<4}]", ink=ink, align=RIGHT, bold=battery.low)


def _status(view: View) -> Line:
    if view.status.getting_ready is not None:
        percent = percentage(view.status.getting_ready)
        text = _("The computer is getting ready: {percent}", percent=percent)
        return centred(text, palette.AMBER)
    if view.status.unsaved:
        return centred(_("not saved"), palette.TONES[Tone.WARNING], bold=True)
    if view.confetti is not None:
        beat = int(view.confetti * 20)
        inks = (palette.SEATS[(n + beat) % len(palette.SEATS)] for n in range(WIDTH))
        return tuple(Span(" " if (n + beat) % 3 else "*", ink) for n, ink in enumerate(inks))
    return gap()


def _key(number: int, label: Label) -> Line:
    if not label.text:
        return gap(CELL)
    ground = palette.CRIMSON if label.lit else palette.SLATE
    ink = palette.GREY if label.disabled else palette.WHITE
    return (
        *cell(f" {number}", 2, palette.WHITE if label.lit else palette.AMBER, ground),
        *cell(label.text.replace("\n", ""), CELL - 2, ink, ground, CENTRE),
    )


def _bar(view: View) -> Line:
    if not view.roll:
        return gap()
    # Translators: keys of a keyboard.
    key = _("Enter") if view.typing else _("Space")
    return (
        *cell(f" {key}", 7, palette.BLACK, palette.AMBER),
        *cell(view.roll, WIDTH - 14, palette.BLACK, palette.AMBER, CENTRE),
        *cell("", 7, ground=palette.AMBER),
    )
