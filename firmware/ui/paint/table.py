"""Tables, in colour or in one colour: the card, the match, and a player's open boxes."""

from collections.abc import Sequence

from firmware.ui.paint import lists, palette, typeset
from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import GridRow, GridView, TextVariants, Tone, variants
from hal.display.text import Colour

CELL_GAP = 3
TALL_ROW = 16  # a row this tall gets larger figures
MOST_ROWS = 8  # more than this take two tables, side by side, on a wide panel


def paint(canvas: Canvas, area: Area, view: GridView) -> None:
    metrics = canvas.metrics
    if metrics.tables_across > 1 and len(view.rows) > MOST_ROWS:
        half, (left, right) = (len(view.rows) + 1) // 2, area.columns(2, gap=3)
        _Table(canvas, left, view, 24).paint(view.corner, view.rows[:half], half, foot=False)
        _Table(canvas, right, view, 24).paint("", view.rows[half:], half, foot=True)
    else:
        column = metrics.crowded_column if len(view.names) > 3 else metrics.table_column
        corner = "" if view.banner else view.corner
        _Table(canvas, area, view, column).paint(corner, view.rows, len(view.rows), foot=True)


class _Table:
    def __init__(self, canvas: Canvas, area: Area, view: GridView, narrowest_column: float) -> None:
        self._canvas, self._area, self._view, self._metrics = canvas, area, view, canvas.metrics
        self._seats = range(view.first_seat, view.first_seat + len(view.names))
        # The columns depend on the seats alone, so that they stay put from page to page.
        share = 0.6 if len(self._seats) > 1 else 0.35
        self._column = max(narrowest_column, int(area.width * share / len(self._seats)))
        self._margin = 2 * self._metrics.table_pad if self._column > narrowest_column else 0

    def paint(self, corner: TextVariants, rows: Sequence[GridRow], slots: int, foot: bool) -> None:
        canvas, metrics = self._canvas, self._metrics
        total, rest = self._head(corner).cut_bottom(metrics.table_foot)
        lines = canvas.rows(rest, slots, metrics.table_row)
        if not canvas.mono:
            for line in lines[1::2]:
                canvas.fill(line, palette.NIGHT)
            for seat, cell in zip(self._seats, self._cut(rest)[1], strict=True):
                if seat in self._view.lit and len(self._seats) > 1:
                    column = cell.inset(-1).cut_right(-self._margin)[1].cut_bottom(-total.height)[1]
                    canvas.fill(column, palette.wash(palette.SEATS[seat]))
        tall = TextSize.HEAD if lines[0].height >= TALL_ROW else TextSize.LEAST
        figures = self._figure_size(rows, max(metrics.table_size, tall))
        labels = self._label_size(rows)
        for line, row in zip(lines, rows, strict=False):
            self._row(line, row, labels, figures, palette.GREY)
        lists.divider(canvas, total)
        if foot:
            totals, size = self._view.totals, metrics.table_total_size
            figures = max(self._figure_size([totals], size), metrics.essential_least)
            line = total.cut_top(metrics.table_foot_rule)[1]
            self._row(line, totals, size, figures, palette.WHITE)

    def _label_size(self, rows: Sequence[GridRow]) -> TextSize:
        """One font for all labels, except any that would make it too small."""
        labels, width = (row.label for row in rows), self._cut(self._area)[0].width
        size = typeset.size_of_all(self._canvas, labels, width, self._metrics.table_size)
        return max(size, self._metrics.table_label_size)

    def _figure_size(self, rows: Sequence[GridRow], size: TextSize) -> TextSize:
        """One font for all cells, so that a long figure does not look less than a short one."""
        texts = (text for row in rows for text in row.texts)
        return typeset.size_of_all(self._canvas, texts, self._cut(self._area)[1][0].width, size)

    def _cut(self, line: Area) -> tuple[Area, list[Area]]:
        line = line.inset(self._metrics.table_pad)
        cells, label = line.cut_right(self._column * len(self._seats))
        return label, [
            cell.cut_left(CELL_GAP)[1].cut_right(self._margin)[1]
            for cell in cells.columns(len(self._seats))
        ]

    def _head(self, corner: TextVariants) -> Area:
        """The names, on alternate lines if their columns are too narrow. Returns the area below."""
        canvas, metrics, names = self._canvas, self._metrics, self._view.names
        widest = max(canvas.width_of(variants(n)[0], TextSize.SMALL, squeezed=True) for n in names)
        line = metrics.staggered_row
        staggered = line > 0 and len(names) >= 3 and widest > self._column - CELL_GAP
        head, rest = self._area.cut_top(2 * line if staggered else metrics.table_head)
        label, cells = self._cut(head)
        if staggered:
            label = label.cut_bottom(line)[0]
            self._staggered_names(cells)
        else:
            for seat, cell, name in zip(self._seats, cells, names, strict=True):
                ink = palette.SEATS[seat]
                typeset.name(canvas, cell, name, metrics.table_name_size, ink, Align.RIGHT)
        canvas.text(label, corner, metrics.table_name_size, palette.AMBER)
        if metrics.table_head_rule:
            lists.divider(canvas, rest)
        return rest.cut_top(metrics.table_head_rule)[1]

    def _staggered_names(self, cells: Sequence[Area]) -> None:
        """Names on alternate lines, up to two columns wide, with a stem below the upper ones."""
        canvas, size, limits = self._canvas, self._metrics.caption_size, [cells[-1].right] * 2
        for column, cell in reversed(list(enumerate(cells))):
            name, is_lower = self._view.names[column], column % 2
            ink, stem = palette.SEATS[self._seats[column]], cell.right - 3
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
        self, line: Area, row: GridRow, size: TextSize, figures: TextSize, ink: Colour
    ) -> None:
        canvas, plain, tone = self._canvas, row.tone is Tone.PLAIN, palette.TONES[row.tone]
        label, cells = self._cut(line)
        canvas.text(label, row.label, size, ink if plain else tone, least=self._metrics.table_least)
        for seat, cell, text in zip(self._seats, cells, row.texts, strict=True):
            shade = palette.SEATS[seat] if plain else tone
            canvas.text(cell, text, figures, shade, Align.RIGHT, figures)


def labels(
    canvas: Canvas, lines: Sequence[Area], cells: Sequence[Sequence[TextVariants]], size: TextSize
) -> None:
    """Labels that share each line equally. In colour, each has a tile."""
    for line, texts in zip(lines, cells, strict=False):
        for cell, text in zip(line.columns(len(texts), gap=2), texts, strict=True):
            if text and not canvas.mono:
                canvas.fill(cell.cut_bottom(1)[1], palette.NIGHT, 3)
            # A short name in full size is easier to read than a long one, squeezed.
            roomy = [each for each in variants(text) if canvas.width_of(each, size) < cell.width]
            shown = roomy[0] if roomy else variants(text)[-1]
            least = canvas.metrics.table_label_size
            canvas.text(cell, shown, size, palette.WHITE, Align.CENTRE, least)


def games_of(canvas: Canvas, line: Area, view: GridView, seat: int, size: TextSize) -> None:
    """One seat's games of a match, along a line."""
    for cell, game in zip(line.columns(len(view.rows), 4), view.rows, strict=True):
        canvas.text(cell, game.texts[seat], size, palette.GREY, Align.CENTRE)
