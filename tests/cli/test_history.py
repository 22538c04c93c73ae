import csv
import io
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from firmware.cli import main
from firmware.storage.store import Store
from firmware.ui.words.reasons import wordings
from tests.support import tables
from tests.support.saves import at, files_in, finished, forge, keep, row_in, run_sql, thrown

FORMAT_1 = Path(__file__).parents[1] / "released/format-1.db"


@pytest.fixture
def history(tmp_path, capsys):
    def run(*flags, status=0):
        assert main(["history", "--data-dir", str(tmp_path), *flags]) == status
        return capsys.readouterr()

    return run


def test_the_table_lines_up_with_wide_letters(tmp_path, history):
    keep(tmp_path, at(finished(0, ("李", "comp"))), at(thrown()), at(finished(1, ("[red]Zoë",))))
    assert history().out.splitlines() == [
        "No.  Game     Player    Total",
        "  1  Yahtzee  李           99  won",
        "              comp         47  computer",
        f"  2  Yahtzee  [red]Zoë  {finished(1, ('Ann',)).totals[0]:5}",
    ]


def test_one_game_has_its_card_and_the_review_that_its_end_showed(tmp_path, history):
    game = finished(0, ("Ann", "comp"))
    keep(tables.data_dir(tmp_path), at(finished(1)), at(game), at(thrown()))
    found = json.loads(history("--game", "2", "--json").out)
    assert found["game"] == "yahtzee"
    for player, card in zip(found["players"], game.cards, strict=True):
        assert (player["total"], player["boxes"]) == (card.total, card.boxes)
        assert player["par"] + player["luck"] + player["decisions"] == pytest.approx(card.total)
    (ann, comp), (review,) = found["players"], tables.advisor().review(game)
    assert (ann["name"], ann["luck"], comp["mistakes"]) == ("Ann", float(review.luck), [])
    told = [(each["turn"], each["why"]) for each in ann["mistakes"]]
    assert told == [(each.turn, wordings(each.why)[0]) for each in review.mistakes] != []
    text = history("--game", "2").out
    assert text.startswith("Game 2: Yahtzee\n")
    assert all(why in text for _, why in told)


def test_a_game_of_the_first_release_has_a_review(tmp_path, history):
    shutil.copy(FORMAT_1, tables.data_dir(tmp_path) / "yotbox.db")
    games = json.loads(history("--json").out)["games"]
    for number, listed in enumerate(games, 1):
        players = json.loads(history("--game", str(number), "--json").out)["players"]
        assert [p["total"] for p in players] == [p["total"] for p in listed["players"]]
    assert any(player["mistakes"] for player in players)
    assert (tmp_path / "yotbox.db").read_bytes() == FORMAT_1.read_bytes()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--game", "0"), "number 0"),
        (("--game", "2"), "number 2"),
        (("--game", "1", "--csv"), "not --csv"),
    ],
)
def test_a_game_that_cannot_be_printed_is_refused(tmp_path, history, flags, cause):
    keep(tmp_path, at(finished(0)))
    assert cause in history(*flags, status=2).err


def test_json_can_be_read_while_a_game_runs(tmp_path, history):
    with closing(Store.open(tmp_path)) as store:
        store.save(at(finished(0)))
        store.save(at(thrown()))
        (game,) = json.loads(history("--json").out)["games"]
    plain = {"computer": False, "hinted": False, "head_start": 0, "left": False, "real_dice": False}
    assert game == {
        "game": "yahtzee",
        "players": [
            {"name": "Ann", "total": 99} | plain,
            {"name": "Bob", "total": 47} | plain,
        ],
        "winners": [0],
        "real_dice": False,
    }


def test_names_stay_text_in_a_spreadsheet(tmp_path, history):
    keep(
        tmp_path,
        at(finished(0, ("=1+1", "+1", "-1", "@SUM(A1)", 'a"b,c'))),
        at(finished(0, ("Zoë", "a;=1"))),
    )
    text = history("--csv").out
    assert text.startswith("\ufeff")
    names = [row["name"] for row in csv.DictReader(io.StringIO(text[1:]))]
    assert names == ["'=1+1", "'+1", "'-1", "'@SUM(A1)", 'a"b,c', "Zoë", "a;=1"]
    assert '"a;=1"' in text


@pytest.mark.parametrize("flags", [(), ("--csv",), ("--json",)])
def test_control_characters_in_a_stored_name_never_reach_the_terminal(tmp_path, history, flags):
    keep(tmp_path, at(finished()), at(thrown()))
    game = row_in(tmp_path, "games", 1)
    game["standings"][0][0] = "\x1b]0;x\x07\x9b\u202e"
    forge(tmp_path, "games", 1, game)
    output = history(*flags).out
    assert "]0;x" in output
    assert "".join(output.splitlines()).isprintable()


def test_no_games_yet_is_no_error_and_makes_no_file(tmp_path, history):
    assert history().out.startswith("No finished games in ")
    assert json.loads(history("--json").out) == {"games": []}
    assert history("--csv").out.splitlines() == [
        '"number","game","seat","name","total","winner","computer","hinted",'
        '"head_start","left","real_dice"'
    ]
    assert list(tmp_path.iterdir()) == []


def test_damage_is_mentioned_and_left_alone(tmp_path, history):
    keep(tmp_path, at(finished(0)), at(finished(1)))
    run_sql(tmp_path, "UPDATE games SET crc = 0")
    before = files_in(tmp_path)
    output = history("--json")
    assert len(json.loads(output.out)["games"]) == 1
    assert "damaged" in output.err
    assert files_in(tmp_path) == before


def test_a_newer_format_is_refused_in_one_line(tmp_path, history):
    keep(tmp_path, at(finished()))
    run_sql(tmp_path, "PRAGMA user_version = 99")
    (line,) = history(status=2).err.splitlines()
    assert line.endswith("yotbox.db: it is from a newer yotbox (format 99)")


def test_two_formats_at_once_are_refused(history):
    assert history("--json", "--csv", status=2).err == "yotbox: give --json or --csv, not both\n"
