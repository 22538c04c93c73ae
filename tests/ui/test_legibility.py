"""The check that other tests lean on can itself fail."""

from firmware.ui.paint.area import Area
from firmware.ui.paint.canvas import Canvas, TextSize
from firmware.ui.paint.palette import WHITE
from tests.support.legibility import faults


def faults_of(*texts):
    canvas = Canvas((128, 128))
    for text, area in texts:
        canvas.text(Area(*area), text, TextSize.BODY, WHITE)
    return faults(canvas)


def test_texts_on_neighbouring_lines_are_legible():
    assert faults_of(("Zoë", (0, 0, 60, 10)), ("Max", (0, 10, 60, 10))) == []


def test_a_text_that_is_too_wide_or_too_tall_for_its_place_is_clipped():
    assert faults_of(("Maximilian", (0, 0, 20, 10))) == ["'Maximilian' is clipped"]
    assert faults_of(("Max", (0, 20, 60, 3))) == ["'Max' is clipped"]


def test_a_text_beyond_the_edge_is_found():
    assert faults_of(("Max", (120, 0, 60, 10))) == ["'Max' is off the panel"]


def test_texts_on_top_of_each_other_are_found():
    assert faults_of(("Zoë", (0, 0, 60, 10)), ("Max", (3, 2, 60, 10))) == ["'Zoë' overlaps 'Max'"]
