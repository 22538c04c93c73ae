"""Tables with a column for each seat, in colour or in one colour: the card and the match."""

from collections.abc import Sequence
from typing import NamedTuple

from firmware.ui.paint import lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import GridRow, GridView, TextVariants, Tone, variants
from hal.display.text import Colour

STAGGERED_LINE = 8  # the height of each of two lines of names
CELL_GAP = 3
TALL_ROW = 16  # a row this tall gets larger figures


class TableStyle(NamedTuple):
    head: float  # heights
    row: float
    foot: float
    name_size: TextSize
    size: TextSize
    total_size: TextSize
    column: float  # the narrowest that three digits allow


class Table:
    def __init__(self, canvas: Canvas, area: Area, view: GridView, style: TableStyle) -> None:
        self._canvas, self._area, self._view, self._style = canvas, area, view, style
        self._seats = range(view.first_seat, view.first_seat + len(view.names))
        # The columns depend on the seats alone, so that they stay put from page to page.
        share = 0.6 if len(self._seats) > 1 else 0.35
        self._column = max(style.column, int(area.width * share / len(self._seats)))
        self._margin = 2 if self._column > style.column and not canvas.mono else 0

    def paint(self, corner: TextVariants, rows: Sequence[GridRow], slots: int, foot: bool) -> None:
        canvas, style = self._canvas, self._style
        total, rest = self._head(corner).cut_bottom(style.foot)
        lines = canvas.rows(rest, slots, style.row)
        if not canvas.mono:
            for line in lines[1::2]:
                canvas.fill(line, palette.NIGHT)
            for seat, cell in zip(self._seats, self._cut(rest)[1], strict=True):
                if seat in self._view.lit and len(self._seats) > 1:
                    column = cell.inset(-1).cut_right(-self._margin)[1].cut_bottom(-style.foot)[1]
                    canvas.fill(column, palette.wash(palette.SEATS[seat]))
        tall = TextSize.HEAD if lines[0].height >= TALL_ROW else TextSize.LEAST
        labels, figures = self._label_size(rows), self._figure_size(rows, max(style.size, tall))
        for line, row in zip(lines, rows, strict=False):
            self._row(line, row, labels, figures, palette.GREY)
        lists.divider(canvas, total)
        if foot:
            totals, size = self._view.totals, style.total_size
            figures = size if canvas.large_print else self._figure_size([totals], size)
            self._row(total.cut_top(1 + canvas.mono)[1], totals, size, figures)

    def _label_size(self, rows: Sequence[GridRow]) -> TextSize:
        """One font for all labels, except any that would make it too small."""
        canvas, width = self._canvas, self._cut(self._area)[0].width
        size = typeset.size_of_all(canvas, (row.label for row in rows), width, self._style.size)
        return max(size, TextSize.HEAD if canvas.large_print else TextSize.SMALL)

    def _figure_size(self, rows: Sequence[GridRow], size: TextSize) -> TextSize:
        """One font for all cells, so that a long figure does not look less than a short one."""
        texts = (text for row in rows for text in row.texts)
        return typeset.size_of_all(self._canvas, texts, self._cut(self._area)[1][0].width, size)

    def _cut(self, line: Area) -> tuple[Area, list[Area]]:
        cells, label = line.inset(not self._canvas.mono).cut_right(self._column * len(self._seats))
        return label, [
            cell.cut_left(CELL_GAP)[1].cut_right(self._margin)[1]
            for cell in cells.columns(len(self._seats))
        ]

    def _ink(self, colour: Colour) -> Colour:
        return palette.WHITE if self._canvas.mono else colour

    def _head(self, corner: TextVariants) -> Area:
        """The names, on alternate lines if their columns are too narrow. Returns the area below."""
        canvas, style, names = self._canvas, self._style, self._view.names
        widest = max(canvas.width_of(variants(n)[0], TextSize.SMALL, squeezed=True) for n in names)
        staggered = len(names) >= 3 and widest > self._column - CELL_GAP and not canvas.large_print
        line = STAGGERED_LINE - canvas.mono
        head, rest = self._area.cut_top(2 * line if staggered else style.head)
        label, cells = self._cut(head)
        if staggered:
            label = label.cut_bottom(line)[0]
            self._staggered_names(cells)
        else:
            for seat, cell, name in zip(self._seats, cells, names, strict=True):
                ink = self._ink(palette.SEATS[seat])
                typeset.name(canvas, cell, name, style.name_size, ink, Align.RIGHT)
        canvas.text(label, corner, style.name_size, self._ink(palette.AMBER))
        if canvas.large_print and canvas.mono:
            return rest
        lists.divider(canvas, rest)
        return rest.cut_top(1 + canvas.mono)[1]

    def _staggered_names(self, cells: Sequence[Area]) -> None:
        """Names on alternate lines, up to two columns wide, with a stem below the upper ones."""
        canvas, limits = self._canvas, [cells[-1].right] * 2
        size = TextSize.BODY if canvas.dense else TextSize.SMALL
        for column, cell in reversed(list(enumerate(cells))):
            name, is_lower = self._view.names[column], column % 2
            ink, stem = self._ink(palette.SEATS[self._seats[column]]), cell.right - 3
            upper, lower = cell.cut_top(cell.height / 2)
            if not is_lower:
                canvas.fill(Area(stem, lower.y + 1, 1, lower.height - 1), ink)
            # A lower name stands between its neighbours' stems.
            left = stem - self._column + 2 if is_lower else cell.right - 2 * self._column + 3
            right = min(limits[is_lower], stem + self._column - 1)
            shown = typeset.name_within(canvas, name, right - left, TextSize.SMALL)
            wanted = canvas.width_of(variants(shown)[0], size)
            right = min(right, max(cell.right, stem + 1 + wanted // 2, left + wanted))
            space = (lower if is_lower else upper)._replace(x=left, width=right - left)
            limits[is_lower] = right - canvas.text(space, shown, size, ink, Align.RIGHT) - 4

    def _row(
        self,
        line: Area,
        row: GridRow,
        size: TextSize,
        figures: TextSize,
        ink: Colour = palette.WHITE,
    ) -> None:
        canvas, plain, tone = self._canvas, row.tone is Tone.PLAIN, palette.TONES[row.tone]
        label, cells = self._cut(line)
        least = TextSize.BODY if canvas.large_print else TextSize.TINY
        canvas.text(label, row.label, size, self._ink(ink if plain else tone), least=least)
        for seat, cell, text in zip(self._seats, cells, row.texts, strict=True):
            shade = palette.SEATS[seat] if plain else tone
            canvas.text(cell, text, figures, self._ink(shade), Align.RIGHT, figures)
