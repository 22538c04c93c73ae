"""Each kind of view as lines of text."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from textwrap import wrap

from firmware.ui import views
from firmware.ui.locale import _
from firmware.ui.paging import scroll
from firmware.ui.paint import palette
from firmware.ui.text.lines import (
    CELL,
    CENTRE,
    COLOURS,
    DICE,
    RIGHT,
    WIDTH,
    beside,
    cell,
    centred,
    die_names,
    gap,
    row,
    small_dice,
)
from firmware.ui.views import Die, GridRow, Header, Row, TextVariants, Tone
from hal.buttons.report import SwitchReport
from hal.display.text import Colour, Line

PIP = "●"
DIE = 9  # cells across, which is about square
INDENT = 12  # at each side of standings
MENU_ROWS = 14
TROPHY = "▀▄███▄▀", "▀█▀", "▄███▄"
SEAT_COLUMN = 9
CHART_ROWS = 8

Lines = Iterator[Line]


def title(view: views.TitleView) -> Lines:
    yield from (gap(), gap(), gap(), centred("yotbox", palette.AMBER, bold=True), gap())
    yield from (centred(view.tagline, palette.GREY), gap(), gap())
    yield from _big_dice(view.dice)
    if view.offer:
        yield from (gap(), *map(centred, view.offer))


def dice(view: views.DiceView) -> Lines:
    lines = list(zip_longest(*view.columns, fillvalue=Row("")))
    *header, divider = _header(view.header)
    yield from header if len(lines) == views.CARD_LINES else (*header, divider)
    for pair in lines:
        yield beside((row(line, WIDTH // 2 - 1) for line in pair), space=3)
    yield from [gap()] * (views.CARD_LINES - 1 - len(lines))
    yield from _words_over_the_dice(view)
    yield from _big_dice(view.dice)
    names = (die_names(die)[0] for die in view.dice)
    yield beside(cell(name, CELL, palette.GREY, align=CENTRE) for name in names)


def _words_over_the_dice(view: views.DiceView) -> list[Line]:
    """Two lines."""
    if not view.note:
        return [centred(view.banner, palette.AMBER, bold=True), centred(view.tip, palette.GREY)]
    wrapped = [wrap(text, WIDTH) for text in views.variants(view.note)]
    first, *others = next((lines for lines in wrapped if len(lines) <= 2), wrapped[-1])
    return [centred(line, palette.title_ink(view.tone)) for line in (first, " ".join(others))]


def turn(view: views.TurnView) -> Lines:
    yield from _header(view.header)
    yield from (gap(), centred(view.caption, palette.GREY), gap())
    yield centred(view.headline.one_line, palette.TONES[view.headline.tone], bold=True)
    yield from (gap(), gap())
    yield from _indented(view.standings)


def result(view: views.ResultView) -> Lines:
    yield gap()
    yield from (centred(line * view.trophy, palette.AMBER) for line in TROPHY)
    yield from (gap(), centred(view.headline, palette.AMBER, bold=True), gap())
    yield from (centred(view.caption, palette.GREY), gap(), gap())
    yield from _indented(view.standings)


def start(view: views.StartView) -> Lines:
    yield from _title(view.title)
    for line in view.rows:
        yield from (beside((row(line, 19), small_dice(line.dice, 7))), gap())
    yield centred(view.note)


def menu(view: views.MenuView) -> Lines:
    yield from _title(view.title)
    yield from map(row, scroll(view.rows, MENU_ROWS).rows)
    yield from (gap(), centred(view.note, palette.GREY))


def grid(view: views.GridView) -> Lines:
    column = min(SEAT_COLUMN + 3, (WIDTH - 14) // len(view.names))

    def line(
        label: TextVariants, cells: Sequence[TextVariants], ink: Colour, lit: Sequence[int]
    ) -> Line:
        numbers = (
            cell(text, column - 1, palette.SEATS[seat] if seat in lit else ink, align=RIGHT)
            for seat, text in enumerate(cells)
        )
        return beside((cell(label, WIDTH - column * len(cells), ink), *numbers))

    def entry(row: GridRow) -> Line:
        lit = view.lit if row.tone is Tone.PLAIN else ()
        return line(row.label, row.texts, palette.TONES[row.tone], lit)

    if view.trophy:
        yield from (centred(line, palette.AMBER) for line in TROPHY)
    if view.banner:
        yield from (centred(view.banner, palette.AMBER, bold=True), gap())
    yield line(view.corner, view.names, palette.AMBER, range(len(view.names)))
    yield from map(entry, view.rows)
    yield from (_divider(), entry(view.totals))


def page(view: views.PageView) -> Lines:
    yield from _title(view.title, view.number_text)
    for some in view.dice:
        yield from (small_dice(some), gap())
    if view.bars:
        yield from _chart(view.bars)
    for texts in view.cells:
        yield beside(cell(text, (WIDTH + 1) // len(texts) - 1) for text in texts)
    for line in view.lines:
        yield beside((small_dice(line.dice, 9), row(line, 9))) if line.dice else row(line)


def message(view: views.MessageView) -> Lines:
    ink = palette.title_ink(view.tone)
    yield from (*[gap()] * 6, centred(view.title, ink, bold=True), gap())
    yield from map(centred, wrap(view.text, WIDTH))


def spell(view: views.SpellView) -> Lines:
    yield from _title(view.title)
    yield from (gap(), cell(f"{view.name}_", ground=palette.SLATE, align=CENTRE, bold=True), gap())
    yield centred(view.note, palette.TONES[view.tone])


def self_test(view: views.SelfTestView) -> Lines:
    yield from _title(_("Self-test"))
    named = ((_(COLOURS[name]), DICE[name]) for name in ("red", "green", "blue"))
    yield beside(cell(name, 19, ink, ground, CENTRE) for name, (ground, ink) in named)
    yield gap()
    for switch in view.switches:
        yield row(Row(switch.name, _switch_state(switch), selected=switch.down))
    yield from (gap(), centred(view.note, palette.GREY))


def _switch_state(switch: SwitchReport) -> str:
    counts = {"presses": switch.presses, "bounces": switch.bounces}
    if switch.stuck:
        return _("stuck, presses {presses}, bounces {bounces}", **counts)
    if switch.down:
        return _("down, presses {presses}, bounces {bounces}", **counts)
    return _("up, presses {presses}, bounces {bounces}", **counts)


def _title(text: TextVariants, corner: str = "") -> Lines:
    heading = cell(text, WIDTH - 8, palette.AMBER, bold=True)
    yield heading + cell(corner, 8, palette.GREY, align=RIGHT)
    yield _divider()


def _indented(rows: Sequence[Row]) -> list[Line]:
    return [(*gap(INDENT), *row(line, WIDTH - 2 * INDENT), *gap(INDENT)) for line in rows]


def _divider() -> Line:
    return cell("─" * WIDTH, ink=palette.SLATE)


def _header(head: Header) -> Lines:
    name = cell(head.name, WIDTH - 8, palette.SEATS[head.seat], bold=True)
    yield name + cell(str(head.total), 8, align=RIGHT, bold=True)
    turn, bonus_rolls, throw = head.progress
    yield (
        *cell(turn, 20, palette.GREY),
        *cell(bonus_rolls, WIDTH - 40, palette.TONES[Tone.BONUS], align=CENTRE),
        *cell(throw, 20, palette.GREY, align=RIGHT),
    )
    yield _divider()


def _chart(values: tuple[float, ...]) -> Lines:
    """Bars in half cells, and their figures in words, which is all that a script shows."""
    tallest, width = max(values), min(5, (WIDTH - 1) // len(values))
    halves = [max(1, round(2 * CHART_ROWS * value / (tallest or 1))) for value in values]
    inks = [*[palette.OLDER_BAR] * (len(values) - 1), palette.AMBER]
    margin = (WIDTH - width * len(values)) // 2
    for level in reversed(range(0, 2 * CHART_ROWS, 2)):
        blocks = (" ▄█"[max(0, min(2, height - level))] * (width - 1) for height in halves)
        bars = beside(cell(block, width - 1, ink) for block, ink in zip(blocks, inks, strict=True))
        yield (*gap(margin + 1), *bars, *gap(WIDTH - margin - width * len(values)))
    highest, newest = views.chart_figure(tallest), views.chart_figure(values[-1])
    summary = _("Highest {highest}, newest {newest}", highest=highest, newest=newest)
    yield from (centred(summary, palette.GREY), gap())


def _big_dice(dice: Sequence[Die]) -> Lines:
    """Five lines of die, and a sixth into which a held one sinks."""
    for pieces in zip(*map(_big_die, dice), strict=True):
        yield beside(pieces)


def _big_die(die: Die) -> list[Line]:
    body, pips = DICE[die.colour]
    spots = [PIP if str(spot) in views.PIPS[die.face] else " " for spot in range(9)]
    rows = [cell("  ".join(spots[n : n + 3]), DIE, pips, body, CENTRE) for n in (0, 3, 6)]
    if die.marked:
        side = cell("│", 1, palette.AMBER)
        top, bottom = (cell(f"{a}{'─' * DIE}{b}", CELL, palette.AMBER) for a, b in ("┌┐", "└┘"))
        return [top, *((*side, *line, *side) for line in rows), bottom, gap(CELL)]
    margin = gap((CELL - DIE) // 2)
    lines = (cell("▄" * DIE, DIE, body), *rows, cell("▀" * DIE, DIE, body))
    face = [(*margin, *line, *margin) for line in lines]
    return [gap(CELL), *face] if die.held else [*face, gap(CELL)]
