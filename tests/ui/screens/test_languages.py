"""Choosing a language, and what follows from it."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from firmware.cli import main
from firmware.cli.play import _system_language
from firmware.engine import InvalidInputError, load_rules
from firmware.engine.rules.data import rules_from_data, rules_to_data
from firmware.storage.store import Store
from hal.config.parse import parse_config
from hal.errors import ConfigError
from tests.support.handheld import Handheld

HOUSE = """
based_on = "yacht"
name = { en = "Grandma's", de = "Omas Spiel" }
[boxes.rainbow]
name.en = "Rainbow"
name.DE = "Regenbogen"
short_name.de = "Bogen"
dice = ["13556"]
"""


def speaking(code, *args, **others):
    return Handheld(*args, settings={"language": code}, **others)


def test_a_key_on_the_title_steps_through_the_languages_and_the_choice_is_kept(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld(store=store)
        names = [handheld.play("5").lines[1] for _ in range(8)]
    assert names == [
        "Deutsch",
        "Español",
        "Français",
        "Polski",
        "Русский",
        "Svenska",
        "English",
        "Deutsch",
    ]
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld(store=store, config=parse_config('language = "sv"'))
        assert (handheld.labels[4], handheld.bar) == ("DE", "Spielen")


def test_a_person_has_their_own_language_in_their_turn():
    handheld = Handheld("yahtzee", "Ann,Oma", dice="23456" * 2).play("4").choose("Settings")
    handheld.choose("People").choose("Oma").choose("Language").play("1*4 roll long-roll")
    assert handheld.bar == "Long Run +40"
    assert handheld.play("roll roll long-roll").bar == "Große Straße +40"


@pytest.mark.parametrize("written", ["de", "DE", "de_AT.UTF-8", "de-CH"])
def test_the_configuration_gives_the_default_even_after_erasing(written):
    handheld = Handheld(config=parse_config(f'language = "{written}"')).play("5 4")
    assert handheld.choose("Settings").choose("Erase everything").play("5 4 2 3").bar == "Spielen"


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ConfigError, match=r'language is "klingon"; it must be "en", "de"'):
        parse_config('language = "klingon"')


@pytest.mark.parametrize(
    ("name", "code"),
    [("pl_PL.UTF-8", "pl"), ("fr_CA", "fr"), ("C", None), ("ja_JP", None), ("?", None)],
)
def test_a_desktop_follows_the_systems_locale(monkeypatch, name, code):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", name)
    assert _system_language() == code


def test_a_script_is_english_unless_told_and_its_json_always_is(monkeypatch, capsys):
    def run(*options):
        assert main(["script", "--json", "--seed", "1", *options, "roll*12"]) == 0
        state = json.loads(capsys.readouterr().out)
        return state.pop("screen"), state

    monkeypatch.setenv("LANGUAGE", "de")
    (russian, same), (english, state) = run("--set", "language=ru"), run()
    assert ("Игрок 1" in " ".join(russian), "Player 1" in " ".join(english)) == (True, True)
    assert same == state


def test_start_up_loads_only_the_catalogue_in_use():
    program = (
        "import sys; from firmware.cli import main;"
        "sys.addaudithook(lambda name, args: name == 'open' and print(args[0], file=sys.stderr));"
        "main(['script', '--set', 'language=sv'])"
    )
    opened = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert [path[-5:] for path in opened.splitlines() if path.endswith(".mo")] == ["sv.mo"]


@pytest.mark.parametrize(
    ("code", "presses", "name"),
    [
        ("ru", "1 roll 5 roll 4 3 1 1 1", "Ёма"),
        ("ru", "2 roll 5 roll 4 5 1 1 1", "Лёша"),
        ("en", "1 2 5 4 3 3", "Bo"),
        ("sv", "5 3 4 1 1 1", "Åsa"),
        ("pl", "3 1 1 5 5 roll 2 5 2", "Łęx"),
    ],
)
def test_the_buttons_spell_in_the_languages_own_alphabet(code, presses, name):
    handheld = speaking(code).play("roll roll").choose("Player 1").play(f"roll {presses} roll")
    assert handheld.console.state.seating[0].name == name


def test_yes_has_a_local_key_unless_that_is_a_boxs_letter():
    assert not speaking("de", "yahtzee").play("roll key:j key:j").game.card.boxes
    assert speaking("de", "yahtzee").play("roll key:j key:y").game.card.boxes
    assert speaking("es", "yahtzee").play("roll key:j key:S").game.card.boxes
    assert not speaking("de").play("4").choose("Quit").play("key:j").console.running


def house(tmp_path, text=HOUSE):
    (tmp_path / "oma.toml").write_text(text, encoding="utf-8")
    return load_rules(tmp_path / "oma.toml")


@pytest.mark.parametrize(
    ("code", "game", "boxes"),
    [
        ("de", "Omas Spiel", ("Regenbogen", "Viererpasch")),
        ("fr", "Grandma's", ("Rainbow", "Carré")),
        ("en", "Grandma's", ("Rainbow", "4 of a Kind")),
    ],
)
def test_house_rules_have_their_own_names_and_inherit_the_others(tmp_path, code, game, boxes):
    handheld = speaking(code, house(tmp_path))
    assert game in handheld.lines
    assert all(box in handheld.play("" if handheld.game.dice else "roll").text for box in boxes)


def test_translated_names_are_saved_with_a_game_and_change_no_records(tmp_path):
    rules = house(tmp_path)
    assert rules_from_data(json.loads(json.dumps(rules_to_data(rules)))) == rules
    plain = house(tmp_path, 'based_on = "yacht"\n[boxes.rainbow]\ndice = ["13556"]')
    assert (rules.name, rules.record_key) == ("Grandma's", plain.record_key)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('name = { german = "Oma" }', 'name has "german", which is no language'),
        ("name = { de = 5 }", "name.de is 5; it must be text"),
        ('name = { en = "A", de = "" }', "name.de is empty"),
        ("name = {}", "it must be text"),
        ('boxes.ones.short_name.de = "Viel zu lang dafür"', "short_name.de has 18 characters"),
    ],
)
def test_a_wrong_translation_in_a_rule_file_names_its_cause(tmp_path, line, cause):
    with pytest.raises(InvalidInputError, match=cause):
        house(tmp_path, f'based_on = "yacht"\n{line}')
