"""`score`, `script` and the frame around all commands."""

import json

import pytest
from PIL import Image

from firmware import __version__
from firmware.cli import COMMANDS, main
from firmware.cli.scripted.recorder import Recording
from tests.support.devices import device_of, noise
from tests.support.tables import directory


@pytest.fixture
def yotbox(capsys, monkeypatch):
    monkeypatch.setattr("firmware.cli.options.tables_dir", lambda _: directory())

    def run(*args):
        assert main([str(arg) for arg in args]) == 0
        return capsys.readouterr().out

    return run


def test_help_and_version(yotbox):
    assert yotbox("--version") == f"yotbox {__version__}\n"
    listed = yotbox("--help")
    for command in COMMANDS:
        assert f"\n  {command} " in listed
        assert f"Usage: yotbox {command}" in yotbox(command, "--help")


def test_score_prints_a_line_for_each_roll(yotbox):
    lines = yotbox("score", "SuperYot", "12345", "3,5,3,3,6", "3 5 3 3 6", "--json").splitlines()
    first, second, third = map(json.loads, lines)
    assert (first["colours"], first["boxes"]["straight-flush"]) == (["red"] * 5, 60)
    assert (second["dice"], second) == ([3, 5, 3, 3, 6], third)
    assert json.loads(yotbox("score", "yahtzee", "12345", "--json"))["colours"] is None
    assert "Full House 25" in " ".join(yotbox("score", "yahtzee", "22333").split())


def test_roll_alone_finishes_a_game(yotbox):
    new_game = "--new", "yahtzee", "--players", "Ann", "--seed", 1
    state = json.loads(yotbox("script", *new_game, "--json", "roll*52"))
    assert (state["finished"], state["winners"], len(state["players"][0]["boxes"])) == (
        True,
        [0],
        13,
    )


def test_the_state_of_a_script(yotbox):
    args = ("--new", "superyot", "--players", "Ann,comp", "--dice", "35336", "--json")
    state = json.loads(yotbox("script", *args, "roll", "1", "4"))
    assert "Ann 50" in state.pop("screen")
    blank = {"boxes": {}, "bonus": 50, "head_start": 0, "total": 50, "left": False}
    assert state == {
        "game": "superyot",
        "finished": False,
        "player": 0,
        "throw": 1,
        "dice": [3, 5, 3, 3, 6],
        "held": [1, 4],
        "players": [
            {"name": "Ann", "computer": False} | blank,
            {"name": "comp", "computer": True} | blank,
        ],
        "winners": [],
        "battery": None,
        "powered_off": False,
    }


@pytest.mark.parametrize(
    ("steps", "battery", "powered_off"),
    [
        ("", 50, False),
        ("battery:16 battery:90", 90, False),
        ("battery:2 roll", 2, True),
        ("battery:plug battery:0", 0, False),
        ("battery:2 wait:5000 battery:50", 50, False),
        ("battery:button", 50, True),
        ("wait:920000", 50, True),
    ],
)
def test_a_script_drives_the_battery(yotbox, steps, battery, powered_off):
    args = "--new yahtzee --players Ann --dice 35336 --battery 50 --json roll 1"
    state = json.loads(yotbox("script", *args.split(), *steps.split()))
    assert (state["battery"], state["powered_off"]) == (battery, powered_off)
    assert (state["dice"], state["held"], state["throw"]) == ([3, 5, 3, 3, 6], [1], 1)


def test_a_seed_repeats_the_dice_and_no_seed_does_not(yotbox):
    args = ("script", "--new", "yahtzee", "--players", "Ann", "--json", "roll*21")
    assert yotbox(*args, "--seed", 5) == yotbox(*args, "--seed", 5)
    assert yotbox(*args) != yotbox(*args)


def test_a_script_resumes_only_with_a_data_directory(yotbox, tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    begun = yotbox("script", "--data-dir", tmp_path, "--new", "yahtzee", "--json", "roll", "2")
    assert json.loads(yotbox("script", "--json"))["game"] is None
    yotbox("script", "--new", "superyot", "--players", "Bo", "roll")
    assert yotbox("script", "--data-dir", tmp_path, "--json") == begun


@pytest.mark.parametrize(("board", "size"), [("yotbox", (128, 128)), ("ssd1306", (128, 64))])
def test_pictures_have_the_panels_size(yotbox, tmp_path, board, size):
    shot, gif = tmp_path / "a.png", tmp_path / "a.gif"
    new = ("--new", "yahtzee", "--players", "Ann", "--board", board)
    yotbox("script", *new, "--screenshot", shot, "--gif", gif, "roll")
    with Image.open(shot) as picture, Image.open(gif) as film:
        assert (picture.size, film.size) == (size, size)
        assert film.n_frames > 5


def test_a_picture_that_repeats_for_hours_fits_in_a_gif(tmp_path):
    device = device_of()
    recording = Recording(device)
    for picture in [device.picture()] * 20 + [noise(device.panel)]:
        device.clock.sleep(3600)
        device.on_picture(picture)
    recording.save(tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as film:
        assert (film.n_frames, film.info["duration"]) == (2, 60_000)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("dance", "unknown command 'dance'"),
        ("--colour", "--colour"),
        ("play --backend gameboy", "'gameboy'"),
        ("play --backend pi", "not a Raspberry Pi"),
        ("play --backend terminal", "no terminal"),
        ("play --board nokia", "nokia"),
        ("score poker 12345", "unknown game 'poker'"),
        ("score yahtzee 12345 1234", "five dice"),
        ("score yahtzee 12347", "not '7'"),
        ("score yahtzee", "DICE"),
        ("script 6", "unknown step '6'"),
        ("script roll*x", "unknown step"),
        ("script roll*999999", "more than"),
        ("script roll*99999999999", "more than 100000"),
        ("script wait:99999999999", "the limit is wait:999999999"),
        ("script wait:-1", "from 0"),
        (f"simulate yahtzee --games {'9' * 24}", "at most 1,000,000,000,000"),
        pytest.param(f"script wait:{'9' * 5000}", "the limit is", id="long wait"),
        pytest.param(f"script --seed {'9' * 5000}", "4300 digits", id="long seed"),
        ("script wait:soon", "milliseconds"),
        ("script key:hyper", "unknown key 'hyper'"),
        ("script click:128,0", "off the 128x128 panel"),
        ("script click:-1,0", "off the 128x128 panel"),
        ("script --board ssd1306 click:0,64", "to 127,63"),
        pytest.param(f"script click:0,{'9' * 5000}", "is off the", id="long click"),
        ("script click:5", "as in click:64,40"),
        ("script stick:left", "the board yotbox has none"),
        ("script --board waveshare-lcd-1.3 stick:round", "left, right, up, down, press"),
        ("script battery:40", "add --battery PERCENT"),
        ("script --battery 50 battery:101", "from 0 to 100"),
        ("script --battery 101", "0<=x<=100"),
        ("play --backend pi --battery 50", "is for the emulators"),
        ("script --players Ann", "needs --new"),
        ("script --new yahtzee --players Ann,ann", "two players are called"),
        ("script --new yahtzee --players Ann,", "empty"),
        ("script --new yahtzee --players A,B,C,D,E,F", "1 to 5 players"),
        ("script --dice 123x", "not 'x'"),
        ("script --seed many", "--seed"),
        ("script --screenshot no/such/folder.png", "cannot write no/such/folder.png"),
        ("script --config no/such.toml", "no/such.toml"),
    ],
)
def test_wrong_input_gets_one_line_and_status_2(capsys, args, cause):
    assert main(args.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_script_sets_settings_and_starts_without_keeping_winners(capsys):
    def held(*options):
        assert (
            main(["script", "--json", "--new", "yahtzee", "--dice", "66666", *options, "roll"]) == 0
        )
        return json.loads(capsys.readouterr().out)["held"]

    assert held() == []
    assert held("--set", "Text=Large", "--set", "keep-winners=on") == [1, 2, 3, 4, 5]
    assert held("--set", "brightness=2", "--set", "computer=fast", "--set", "buttons=mark") != []
    for wrong, advice in (("colour=on", "keep-winners, classic"), ("text", "text=normal|large")):
        assert main(["script", "--set", wrong]) == 2
        assert advice in capsys.readouterr().err


def test_a_script_takes_head_starts_real_dice_and_a_length(yotbox):
    options = "--new", "yahtzee", "--players", "Ann,Mary Jo", "--games", "1", "--set", "dice=real"
    starts = "--head-start", "mary jo = 40", "--head-start", "Ann=5"
    state = json.loads(yotbox("script", "--json", *options, *starts, "roll*6", "roll"))
    assert [(each["head_start"], each["total"]) for each in state["players"]] == [(5, 55), (40, 40)]
