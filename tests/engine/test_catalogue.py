"""The games folder, with all that a PC may leave in it."""

import os
from pathlib import Path

import pytest

from firmware.engine import InvalidInputError
from firmware.engine.rules import games
from firmware.engine.rules.catalogue import built_in_games, built_in_ids, find_game, load_games

SOUND = 'based_on = "yacht"'


def house_ids(catalogue):
    assert catalogue.games[: len(built_in_ids())] == built_in_games()
    return [rules.id for rules in catalogue.games[len(built_in_ids()) :]]


def test_every_built_in_file_is_listed_and_the_first_games_lead():
    files = Path(games.__file__).parent.glob("*.toml")
    assert sorted(path.stem for path in files) == sorted(built_in_ids())
    assert built_in_ids()[:3] == ("superyot", "yahtzee", "yahtzee-official")


def test_no_folder_is_no_mistake(tmp_path):
    (tmp_path / "file").touch()
    for folder in (None, tmp_path / "missing", tmp_path / "file"):
        assert load_games(folder) == (built_in_games(), ())


def test_odd_file_names_become_ids(tmp_path):
    for name in ("Grandma's Game (2).TOML", "twice.toml.toml", "Zoe\u0308.toml", "my_game.toml"):
        (tmp_path / name).write_text(SOUND)
    for name in ("._my_game.toml", ".DS_Store", "~$my_game.toml", "my_game.toml~", "README.txt"):
        (tmp_path / name).write_bytes(b"\0\5\26\7")
    catalogue = load_games(tmp_path)
    assert house_ids(catalogue) == ["grandmas-game-2", "my_game", "twice", "zoë"]
    assert catalogue.errors == ()
    assert find_game("GRANDMAS-game-2", tmp_path).name == "Grandma's Game (2)"


def test_each_bad_file_gets_one_message_and_stops_no_other(tmp_path):
    for name in ("a b.toml", "a-b.toml", "notepad.toml.txt", "yacht.toml", "z.toml"):
        (tmp_path / name).write_text(SOUND)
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


def test_hundreds_of_files_are_all_listed(tmp_path):
    ids = [f"game-{number:03}" for number in range(200)]
    for game_id in ids:
        (tmp_path / f"{game_id}.toml").write_text(SOUND)
    assert house_ids(load_games(tmp_path)) == ids
