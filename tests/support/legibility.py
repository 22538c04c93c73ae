"""What would make a painted screen hard to read."""

from itertools import combinations

from PIL import ImageChops


def faults(canvas):
    """A line for each text that is clipped, runs off the panel or touches another."""
    found = [f"{placed.text!r} is clipped" for placed in canvas.texts if not placed.fits]
    inked = [(placed, box) for placed in canvas.texts if (box := _ink_box(placed))]
    whole = (0, 0, *canvas.image.size)
    found += [f"{p.text!r} is off the panel" for p, box in inked if _shared(box, whole) != box]
    for (one, one_box), (other, other_box) in combinations(inked, 2):
        if _collide(one, one_box, other, other_box):
            found.append(f"{one.text!r} overlaps {other.text!r}")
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
    left, top = map(max, one[:2], other[:2])
    right, bottom = map(min, one[2:], other[2:])
    return (left, top, right, bottom) if left < right and top < bottom else None
