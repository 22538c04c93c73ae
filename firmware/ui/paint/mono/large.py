"""The screens that large print lays out differently at 128x64: three lines above the buttons."""

from collections.abc import Sequence

from firmware.ui import views
from firmware.ui.paint import lists, table, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.mono import dice, widgets
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Header, Row, TextVariants, Tone

LINE, ROW = 12, 14  # the height of a line of text, and of one that may be lit


def player(canvas: Canvas, area: Area, head: Header, aside: TextVariants) -> Area:
    """The name and total, and as much of `aside` as fits between them. Returns the area below."""
    line, rest = area.cut_top(LINE)
    line = line.cut_right(typeset.large(canvas, line, str(head.total), WHITE, Align.RIGHT), 4)[1]
    line = line.cut_left(typeset.large(canvas, line, head.name, WHITE, Align.LEFT), gap=4)[1]
    widgets.centred(canvas, line, typeset.fitting(canvas, aside, TextSize.SMALL, line.width))
    return rest


def turn(canvas: Canvas, area: Area, view: views.TurnView) -> None:
    card = player(canvas, area, view.header, view.header.progress.turn).cut_top(1)[1]
    canvas.fill(card, WHITE, 2)
    caption, headline = card.inset(2, 1).cut_top(LINE)
    canvas.text(caption, view.caption, canvas.metrics.caption_size, BLACK, Align.CENTRE)
    typeset.large(canvas, headline, view.headline.one_line, BLACK)


def result(canvas: Canvas, area: Area, view: views.ResultView) -> None:
    headline, rest = area.cut_top(LINE, gap=1)
    widgets.headline(canvas, headline, view.headline, view.trophy)
    if caption := _standings(canvas, rest, view.standings):
        canvas.text(caption, view.caption, canvas.metrics.caption_size, WHITE, Align.CENTRE)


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


def start(canvas: Canvas, area: Area, view: views.StartView) -> None:
    note, rest = area.cut_top(LINE, gap=1)
    typeset.large(canvas, note, view.note, WHITE)
    if throws := _standings(canvas, rest, view.rows):
        for throw, row in zip(throws.columns(len(view.rows)), view.rows, strict=True):
            dice.plain_row(canvas, throw.middle(60, 11), row.dice)


def grid(canvas: Canvas, area: Area, view: views.GridView) -> None:
    if not view.banner:
        table.paint(canvas, area, view)
        return
    banner, rest = area.cut_top(LINE, gap=1)
    widgets.headline(canvas, banner, view.banner, view.trophy)
    if len(view.names) <= 2:
        lists.standings(canvas, rest, view.ranking(), 2, TextSize.LARGE)
    else:
        _standings(canvas, rest, view.ranking())


def spell(canvas: Canvas, area: Area, view: views.SpellView) -> None:
    rest = widgets.title(canvas, area, view.note if view.tone is Tone.WARNING else view.title)
    widgets.name_field(canvas, rest.cut_top(ROW)[0], view.name)
