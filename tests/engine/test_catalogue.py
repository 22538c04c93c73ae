"""The games folder, with all that a PC may leave in it."""

import os
from pathlib import Path

import pytest

from firmware.engine import InvalidInputError
from firmware.engine.rules import games
from firmware.engine.rules.catalogue import built_in_games, built_in_ids, find_game, load_games
from firmware.engine.rules.data import rules_from_data, rules_to_data
from firmware.ui.words.notices import bad_rule_files

VALID = 'based_on = "yacht"'


def house_ids(catalogue):
    """They follow Kismet, the eighth game, where released scripts find them."""
    assert catalogue.games[:8] + catalogue.games[-3:] == built_in_games()
    return [rules.id for rules in catalogue.games[8:-3]]


def test_every_built_in_file_is_listed_and_the_first_games_lead():
    files = Path(games.__file__).parent.glob("*.toml")
    assert sorted(path.stem for path in files) == sorted(built_in_ids())
    assert built_in_ids()[:3] == ("superyot", "yahtzee", "yahtzee-official")


def test_a_house_game_keeps_an_id_that_a_later_built_in_game_took(tmp_path):
    assert [rules.record_key for rules in built_in_games()] == list(built_in_ids())
    (tmp_path / "kniffel.toml").write_text(VALID)
    catalogue, ours = load_games(tmp_path), find_game("kniffel", tmp_path)
    assert [rules for rules in catalogue.games if rules.id == "kniffel"] == [ours]
    assert (ours.record_key, catalogue.errors) == (f"kniffel@{ours.scoring_key}", ())


def test_no_folder_is_no_mistake(tmp_path):
    (tmp_path / "file").touch()
    for folder in (None, tmp_path / "missing", tmp_path / "file"):
        assert load_games(folder)[:3] == (built_in_games(), (), ())


def test_odd_file_names_become_ids(tmp_path):
    for name in ("Grandma's Game (2).TOML", "twice.toml.toml", "Zoe\u0308.toml", "my_game.toml"):
        (tmp_path / name).write_text(VALID)
    for name in ("._my_game.toml", ".DS_Store", "~$my_game.toml", "my_game.toml~", "README.txt"):
        (tmp_path / name).write_bytes(b"\0\5\26\7")
    catalogue = load_games(tmp_path)
    assert house_ids(catalogue) == ["grandmas-game-2", "my_game", "twice", "zoë"]
    assert catalogue.errors == ()
    assert find_game("GRANDMAS-game-2", tmp_path).name == "Grandma's Game (2)"


def test_each_bad_file_gets_one_message_and_stops_no_other(tmp_path):
    for name in ("a b.toml", "a-b.toml", "notepad.toml.txt", "yacht.toml", "z.toml"):
        (tmp_path / name).write_text(VALID)
    (tmp_path / "bad\x1b\n.toml").write_text("throws = 9\n[boxes.a]")
    (tmp_path / "folder.toml").mkdir()
    (tmp_path / "link.toml").symlink_to("link.toml")
    os.mkfifo(tmp_path / "pipe.toml")
    catalogue = load_games(tmp_path)
    assert house_ids(catalogue) == ["a-b", "z"]
    starts = [
        "a-b.toml: it has the same id as a b.toml",
        "bad??.toml: throws is 9",
        "folder.toml: it is a folder or a device",
        "link.toml: cannot read it",
        "notepad.toml.txt is not read; take .txt off its name",
        "pipe.toml: it is a folder or a device",
        "yacht.toml: yacht is the id of a built-in game",
    ]
    for error, start in zip(catalogue.errors, starts, strict=True):
        assert error.startswith(f"{tmp_path}/{start}")
    assert find_game("z", tmp_path).id == "z"
    with pytest.raises(InvalidInputError, match=r"take \.txt off"):
        find_game("notepad", tmp_path)
    with pytest.raises(InvalidInputError, match=r"unknown game 'y'; the games are superyot, .*, z"):
        find_game("y", tmp_path)


@pytest.mark.parametrize("suffix", [".rtf", ".RTF", ".docx", ".odt", ".html"])
def test_a_document_is_named_with_its_fix(tmp_path, suffix):
    (tmp_path / f"oma.toml{suffix}").write_text("{\\rtf1")
    fix = "save it as plain text, named oma.toml"
    assert load_games(tmp_path).errors == (f"{tmp_path}/oma.toml{suffix} is not read; {fix}",)


def test_names_that_differ_only_in_their_marks_both_play(tmp_path):
    (tmp_path / "पासा खेल.toml").write_text(VALID)
    assert house_ids(load_games(tmp_path)) == ["प-स-ख-ल"]  # records are filed under this
    (tmp_path / "पीसी खोल.toml").write_text(VALID)
    catalogue = load_games(tmp_path)
    assert (house_ids(catalogue), catalogue.errors) == (["प-स-ख-ल", "पीसी-खोल"], ())
    for rules in catalogue.games[8:-3]:
        assert find_game(rules.id, tmp_path) == find_game(rules.name, tmp_path) == rules
        assert rules_from_data(rules_to_data(rules)) == rules


def test_boxes_that_differ_only_in_their_marks_both_count(load):
    rules = load('joker.box = "पीसी"\n[boxes."पासा"]\n[boxes."पीसी"]\ngroups = [5]')
    assert ([box.id for box in rules.boxes], rules.joker_box.id) == (["प-स", "पीसी"], "पीसी")


@pytest.mark.parametrize(
    ("content", "read_as"),
    [
        (f'name = "Kości"\n{VALID}'.encode("cp1250"), "Koœci"),
        (b"# caf\xe9\n" + f'name = "Würfel"\n{VALID}'.encode(), "WÃ¼rfel"),
        ('[boxes.a]\nshort_name = "Kåk"'.encode("cp1252"), "Kåk"),
        ('[boxes."kåk"]'.encode("cp1252"), "kåk"),
        (f"# Zoë\nname = \u201cPlain\u201d\n{VALID}".encode("cp1252"), None),
        (f'name = "Kości"\n{VALID}'.encode(), None),
        (f'name = "Kości"\n{VALID}'.encode("utf-16"), None),
    ],
    ids=range(7),
)
def test_a_name_that_may_be_misread_gets_a_warning_and_plays(tmp_path, content, read_as):
    (tmp_path / "zoë.toml").write_bytes(content)
    catalogue = load_games(tmp_path)
    assert (house_ids(catalogue), catalogue.errors) == (["zoë"], ())
    quoted = [warning.split('"')[1] for warning in catalogue.warnings]
    assert quoted == ([read_as] if read_as else [])


def test_the_notice_gives_a_count_and_the_first_fault_alone(tmp_path):
    (tmp_path / "00.toml").write_text("trows = 4")
    fault = f'{tmp_path}/00.toml: unknown key "trows"; did you mean throws?'
    assert bad_rule_files(load_games(tmp_path)) == fault
    for number in range(1, 50):
        (tmp_path / f"{number:02}.toml").write_text("trows = 4")
    assert bad_rule_files(load_games(tmp_path)) == (
        f"50 files cannot be played. The first: {fault}"
        " Mend it to see the next, or run yotbox games to see all."
    )


def test_hundreds_of_files_are_all_listed(tmp_path):
    ids = [f"game-{number:03}" for number in range(200)]
    for game_id in ids:
        (tmp_path / f"{game_id}.toml").write_text(VALID)
    assert house_ids(load_games(tmp_path)) == ids
