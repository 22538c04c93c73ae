"""What would make a painted screen hard to read, measured from its pixels."""

from functools import lru_cache
from itertools import combinations
from math import ceil

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from firmware.ui import views
from firmware.ui.paint.fonts import typeface
from firmware.ui.views import variants

LEAST_CONTRAST = 4.5
_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_RGB565 = np.array([0xF8, 0xFC, 0xF8], np.uint8)


def faults(canvas, view=None, with_contrast=True):
    """A line for each text that is clipped, faint, off the panel or touching another.

    Given a view in large print, also for each thing that a player must read and that is too small.
    """
    found = [f"{placed.text!r} is clipped" for placed in canvas.texts if not placed.fits]
    inked = [(placed, box) for placed in canvas.texts if (box := _ink_box(placed))]
    whole = (0, 0, *canvas.image.size)
    found += [f"{p.text!r} is off the panel" for p, box in inked if _shared(box, whole) != box]
    for (one, one_box), (other, other_box) in combinations(inked, 2):
        if _collide(one, one_box, other, other_box):
            found.append(f"{one.text!r} overlaps {other.text!r}")
    for placed, box in inked if with_contrast else ():
        if _shared(box, whole) == box and (ratio := contrast(canvas, placed)) < LEAST_CONTRAST:
            found.append(f"{placed.text!r} has a contrast of {ratio:.1f}")
    return found + (_too_small(canvas, view) if view and view.large_print else [])


def abbreviated(canvas):
    """The texts that a painter cut short. A screen's own ellipsis follows a whole word."""
    return [
        p.text for p in canvas.texts if "…" in p.text[1:] and not p.text.endswith(("ing…", "ady…"))
    ]


def luminance(colours):
    """As WCAG 2 defines it, for the last axis of an array of RGB bytes."""
    return _LINEAR[colours] @ (0.2126, 0.7152, 0.0722)


def contrast_of(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def contrast(canvas, placed):
    """Of a text's ink with the pixels around its letters, in the colours that a panel can show."""
    picture = canvas.image.crop(placed.bounds).convert("RGB")
    return _contrast(picture.size, picture.tobytes(), placed.mask.tobytes())


@lru_cache(maxsize=4096)
def _contrast(size, picture, mask):
    light = luminance(np.frombuffer(picture, np.uint8).reshape(-1, 3) & _RGB565)
    cover = np.frombuffer(mask, np.uint8)
    near = np.asarray(Image.frombytes("L", size, mask).filter(ImageFilter.MaxFilter(3))).ravel()
    # The ink is that of the strokes' cores, so that thin grey type counts as grey.
    ink = np.median(light[cover >= np.percentile(cover[cover > 0], 75)])
    around = light[(near > 0) & (cover == 0)]
    # A quarter of the surroundings may be something else, such as the edge of a lit row.
    return float(np.percentile(contrast_of(ink, around), 25)) if around.size else np.inf


def cap_height(canvas, placed):
    """Pixel rows of the first capital or digit that are nearer to its ink than to its ground."""
    text = typeface.spelt(placed.font, placed.text)
    tall = [n for n, c in enumerate(text) if c.isupper() or c.isdigit()]
    if not tall:
        cap_top, baseline, _ = typeface.vertical_metrics(placed.font)
        return baseline - cap_top
    left, right = (typeface.width(placed.font, text[: tall[0] + n]) for n in (0, 1))
    grey = np.asarray(canvas.image.crop(placed.bounds).convert("L"), float)
    cover = np.asarray(placed.mask)
    ink, ground = np.median(grey[cover == cover.max()]), np.median(grey[cover == 0])
    inked = (abs(grey - ink) < abs(grey - ground)) & (cover > 0)
    rows = np.flatnonzero(inked[:, left:right].any(axis=1))
    return rows[-1] - rows[0] + 1 if rows.size else 0


def must_read(view, mono):
    """The box in hand and its points, whose turn it is, totals and the ROLL bar."""
    body, rows, texts = view.body, [], [view.roll]
    if (head := getattr(body, "header", None)) and not (mono and _hides_the_player(body)):
        texts += [head.name, str(head.total)]
    match body:
        case views.DiceView(choosing=True):
            rows = [row for row in body.rows if row.selected]
        case views.DiceView() if body.note:
            pass  # it takes the offer's room
        case views.DiceView() if body.banner and not any(row.selected for row in body.offers):
            texts += [body.banner]
        case views.DiceView() if mono and _computer_holds(body):
            texts += [body.tip]  # it takes the offer's line
        case views.DiceView():
            rows = body.offers[:1]
        case views.TurnView():
            rows = [body.headline]
            texts += [] if mono else [row.value_text for row in body.standings]
        case views.ResultView():
            texts += [body.headline, *(row.value_text for row in body.standings)]
        case views.StartView():
            texts += [body.note, *(row.value_text for row in body.rows)]
        case views.GridView():
            texts += [body.banner, *body.totals.texts]
        case views.SelfTestView():
            return []
    texts += [text for row in rows for text in (row.label, row.value_text, row.bonus_text)]
    return [text for text in texts if text]


def _hides_the_player(view):
    """At 128x64 there are two lines, which a note takes, or else the offer and the open boxes."""
    if not isinstance(view, views.DiceView):
        return False
    return view.note or (view.holding and not view.banner)


def _computer_holds(view):
    is_taken = any(row.selected for row in view.offers)
    return view.header.computer and any(die.held for die in view.dice) and not is_taken


def _too_small(canvas, view):
    least = 10 if canvas.mono else ceil(canvas.size[1] / 10)
    covered = view.status.getting_ready is not None  # its strip hides a line, for a while

    def shows(placed, text):
        stem, dots, _ = placed.text.partition("…")
        spelt = typeface.spelt(placed.font, text)
        return text in placed.text or (dots and (spelt.startswith(stem) or stem.startswith(spelt)))

    found = []
    for text in must_read(view, canvas.mono):
        showing = [p for p in canvas.texts if any(shows(p, each) for each in variants(text))]
        height = max((cap_height(canvas, placed) for placed in showing), default=0)
        if height < least and not covered:
            found.append(f"{variants(text)[0]!r} has capitals of {height} pixels, not {least}")
    return found


def _collide(one, one_box, other, other_box):
    # A descender may reach down between the next line's capitals, so compare the ink itself.
    shared = _shared(one_box, other_box)
    return shared and ImageChops.darker(_ink(one, shared), _ink(other, shared)).getbbox()


def _ink_box(placed):
    box = placed.mask.getbbox()
    return box and _moved(box, *placed.corner)


def _ink(placed, box):
    return placed.mask.crop(_moved(box, -placed.corner[0], -placed.corner[1]))


def _moved(box, x, y):
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _shared(one, other):
    top, bottom = max(one[1], other[1]), min(one[3], other[3])
    if top >= bottom:  # most texts are on different lines
        return None
    left, right = max(one[0], other[0]), min(one[2], other[2])
    return (left, top, right, bottom) if left < right else None
