"""A turn at 128x64, where no card fits: the best offer and the open boxes, or else a list."""

from firmware.ui.paint import lists, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import HOLD_BUTTONS, Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.mono import dice, large, widgets
from firmware.ui.paint.mono.frame import LINE, tag
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import DiceView, Die, TextVariants, variants

TIGHT_LINE = 7
TRAY, LARGE_TRAY = 19, 16


def dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    if view.choosing:
        _list(canvas, area, view)
        return
    tray, top = area.cut_bottom(TRAY)
    _tray(canvas, tray, view)
    if view.note:
        _note(canvas, top.cut_bottom(1)[1], view)
        return
    head, (name, rest) = view.header, top.cut_top(TIGHT_LINE)
    offer, rest = rest.cut_top(TIGHT_LINE)
    used = canvas.text(name, f"{head.name}  {head.total}", TextSize.SMALL, WHITE)
    in_full = f"{head.progress.turn}  {head.brief_progress[0]}"
    _aside(canvas, name.cut_left(used, gap=4)[1], (in_full, *head.brief_progress))
    taken = next((row.one_line for row in view.offers if row.selected), "")
    if taken or view.banner:
        tag(canvas, offer, taken or view.banner)
    else:
        bonus = view.bonus.one_line if view.bonus in view.upper and view.bonus else ""
        _offer(canvas, offer, view, TextSize.SMALL, view.tip or bonus)
    typeset.passage(canvas, rest, view.still_open, TextSize.SMALL, WHITE)


def _offer(canvas: Canvas, line: Area, view: DiceView, size: TextSize, aside: TextVariants) -> None:
    """The best offer, and as much of `aside` as fits after it."""
    for offer in view.offers[:1]:
        room = line.width - canvas.width_of(variants(aside)[-1], TextSize.SMALL) - 4
        texts = typeset.fitting(canvas, offer.one_line, size, max(room, line.width * 0.7))
        if not texts:
            lists.rows(canvas, line, [offer], canvas.metrics.box_style)
            return
        place, line = line.cut_left(canvas.text(line, texts, size, WHITE, least=size), gap=4)
        canvas.targets.append((place, offer))
    _aside(canvas, line, aside)


def _aside(canvas: Canvas, line: Area, text: TextVariants) -> None:
    fitting = typeset.fitting(canvas, text, TextSize.SMALL, line.width)
    fitting = fitting or typeset.fitting(canvas, text, TextSize.TINY, line.width)
    canvas.text(line, fitting, TextSize.SMALL, WHITE, Align.RIGHT)


def _note(canvas: Canvas, area: Area, view: DiceView) -> None:
    canvas.fill(area, WHITE, 2)
    typeset.passage(canvas, area.inset(1), view.note, canvas.metrics.advice_size, BLACK)


def _tray(canvas: Canvas, area: Area, view: DiceView) -> None:
    cells = area.columns(len(view.dice))
    for position, (cell, die) in enumerate(zip(cells, view.dice, strict=True)):
        _die_in_tray(canvas, cell, die, position)
    if view.holding:
        canvas.targets += zip(cells, HOLD_BUTTONS, strict=True)


def _die_in_tray(canvas: Canvas, cell: Area, die: Die, position: int) -> None:
    """A die over its button: down on the key when held, in a box when marked."""
    if die.marked and cell.height == TRAY:
        outline, letter = cell.middle(24 if die.colour else TRAY, TRAY).cut_left(TRAY, gap=1)
        canvas.fill(outline, WHITE, line=1)
        dice.die(canvas, outline.inset(2, 2), die)
        dice.initial(canvas, letter, die)
        return
    side = 17 if cell.height == TRAY else 15
    place = cell.cut_bottom(side)[0] if die.held else cell.cut_top(side)[0]
    place = place.moved(-1 if die.marked else 0, 0)
    square = dice.lettered(canvas, place, die, position, bounce=side - cell.height)
    if die.marked:  # no room for a box around it, so it is underlined
        canvas.fill(Area(square.x - 1, square.bottom + 1, square.width + 2, 1), WHITE)


def _list(canvas: Canvas, area: Area, view: DiceView) -> None:
    head = view.header
    if view.note:
        note, area = area.cut_top(3 * LINE, gap=1)
        _note(canvas, note, view)
    left, right = area.cut_left(64, gap=2)
    if not view.note:
        first, second, third = canvas.rows(left.cut_right(3)[1], 3, LINE)
        canvas.text(first, (f"{head.name}  {head.total}", head.name), TextSize.SMALL, WHITE)
        canvas.text(second, head.progress.turn, TextSize.SMALL, WHITE)
        widgets.pair(canvas, third, head.progress.throw, head.progress.bonus_rolls)
        left = left.cut_top(3 * LINE, gap=1)[1]
    for cell, die in zip(left.columns(len(view.dice), 1), view.dice, strict=True):
        square, letter = cell.cut_top(12, gap=1)
        dice.die(canvas, square, die)
        dice.initial(canvas, letter, die)
    if view.bonus and not view.dice[0].colour:  # in view wherever the list has scrolled to
        canvas.text(left.cut_bottom(7)[0], view.bonus.one_line, TextSize.SMALL, WHITE)
    _boxes(canvas, right, view)


def _boxes(canvas: Canvas, area: Area, view: DiceView) -> None:
    rows = [row.ticked() for row in view.on_panel(view.rows)]
    lists.scrolled(canvas, area, rows, canvas.metrics.box_style)


def large_dice_screen(canvas: Canvas, area: Area, view: DiceView) -> None:
    """Two lines, above the dice or the box under the cursor."""
    head = view.header
    if view.choosing and not view.note:
        _boxes(canvas, large.player(canvas, area, head, _bonus_or_dice(view)).cut_top(1)[1], view)
        return
    foot, top = area.cut_bottom(LARGE_TRAY, gap=1)
    (_boxes if view.choosing else _tray)(canvas, foot, view)
    if view.note:
        _note(canvas, top, view)
    elif head.computer or view.banner:
        _large_news(canvas, large.player(canvas, top, head, head.brief_progress), view)
    else:
        first, second = top.cut_top(large.LINE)
        named = (f"{head.name}  {text}" for text in head.brief_progress[:2])
        _offer(canvas, first, view, TextSize.LARGE, (*named, *head.brief_progress))
        typeset.passage(canvas, second, view.still_open, TextSize.BODY, WHITE)


def _large_news(canvas: Canvas, line: Area, view: DiceView) -> None:
    """The cheer, or what the computer does."""
    if view.banner:
        canvas.fill(line.cut_top(-1)[1], WHITE, 2)
        typeset.large(canvas, line.inset(1), view.banner, BLACK)
    elif any(die.held for die in view.dice) and not any(row.selected for row in view.offers):
        canvas.text(line, view.tip, TextSize.LARGE, WHITE, Align.CENTRE)
    else:
        lists.rows(canvas, line, view.offers[:1], canvas.metrics.box_style._replace(pad=1))


def _bonus_or_dice(view: DiceView) -> TextVariants:
    """There is room for one of them: the bonus, while the cursor is among the upper boxes."""
    if view.bonus in view.upper and any(row.selected for row in view.upper):
        return *view.upper[-1].one_line, variants(view.upper[-1].label)[-1]
    lettered = " ".join(f"{die.face}{die.initial}" for die in view.dice)
    return lettered, "".join(str(die.face) for die in view.dice)
