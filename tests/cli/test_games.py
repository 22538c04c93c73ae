"""`yotbox games`, and the ways in which a command is given its GAME."""

import json

import pytest

from firmware.cli import main
from firmware.engine.rules.catalogue import built_in_ids

TINY = 'name = "[/b] {0} 骰"\n[boxes.sixes]\nface = 6\n[boxes.any]\nfirst_throw = 5\n'


@pytest.fixture
def yotbox(capsys):
    def run(*args):
        return main([str(arg) for arg in args]), *capsys.readouterr()

    return run


@pytest.fixture
def config(tmp_path):
    folder = tmp_path / "yotbox"
    (folder / "games").mkdir(parents=True)
    (folder / "games/tiny.toml").write_text(TINY, encoding="utf-8")
    (folder / "yotbox.toml").touch()
    return folder / "yotbox.toml"


def test_games_lists_the_built_in_games_then_the_house_rules(yotbox, config):
    status, out, _ = yotbox("games", "--json", "--config", config)
    built_in = json.loads(out)["games"]
    tiny = built_in.pop(8)
    assert (status, tuple(game["id"] for game in built_in)) == (0, built_in_ids())
    assert tiny == {"id": "tiny", "name": "[/b] {0} 骰", "boxes": ["sixes", "any"]}
    text = yotbox("games", "--config", config)[1]
    assert "tiny              [/b] {0} 骰\n" in text
    assert str(config.parent / "games") in text


def test_a_bad_file_is_reported_and_the_other_games_play_on(yotbox, config):
    bad = config.parent / "games/bad.toml"
    bad.write_text("throws = 7\n" + TINY, encoding="utf-8")
    message = f"yotbox: {bad}: throws is 7; it must be a whole number from 2 to 4\n"
    status, out, err = yotbox("games", "--json", "--config", config)
    assert (status, json.loads(out)["games"][8]["id"], err) == (2, "tiny", message)
    assert yotbox("score", "bad", "12345", "--config", config) == (2, "", message)
    assert yotbox("score", "tiny", "12345", "--config", config)[::2] == (0, "")


def test_games_and_doctor_say_how_a_file_that_is_not_unicode_was_read(yotbox, config, monkeypatch):
    monkeypatch.setattr("hal.linux.pi.is_pi", lambda _root: False)
    path = config.parent / "games/kosci.toml"
    path.write_text('name = "Kości"\nbased_on = "yatzy"', encoding="cp1250")
    warning = f'{path}: it is not Unicode, so it was read as Windows-1252, giving "Koœci"; '
    warning += "check that text, and save it as UTF-8\n"
    assert yotbox("games", "--config", config)[::2] == (0, f"yotbox: {warning}")
    status, out, _ = yotbox("doctor", "--config", config)
    assert (status, f"warning  house rules: {warning}" in out) == (0, True)


@pytest.mark.parametrize(
    "command", [["score", "12345"], ["advise", "12345"], ["solve"], ["simulate", "--games", "5"]]
)
def test_a_game_is_an_id_or_a_path(yotbox, config, command):
    name, *rest = command
    for game in (["TINY", "--config", config], [config.parent / "games/tiny.toml"]):
        status, out, err = yotbox(name, game[0], *rest, *game[1:])
        assert (status, err, "[/b] {0} 骰" in out) == (0, "", True)


def test_the_users_own_folder_is_found_with_or_without_a_configuration(yotbox, config, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(config.parents[1]))
    assert yotbox("score", "tiny", "12345")[0] == 0
    config.unlink()
    assert yotbox("score", "tiny", "12345")[0] == 0


@pytest.mark.parametrize("command", [["games"], ["score", "yatzy", "12345"]])
def test_a_mistyped_configuration_is_refused(yotbox, config, command):
    status, _, err = yotbox(*command, "--config", config.with_name("typo.toml"))
    assert (status, "typo.toml: there is no such file" in err) == (2, True)


@pytest.mark.parametrize(("flags", "points"), [([], 50), (["--throw=1"], 120), (["--throw=2"], 50)])
def test_score_adds_first_throw_extras_only_when_told(yotbox, flags, points):
    out = yotbox("score", "generala", "44444", "--json", *flags)[1]
    assert json.loads(out)["boxes"]["generala"] == points


def test_score_refuses_a_throw_that_the_game_lacks(yotbox):
    assert "1 to 3 in generala" in yotbox("score", "generala", "44444", "--throw", "4")[2]
    assert yotbox("score", "superyot", "44444", "--throw", "4")[0] == 0


def test_black_and_blue_have_their_own_letters(yotbox):
    assert "KRGGR" in yotbox("score", "kismet", "12345")[1]
