"""Each catalogue is whole and current, and no text escapes it."""

import re
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Message

from firmware.languages import CATALOGUES, LANGUAGES
from firmware.ui import locale
from firmware.ui.paint.panel import paint
from firmware.ui.text.lines import plain
from firmware.ui.text.sheet import plain_lines, styled_lines
from firmware.ui.views import Battery, Status
from firmware.ui.words.reasons import NOTE, wordings
from firmware.ui.words.window import legends
from tests.languages import catalogues, template, tour
from tests.languages.fit import misfits, terminal_misfits
from tests.pictures.stage import Stage
from tests.support.languages import speak, without_latin
from tests.support.sample_reasons import FACTS
from tests.support.sample_views import SIZES
from tests.support.walks import walk_in

OTHERS = LANGUAGES[1:]
# The product's name, keys that are letters, the language's code and the configuration's ROLL.
NOT_TEXT = r"yotbox|A-[A-P]|\b[A-PZ]\b|\bDE\b|F11|^.?ROLL\b"
STATUSES = (
    Status(True, None, battery=Battery(8, low=True)),
    Status(False, 0.5, battery=Battery(9, True)),
)


@pytest.fixture(scope="module")
def texts():
    return {(each.context, each.id) for each in template.texts() if each.id}


def test_the_languages_are_those_that_have_a_source_file():
    assert tuple(sorted(path.stem for path in CATALOGUES.glob("*.po"))) == OTHERS
    assert {"de", "es", "fr", "pl", "ru", "sv"} <= set(OTHERS)


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_has_every_text_with_its_fields_and_is_compiled(code, texts):
    """If not, run `make languages`."""
    messages = [each for each in catalogues.read(code) if each.id]
    assert {(each.context, each.id) for each in messages} == texts
    assert [each.id for each in messages if catalogues.untranslated(each)] == []
    assert [each.id for each in messages if catalogues.wrong_fields(each)] == []
    fresh, kept = GNUTranslations(BytesIO(catalogues.compiled(code))), locale.load(code)
    assert fresh._catalog | {"": ""} == kept._catalog | {"": ""}


@pytest.mark.parametrize("text", ["{nom} gagne", "gagne", "{name gagne"])
def test_a_wrong_field_is_found(text):
    assert catalogues.wrong_fields(Message("{name} wins", text))


def test_a_missing_text_falls_back_to_english():
    locale.use("ru")
    assert locale._("No such text for {name}", name="Ann") == "No such text for Ann"


def test_plurals_and_decimals_follow_the_language():
    locale.use("pl")
    points = [locale.ngettext("{count} point!", "{count} points!", n) for n in (1, 22, 12)]
    assert (points, locale.figure(2.5)) == (["1 punkt!", "22 punkty!", "12 punktów!"], "2,5")


@pytest.mark.parametrize("code", OTHERS)
def test_each_reason_has_a_note_that_fits(code):
    locale.use(code)
    assert [wordings(why)[-1] for why, *_ in FACTS if len(wordings(why)[-1]) > NOTE] == []


def test_no_text_escapes_the_catalogue(monkeypatch):
    """Each kind of view is also painted, as painters have words of their own."""
    stage, painted = Stage("yotbox", False, speak(monkeypatch, without_latin)), set()
    shown = set(re.findall("'(.*?)'", repr(legends()[:-1] + tuple(legends().switches.values()))))
    for view in tour.views(stage):
        shown.update(plain_lines(view), map(plain, styled_lines(view)))
        if type(view.body) not in painted:
            painted.add(type(view.body))
            for status, panel in zip(STATUSES * 2, sorted(SIZES[:2] * 2), strict=True):
                marked = view._replace(status=status)
                shown.update(plain_lines(marked), (p.text for p in paint(marked, *panel).texts))
    assert {text for text in shown if re.search("[A-Za-z]", re.sub(NOT_TEXT, "", text))} == set()


@pytest.mark.parametrize("code", OTHERS)
def test_some_screens_fit_in_large_print(code):
    """`make check-long` tries them all, on every panel."""
    board = ("yotbox", "ssd1306")[OTHERS.index(code) % 2]
    for view in tour.views(Stage(board, True, code), [tour.menus]):
        assert misfits(view, board)[1] + terminal_misfits(view) == []


def test_a_text_that_is_too_long_is_found(monkeypatch):
    stage = Stage("yotbox", True, speak(monkeypatch, lambda message: message + "w" * 60))
    view = next(tour.views(stage))
    assert any("cut short" in each for each in misfits(view, "yotbox")[1])
    assert terminal_misfits(view)


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("code", OTHERS)
def test_random_presses_break_nothing(code, caplog):
    walk_in("play", 1 + OTHERS.index(code), language=code)
    assert caplog.text == ""
