"""The painters' own words follow the language of the moment, whatever they have cached."""

import gettext
import re

import pytest

from firmware.ui import locale
from firmware.ui.paint.panel import paint
from firmware.ui.text.lines import plain
from firmware.ui.text.sheet import plain_lines, styled_lines
from firmware.ui.views import Battery, Label, PageView, SelfTestView, Status, View
from hal.buttons.report import SwitchReport
from tests.support.sample_views import HEADER, SIZES, dice_view

# Bodies with no letters of their own, so that any letter on the screen is a painter's.
NAMELESS = HEADER._replace(name="1")
SWITCHES = SwitchReport("1", down=True, presses=1, bounces=0, stuck=True)
BODIES = (
    *(dice_view()._replace(header=NAMELESS._replace(throw=throw)) for throw in (0, 1, 4)),
    SelfTestView((SWITCHES, SWITCHES._replace(stuck=False)), ""),
    PageView("1", bars=(1, 2)),
)
STATUSES = (
    Status(unsaved=True, battery=Battery(8, low=True)),
    Status(getting_ready=0.5, battery=Battery(50, charging=True)),
)
VIEWS = [View(body, (Label("1"),) * 5, "1", status) for body in BODIES for status in STATUSES]


class Zeros(gettext.NullTranslations):
    """A language that has a 0 for each letter."""

    def gettext(self, message):
        return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or "0", message)


def assert_translated(texts_of, view, monkeypatch):
    assert re.search("[A-Za-z]", " ".join(texts_of(view)))
    with monkeypatch.context() as patch:
        patch.setattr(locale, "_catalogue", Zeros())
        shown = " ".join(texts_of(view)).replace("A-M", "")  # the boxes' keys
    assert not re.search("[A-Za-z]", shown), shown


@pytest.mark.parametrize(("size", "mono"), SIZES, ids=str)
@pytest.mark.parametrize("large", [False, True], ids=["normal", "large"])
def test_a_panel_changes_language_between_two_frames(size, mono, large, monkeypatch):
    def texts_of(view):
        return [placed.text for placed in paint(view, size, mono).texts]

    for view in VIEWS:
        assert_translated(texts_of, view._replace(large_print=large), monkeypatch)


def test_the_terminal_and_a_script_do_too(monkeypatch):
    for view in VIEWS:
        assert_translated(lambda view: map(plain, styled_lines(view)), view, monkeypatch)
        assert_translated(plain_lines, view, monkeypatch)
