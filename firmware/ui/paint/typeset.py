"""Setting text in pairs, columns and paragraphs, on any panel."""

from collections.abc import Iterable, Iterator, Sequence

from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas, TextSize
from firmware.ui.views import Row, TextVariants, variants
from hal.display.text import Colour

GAP = 3  # between a label and its value


def sizes_from(size: TextSize) -> list[TextSize]:
    return [smaller for smaller in reversed(TextSize) if smaller <= size]


def common_size(
    canvas: Canvas, pairs: Iterable[tuple[TextVariants, str]], width: float, size: TextSize
) -> TextSize:
    """The largest font, up to `size`, in which every label fits beside its value."""
    shortest = [(variants(label)[-1], value) for label, value in pairs]

    def fits(label: str, value: str, size: TextSize) -> bool:
        beside = GAP + canvas.width_of(value, size) if value else 0
        return canvas.width_of(label, size) + beside <= width

    return next((s for s in sizes_from(size) if all(fits(*p, s) for p in shortest)), TextSize.LEAST)


def size_of_rows(canvas: Canvas, rows: Iterable[Row], width: float, size: TextSize) -> TextSize:
    return common_size(canvas, ((row.label, row.value_text) for row in rows), width, size)


def size_of_all(
    canvas: Canvas, texts: Iterable[TextVariants], width: float, size: TextSize
) -> TextSize:
    return common_size(canvas, ((text, "") for text in texts), width, size)


def pair(
    canvas: Canvas,
    area: Area,
    label: TextVariants,
    value: str,
    size: TextSize,
    ink: Colour,
    value_ink: Colour,
) -> None:
    used = canvas.text(area, value, size, value_ink, Align.RIGHT)
    canvas.text(area.cut_right(used, gap=GAP if used else 0)[1], label, size, ink)


def shortenings(name: TextVariants) -> tuple[str, ...]:
    """A name's unique abbreviations, and then ever shorter prefixes as a last resort."""
    given = variants(name)
    return (*given, *(given[0][:length].rstrip() for length in range(len(given[0]) - 1, 0, -1)))


def wrap(canvas: Canvas, text: str, size: TextSize, width: float) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        first = len(lines)
        for word in _words(canvas, paragraph, size, width):
            if len(lines) > first and canvas.width_of(f"{lines[-1]} {word}", size) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
    return lines


def _words(canvas: Canvas, text: str, size: TextSize, width: float) -> Iterator[str]:
    """The text, with any that is wider than a line (a path, say) broken up."""
    for word in text.split():
        while len(word) > 1 and canvas.width_of(word, size) > width:
            cut = next(
                n for n in range(2, len(word) + 1) if canvas.width_of(word[:n], size) > width
            )
            yield word[: cut - 1]
            word = word[cut - 1 :]
        yield word


def wrap_to_fit(
    canvas: Canvas, area: Area, text: str, size: TextSize
) -> tuple[list[str], TextSize]:
    """Lines in the largest font that holds the text. If none does, it ends in an ellipsis."""
    for smaller in sizes_from(size):
        lines = wrap(canvas, text, smaller, area.width)
        capacity = max(1, int(area.height / canvas.line_height(smaller)))
        if len(lines) <= capacity:
            return _balanced(canvas, lines, text, smaller, area.width), smaller
    return [*lines[: capacity - 1], lines[capacity - 1][:-2] + "…"], smaller


def _balanced(
    canvas: Canvas, lines: list[str], text: str, size: TextSize, width: float
) -> list[str]:
    """The same number of lines, of more even length."""
    if 1 < len(lines) < 4:
        for share in (0.6, 0.7, 0.8, 0.9):
            narrower = wrap(canvas, text, size, width * share)
            if len(narrower) == len(lines) and " ".join(narrower) == " ".join(lines):
                return narrower
    return lines


def paragraph(
    canvas: Canvas, area: Area, lines: Sequence[str], size: TextSize, ink: Colour
) -> None:
    pitch = canvas.line_height(size) + 1
    block = area.middle(area.width, min(area.height, pitch * len(lines)))
    for strip, line in zip(canvas.rows(block, len(lines), pitch), lines, strict=True):
        canvas.text(strip, line, size, ink, Align.CENTRE)
