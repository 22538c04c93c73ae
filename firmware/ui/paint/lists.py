"""Rows of labels and values, in colour or in one colour: lists, scroll bars and standings."""

from collections.abc import Sequence

from firmware.ui.paging import scroll
from firmware.ui.paint import palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.metrics import ListStyle
from firmware.ui.paint.palette import BLACK, WHITE
from firmware.ui.views import Row, Tone, variants

NARROW = 56  # a row narrower than this, as in a square panel's score list, has smaller gaps


def rows(canvas: Canvas, area: Area, lines: Sequence[Row], style: ListStyle) -> None:
    """Labels and their values, lit under the cursor."""
    for strip, line in zip(canvas.rows(area, len(lines), style.pitch), lines, strict=True):
        if line.selected:
            # A mono panel's larger fonts fill a low row to its top, so light one more pixel.
            full = canvas.mono and style.size >= TextSize.BODY and strip.height < 14
            canvas.fill(strip.cut_top(-1)[1] if full else strip, palette.AMBER, 2)
        _row(canvas, strip.inset(style.pad), line, style)
        canvas.targets.append((strip, line))


def scrolled(
    canvas: Canvas, area: Area, lines: Sequence[Row], style: ListStyle, focus: int | None = None
) -> None:
    """As many rows as fit around the cursor, and a scroll bar."""
    if not lines:
        return
    visible = scroll(lines, max(1, int(area.height / style.pitch + 0.01)), focus)
    if visible.share < 1:
        track, area = area.cut_right(2, gap=1)
        if canvas.mono:
            for y in range(0, int(track.height), 2):
                canvas.fill(Area(track.x + 1, track.y + y, 1, 1), WHITE)
        else:
            track = track.cut_bottom(1)[1]
            canvas.fill(track, palette.SLATE, 1)
        thumb = track.band(visible.start, visible.share)
        canvas.fill(thumb, palette.AMBER, 0 if canvas.mono else 1)
    rows(canvas, area, visible.rows, style)


def fit_unshortened(
    canvas: Canvas, width: float, lines: Sequence[Row], size: TextSize, larger: TextSize
) -> bool:
    """Whether every row fits in the larger font too, and in no shorter wording."""

    def wording(row: Row, size: TextSize) -> str | None:
        return next((text for text in row.one_line if canvas.width_of(text, size) < width), None)

    return all(wording(row, larger) == (wording(row, size) or "") for row in lines)


def divider(canvas: Canvas, area: Area) -> None:
    """A faint line along the top of an area."""
    if not canvas.mono:
        canvas.fill(area.cut_top(1)[0], palette.SLATE)
        return
    for x in range(0, int(area.width), 2):
        canvas.fill(Area(area.x + x, area.y, 1, 1), WHITE)


def _row(canvas: Canvas, area: Area, row: Row, style: ListStyle) -> None:
    ink, value_ink = palette.row_inks(row)
    key_ink, bonus_ink = palette.BRONZE, palette.TONES[Tone.BONUS]
    if row.selected:
        key_ink = bonus_ink = BLACK
    metrics, narrow = canvas.metrics, area.width < NARROW
    if row.key and not (row.bonus and narrow):  # a bonus needs the letter's room
        key, area = area.cut_left(canvas.width_of("M", metrics.aside_size), gap=2 if narrow else 3)
        canvas.text(key, row.key, metrics.aside_size, key_ink, Align.CENTRE)
    size, label = _size(canvas, area.width, row, style), variants(row.label)
    if row.bonus:
        used = canvas.text(area, row.bonus_text, size, bonus_ink, Align.RIGHT)
        area = area.cut_right(used, gap=metrics.narrow_bonus_gap if narrow else typeset.GAP)[1]
    elif row.box:  # a box keeps its name as its points change
        room = area.width - canvas.width_of("+88", size) - typeset.GAP
        fitting = (text for text in label if canvas.width_of(text, size, squeezed=True) <= room)
        label = (*fitting, label[-1])
    typeset.pair(canvas, area, label, row.value_text, size, ink, value_ink, size)


def _size(canvas: Canvas, width: float, row: Row, style: ListStyle) -> TextSize:
    """The largest font in which the row fits. A box's name may fit only when it is shortened."""
    label, values = variants(row.label)[-1], row.value_text + row.bonus_text
    gaps = typeset.gap_before(canvas, row.value_text) + (2 if row.bonus else 0)
    # Bonuses crowd a row, and its name matters more than its size.
    least = max(TextSize.TINY, canvas.metrics.essential_least) if row.bonus else style.least
    for size in typeset.sizes_from(style.size):
        needed = canvas.width_of(label, size, squeezed=True) + canvas.width_of(values, size)
        if size <= least or needed + gaps <= width:
            break
    return size


def standings(
    canvas: Canvas, area: Area, players: Sequence[Row], lines: int, size: TextSize
) -> None:
    """Names and totals on so many lines; the last lines take more than one if they must."""
    waiting, sharing = list(players), _size_for_sharing(canvas, area.width / 2, players, size)
    for number, line in enumerate(canvas.rows(area, lines, area.height)):
        count = max(1, len(waiting) // (lines - number))
        for cell in line.columns(count, gap=3)[: len(waiting)]:
            _standing(canvas, cell, waiting.pop(0), sharing if count > 1 else size, size)


def _size_for_sharing(
    canvas: Canvas, width: float, players: Sequence[Row], size: TextSize
) -> TextSize:
    """One font for all the names that share a line."""
    room = width - 9 - max(canvas.width_of(row.value_text, size) for row in players)
    names = (variants(row.label)[0] for row in players)
    return max(canvas.metrics.name_least, typeset.size_of_all(canvas, names, room, size))


def _standing(canvas: Canvas, cell: Area, row: Row, name_size: TextSize, size: TextSize) -> None:
    ink, total_ink = palette.seat_ink(row), WHITE
    if row.selected:
        canvas.fill(cell, palette.wash(ink), 2)
        if canvas.mono:
            ink = total_ink = BLACK
    cell = cell.inset(2)
    used = canvas.text(cell, row.value_text, size, total_ink, Align.RIGHT, size)
    typeset.name(canvas, cell.cut_right(used, gap=2)[1], row.label, name_size, ink, Align.LEFT)
