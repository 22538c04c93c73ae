"""Finds what is joined to what in a zip of Gerbers and drill files, as a board's maker reads it.

It knows nothing of the design, and refuses any command that it does not understand.
"""

import re
from math import dist
from typing import NamedTuple
from zipfile import ZipFile

from shapely import LineString, Point, Polygon, box, get_parts, make_valid, union_all

HARMLESS = re.compile(r"G04 .*|%FSLAX46Y46\*%|%MOMM\*%|%LPD\*%|G01\*|M02\*")


class Hole(NamedTuple):
    at: tuple[float, float]
    drill: float
    square: bool  # whether its pad is, which marks a pin 1
    net: frozenset  # the pieces of copper that it is joined to


def plated_holes(file):
    with ZipFile(file) as archive:
        texts = {name.rsplit("-", 1)[1]: archive.read(name).decode() for name in archive.namelist()}
    layers = [shapes(texts[name]) for name in ("F_Cu.gtl", "B_Cu.gbl")]
    cut = union_all([Point(at).buffer(drill / 2) for at, drill in drills(texts["NPTH.drl"])])
    pieces = [piece for drawn, _ in layers for piece in get_parts(union_all(drawn) - cut)]
    holes, nets = list(drills(texts["PTH.drl"])), []
    for at, drill in holes:
        wall = Point(at).buffer(drill / 2)
        touched = {number for number, piece in enumerate(pieces) if piece.intersects(wall)}
        joined = [net for net in nets if net & touched]
        nets = [net for net in nets if not net & touched] + [frozenset(touched).union(*joined)]
    squares = layers[0][1]
    return [
        Hole(at, drill, any(dist(at, pad) < 0.01 for pad in squares), _net_at(at, pieces, nets))
        for at, drill in holes
    ]


def drills(text):
    sizes = dict(re.findall(r"^(T\d+)C([\d.]+)$", text, re.MULTILINE))
    assert "\nMETRIC\n" in text
    for line in text.partition("\n%\n")[2].splitlines():
        if line in sizes:
            size = float(sizes[line])
        elif found := re.fullmatch(r"X(-?[\d.]+)Y(-?[\d.]+)", line):
            yield (float(found[1]), float(found[2])), size
        else:
            assert line in ("G90", "G05", "M30"), line


def shapes(text):
    """Everything that a Gerber file draws, and the centres of its square pads."""
    apertures, drawn, squares, region, pen = {}, [], [], None, None
    for line in text.splitlines():
        if found := re.fullmatch(r"%AD(D\d+)([CRO]),([\d.X]+)\*%", line):
            apertures[f"{found[1]}*"] = found[2], [float(side) for side in found[3].split("X")]
        elif line in apertures:
            form, size = apertures[line]
        elif line == "G36*":
            region = []
        elif line == "G37*":
            drawn.append(make_valid(Polygon(region), method="structure"))
            region = None
        elif found := re.fullmatch(r"X(-?\d+)Y(-?\d+)D0([123])\*", line):
            at = int(found[1]) / 1e6, int(found[2]) / 1e6
            if region is not None:
                region.append(at)
            elif found[3] == "1":
                drawn.append(LineString([pen, at]).buffer(size[0] / 2))
            elif found[3] == "3":
                drawn.append(_flash(form, size, *at))
                squares += [at] if form == "R" else []
            pen = at
        else:
            assert HARMLESS.fullmatch(line), line
    return drawn, squares


def _flash(form, size, x, y):
    across, up = size[0] / 2, size[-1] / 2
    if form == "R":
        return box(x - across, y - up, x + across, y + up)
    radius = min(across, up)
    ends = [(x + side * (across - radius), y + side * (up - radius)) for side in (-1, 1)]
    return LineString(ends).buffer(radius)


def _net_at(at, pieces, nets):
    piece = next(number for number, piece in enumerate(pieces) if piece.contains(Point(at)))
    return next(net for net in nets if piece in net)
