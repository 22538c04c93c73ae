"""Setting text in pairs, columns and paragraphs, on any panel."""

from collections.abc import Iterable, Iterator, Sequence

from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Align, Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.views import TextVariants, variants
from hal.display.text import Colour

GAP = 3  # between a label and its value
LEADING = 2  # the blank part of a line, which a passage may borrow


def sizes_from(size: TextSize) -> list[TextSize]:
    return [smaller for smaller in reversed(TextSize) if smaller <= size]


def size_of_all(
    canvas: Canvas, texts: Iterable[TextVariants], width: float, size: TextSize
) -> TextSize:
    """The largest font, up to `size`, in which every text fits."""
    shortest = {variants(text)[-1] for text in texts}
    for smaller in sizes_from(size):
        if all(canvas.width_of(text, smaller, squeezed=True) <= width for text in shortest):
            break
    return smaller


def gap_before(canvas: Canvas, value: str) -> float:
    """A word may need more room than a number, or it would read as the end of its label."""
    return 0 if not value else canvas.metrics.word_gap if value.isalpha() else GAP


def pair(
    canvas: Canvas,
    area: Area,
    label: TextVariants,
    value: str,
    size: TextSize,
    ink: Colour,
    value_ink: Colour,
    least: TextSize = TextSize.LEAST,
) -> None:
    """A label at the left and its value at the right. The label is the first to give way."""
    wanted = min(area.width / 3, canvas.width_of(variants(label)[-1], size))
    used = canvas.text(area.cut_left(wanted)[1], value, size, value_ink, Align.RIGHT, least)
    rest = area.cut_right(used, gap=gap_before(canvas, value))[1]
    canvas.text(rest, label, size, ink, least=least)


def name(
    canvas: Canvas, area: Area, text: TextVariants, size: TextSize, ink: Colour, align: Align
) -> float:
    """A person's name, which is better a little smaller than cut short."""
    least = min(size, canvas.metrics.name_least)
    return canvas.text(area, name_within(canvas, text, area.width, least), size, ink, align, least)


def name_within(canvas: Canvas, text: TextVariants, width: float, size: TextSize) -> TextVariants:
    """The longest variant that can be squeezed into the width, or else all of them."""
    width -= canvas.metrics.rounding_slack  # an area is rounded to pixels
    return next((v for v in variants(text) if canvas.least_width_of(v, size) <= width), text)


def roll_tag_fits(canvas: Canvas, roll: TextVariants, width: float) -> bool:
    """Whether the bar's label fits beside the word ROLL, which is left out for a long one."""
    size = max(TextSize.SMALL, canvas.metrics.essential_least)
    return canvas.width_of(variants(roll)[-1], size, squeezed=True) <= width


def large(
    canvas: Canvas, area: Area, text: TextVariants, ink: Colour, align: Align = Align.CENTRE
) -> float:
    """Text that a player must read in large print, which never shrinks."""
    return canvas.text(area, text, TextSize.LARGE, ink, align, least=TextSize.LARGE)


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
    """The words, with any that is wider than a line (a path, say) broken up."""
    for word in filter(None, text.split(" ")):  # but not at a no-break space
        start = 0
        if canvas.width_of(word, size) > width:
            for end in range(1, len(word)):
                if canvas.width_of(word[start : end + 1], size) > width:
                    yield word[start:end]
                    start = end
        yield word[start:]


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


def wrap_longest(
    canvas: Canvas, area: Area, texts: TextVariants, size: TextSize
) -> tuple[list[str], TextSize]:
    """The longest variant that fits in this font. Only if none does is the font made smaller."""
    capacity = int((area.height + LEADING) / canvas.line_height(size))
    for text in variants(texts):
        if len(lines := wrap(canvas, text, size, area.width)) <= capacity:
            return _balanced(canvas, lines, text, size, area.width), size
    return wrap_to_fit(canvas, area, variants(texts)[-1], size)


def passage(canvas: Canvas, area: Area, texts: TextVariants, size: TextSize, ink: Colour) -> None:
    """The longest variant that fits, in centred lines."""
    paragraph(canvas, area, *wrap_longest(canvas, area, texts, size), ink)


def fitting(canvas: Canvas, texts: TextVariants, size: TextSize, width: float) -> tuple[str, ...]:
    """The variants that fit, for a text that is better left out than shrunk."""
    return tuple(text for text in variants(texts) if canvas.width_of(text, size) <= width)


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
    stack(canvas, block, lines, pitch, size, ink)


def stack(
    canvas: Canvas, area: Area, lines: Sequence[str], pitch: float, size: TextSize, ink: Colour
) -> None:
    """Centred lines, from the top of the area."""
    for strip, line in zip(canvas.rows(area, len(lines), pitch), lines, strict=True):
        canvas.text(strip, line, size, ink, Align.CENTRE)
