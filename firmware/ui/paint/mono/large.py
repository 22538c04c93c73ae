"""The screens of play in large print, on a 128x64 panel: three lines above the buttons."""

from collections.abc import Sequence

from firmware.ui.paint import lists, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.lists import ListStyle
from firmware.ui.paint.mono import dice, grid, widgets
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import (
    DiceView,
    GridView,
    Header,
    ResultView,
    Row,
    ScoresView,
    StartView,
    TextVariants,
    TurnView,
    variants,
)

LINE, ROW = 12, 14  # the height of a line of text, and of one that may be lit
BOXES = ListStyle(ROW, TextSize.LARGE, TextSize.LARGE, pad=2)


def dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    head = view.header
    count = f"{head.throw}/{head.free_throws}" if head.throw <= head.free_throws else "Bonus"
    asides = (f"{head.bonus_rolls_text} {text}".strip() for text in (head.throw_text, count))
    line, tray = _player(canvas, area, head, (*asides, count)).cut_top(LINE, gap=1)
    if view.banner:
        canvas.fill(line.cut_top(-1)[1], WHITE, 2)
        typeset.large(canvas, line.inset(1), view.banner, BLACK)
    elif shows_tip(view):
        canvas.text(line, view.tip, TextSize.LARGE, WHITE, Align.CENTRE)
    else:
        lists.rows(canvas, line, view.offers[:1], BOXES._replace(pad=1))
    for position, cell in enumerate(tray.columns(len(view.dice))):
        die = view.dice[position]
        place = cell.cut_top(15)[0].moved(0, 1 if die.held else 0)
        square = dice.lettered(canvas, place.moved(-die.marked, 0), die, position, bounce=0.1)
        if die.marked:  # no room for a box around it, so it is underlined
            canvas.fill(Area(square.x - 1, square.bottom + 1, square.width + 2, 1), WHITE)
        canvas.targets.append((cell, HOLD_BUTTONS[position]))


def shows_tip(view: DiceView) -> bool:
    """One line must do, so the coach's words and the computer's holds take the offer's place."""
    holding = view.header.computer and any(die.held for die in view.dice)
    return bool(view.tip) and (view.coached or holding)


def _player(canvas: Canvas, area: Area, head: Header, aside: TextVariants) -> Area:
    """The name and total, and as much of `aside` as fits between them. Returns the area below."""
    line, rest = area.cut_top(LINE)
    line = line.cut_right(typeset.large(canvas, line, str(head.total), WHITE, Align.RIGHT), 4)[1]
    line = line.cut_left(typeset.large(canvas, line, head.name, WHITE, Align.LEFT), gap=4)[1]
    fitting = [t for t in variants(aside) if canvas.width_of(t, TextSize.SMALL) <= line.width]
    canvas.text(line, tuple(fitting), TextSize.SMALL, WHITE, Align.CENTRE)
    return rest


def scores(canvas: Canvas, area: Area, view: ScoresView) -> None:
    faces = [f"{die.face}{die.initial}" for die in view.dice]
    aside: tuple[str, ...] = " ".join(faces), "".join(str(die.face) for die in view.dice)
    if view.bonus and any(row.selected for row in view.upper):
        aside = *view.bonus.one_line, variants(view.bonus.label)[-1]
    rest = _player(canvas, area, view.header, aside).cut_top(1)[1]
    lists.scrolled(canvas, rest, [*map(lists.ticked, view.upper + view.lower)], BOXES)
    if view.notice:
        strip = lists.cover_a_row(canvas, *canvas.rows(rest, 2, ROW))
        canvas.text(strip, view.notice, TextSize.LARGE, WHITE, Align.CENTRE)


def turn(canvas: Canvas, area: Area, view: TurnView) -> None:
    head = view.header
    card = _player(canvas, area, head, head.turn_text).cut_top(1)[1]
    canvas.fill(card, WHITE, 2)
    caption, headline = card.inset(2, 1).cut_top(LINE)
    canvas.text(caption, view.caption, TextSize.BODY, BLACK, Align.CENTRE)
    typeset.large(canvas, headline, view.headline.one_line, BLACK)


def result(canvas: Canvas, area: Area, view: ResultView) -> None:
    headline, rest = area.cut_top(LINE, gap=1)
    widgets.headline(canvas, headline, view.headline, view.trophy, TextSize.LARGE)
    if caption := _standings(canvas, rest, view.standings):
        canvas.text(caption, view.caption, TextSize.BODY, WHITE, Align.CENTRE)


def _standings(canvas: Canvas, area: Area, players: Sequence[Row]) -> Area | None:
    """Everybody's total. Returns the second line, if they leave it free."""
    if len(players) <= 2:
        line, spare = area.cut_top(ROW, gap=1)
        lists.standings(canvas, line, players, 1, TextSize.LARGE)
        return spare
    if len(players) <= 4:
        lists.standings(canvas, area, players, 2, TextSize.LARGE)
        return None
    for column, row in zip(area.inset(0, 1).columns(len(players)), players, strict=True):
        if row.selected:
            canvas.fill(column, WHITE, 2)
        ink, (name, total) = BLACK if row.selected else WHITE, column.cut_top(11)
        typeset.name(canvas, name.inset(1), row.label, TextSize.SMALL, ink, Align.CENTRE)
        typeset.large(canvas, total, row.value_text, ink)
    return None


def start(canvas: Canvas, area: Area, view: StartView) -> None:
    note, rest = area.cut_top(LINE, gap=1)
    typeset.large(canvas, note, view.note, WHITE)
    if cups := _standings(canvas, rest, view.rows):
        for cup, row in zip(cups.columns(len(view.rows)), view.rows, strict=True):
            dice.plain_row(canvas, cup.middle(60, 11), row.dice)


def table(canvas: Canvas, area: Area, view: GridView) -> None:
    if not view.banner:
        grid.grid(canvas, area, view)
        return
    banner, rest = area.cut_top(LINE, gap=1)
    widgets.headline(canvas, banner, view.banner, view.trophy, TextSize.LARGE)
    if len(view.names) <= 2:
        lists.standings(canvas, rest, view.ranking(), 2, TextSize.LARGE)
    else:
        _standings(canvas, rest, view.ranking())
