"""The check that other tests lean on can itself fail."""

import pytest

from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Canvas
from firmware.ui.paint.fonts.typeface import TextSize
from firmware.ui.paint.palette import WHITE
from firmware.ui.paint.panel import paint
from tests.support.legibility import cap_height, contrast, faults
from tests.support.sample_views import SIZES, scores, view_of


def faults_of(*texts):
    canvas = Canvas((128, 128))
    for text, area in texts:
        canvas.text(Area(*area), text, TextSize.BODY, WHITE)
    return faults(canvas)


def test_texts_on_neighbouring_lines_are_legible():
    assert faults_of(("Zoë", (0, 0, 60, 10)), ("Max", (0, 10, 60, 10))) == []


def test_a_text_that_is_too_wide_or_too_tall_for_its_place_is_clipped():
    assert faults_of(("Maximilian", (0, 0, 3, 10))) == ["'Maximilian' is clipped"]
    assert faults_of(("Max", (0, 20, 60, 3))) == ["'Max' is clipped"]


def test_a_text_beyond_the_edge_is_found():
    assert faults_of(("Max", (120, 0, 60, 10))) == ["'Max' is off the panel"]


def test_texts_on_top_of_each_other_are_found():
    assert "'Zoë' overlaps 'Max'" in faults_of(("Zoë", (0, 0, 60, 10)), ("Max", (3, 2, 60, 10)))


@pytest.mark.parametrize("size", [(128, 128), (240, 240)])
@pytest.mark.parametrize(
    ("ink", "ground", "ratio"),
    [(WHITE, (0, 0, 0), 20.2), ((96, 104, 128), (0, 0, 0), 3.8), (WHITE, (248, 0, 0), 4.1)],
)
def test_contrast_is_measured_from_the_pixels(size, ink, ground, ratio):
    canvas = Canvas(size)
    canvas.fill(canvas.area, ground)
    canvas.text(Area(0, 0, 60, 12), "Fours", TextSize.BODY, ink)
    assert contrast(canvas, canvas.texts[0]) == pytest.approx(ratio, abs=0.1)
    assert bool(faults(canvas)) == (ratio < 4.5)


def test_a_text_that_was_painted_over_has_no_contrast():
    canvas = Canvas((128, 128))
    canvas.text(Area(0, 0, 60, 12), "Fours", TextSize.BODY, WHITE)
    canvas.fill(canvas.area, WHITE)
    assert faults(canvas) == ["'Fours' has a contrast of 1.0"]


@pytest.mark.parametrize(
    ("panel", "pixels"), [*zip(SIZES, (13, 10, 24, 24, 13), strict=True)], ids=str
)
def test_large_capitals_are_as_tall_as_the_gallery_says(panel, pixels):
    canvas = Canvas(*panel, large_print=True)
    canvas.text(Area(0, 0, 100, 20), "Happy", TextSize.LARGE, WHITE)
    assert cap_height(canvas, canvas.texts[0]) == pixels


@pytest.mark.parametrize(("size", "mono"), SIZES, ids=str)
def test_normal_print_does_not_pass_for_large(size, mono):
    found = faults(paint(view_of(scores()), size, mono), view_of(scores(), large_print=True))
    small = {fault.partition(" has capitals")[0] for fault in found}
    assert small >= {"'Straight Flush'", "'+0'", "'WWWWWWWWWW'", "'Throw for WWWWWWWWWW'"}
