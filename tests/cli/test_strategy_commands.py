"""`advise`, `solve` and `simulate`."""

import json
import subprocess
import sys

import pytest

from firmware.cli import main
from tests.support import tables


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tables.data_dir(tmp_path_factory.mktemp("data"))


@pytest.fixture
def run(data_dir, capsys):
    def run(command, status=0, directory=data_dir):
        assert main([*command.split(), "--data-dir", str(directory)]) == status
        return capsys.readouterr()

    return run


def test_advise_ranks_every_legal_move(run):
    moves = json.loads(run("advise Yahtzee 1,1,6,6,6 --json").out)["moves"]
    assert (moves[0]["hold"], moves[0]["expected"]) == ([3, 4, 5], 254.603)
    assert all(move["why"].endswith(".") and 0 < move["bonus_chance"] < 1 for move in moves)
    assert (sum("hold" in m for m in moves), sum("score" in m for m in moves)) == (31, 13)
    assert moves == sorted(moves, key=lambda move: -move["expected"])


@pytest.mark.parametrize(
    ("position", "count", "best"),
    [
        ("yahtzee 66612 --throw 3 --open SIXES --upper 45", 1, {"score": "sixes", "expected": 53}),
        ("yahtzee 66612 --throw 3 --open sixes --upper 63", 1, {"score": "sixes", "expected": 18}),
        ("generala 66666 --open generala", 32, {"score": "generala", "expected": 120}),
        ("generala 66666 --throw 2 --open generala", 32, {"score": "generala", "expected": 50}),
        ("kismet 66612 --throw 3 --open sixes --upper 63", 1, {"score": "sixes", "expected": 58}),
        ("superyot 12345 --throw 4 --open straight", 1, {"score": "straight", "expected": 80}),
        (
            "superyot 12345 --throw 3 --open flush --bonus-rolls 1",
            32,
            {"score": "flush", "expected": 40},
        ),
        (
            "yahtzee-official 44444 --throw 3 --open long-run --yahtzee-scored",
            1,
            {"score": "long-run", "expected": 140},
        ),
    ],
)
def test_advise_counts_the_bonuses_still_to_come(run, position, count, best):
    moves = json.loads(run(f"advise {position} --json").out)["moves"]
    assert len(moves) == count
    assert {key: moves[0][key] for key in best} == best


@pytest.mark.parametrize(
    ("position", "chance"),
    [
        ("yahtzee 66612 --throw 3 --open sixes --upper 45", 1),
        ("yahtzee 66612 --throw 3 --open sixes --upper 44", 0),
        ("yahtzee 66412 --throw 2 --open sixes --upper 45", pytest.approx(91 / 216, abs=1e-4)),
        ("yahtzee 12346 --open chance --upper 63", 1),
        ("generala 12346", None),
    ],
)
def test_advise_gives_the_chance_of_the_bonus_after_the_move(run, position, chance):
    assert (
        json.loads(run(f"advise {position} --json").out)["moves"][0].get("bonus_chance") == chance
    )


def test_advise_for_people(run):
    lines = run("advise superyot 12346 --throw 3 --open straight-flush,flush").out.splitlines()
    assert lines[0] == "Super Yot, throw 3: 1 2 3 4 6 (red, red, red, red, blue)"
    assert lines[3].startswith("Hold  1 2 3 4 -  (bonus roll)")
    assert lines[3].endswith(" 0.00")
    assert any(line.startswith("Score 0 in Straight Flush") for line in lines)
    assert lines[-1] == "Buy a bonus roll for Straight Flush. It works 1 time in 6."


def test_advise_calls_equal_moves_equal(run):
    lines = run("advise yahtzee 12345 --throw 3 --open yahtzee,full-house,chance").out.splitlines()
    assert not any("equal" in line or "as good" in line for line in lines)
    lines = run("advise yahtzee 11223 --throw 2 --open yahtzee").out.splitlines()
    assert [line.split()[-1] for line in lines[3:5]] == ["0.00", "equal"]
    assert lines[-2] == "  or  Hold  - - 2 2 -, which is just as good"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("advise ludo 12345", "unknown game 'ludo'"),
        ("advise yahtzee 1234", "five dice"),
        ("advise yahtzee 12345 --open flush", "no box 'flush'"),
        ("advise yahtzee 12345 --open ,", "at least one box"),
        ("advise yahtzee 12345 --throw 4", "throws 1 to 3, not 4"),
        ("advise superyot 12345 --throw 0", "throws 1 to 4, not 0"),
        ("advise superyot 12345 --bonus-rolls 6", "0 to 5 bonus rolls can be left, not 6"),
        ("advise superyot 12345 --bonus-rolls -1", "not -1"),
        ("advise superyot 12345 --throw 4 --bonus-rolls 5", "after a fourth throw"),
        ("advise yahtzee 12345 --bonus-rolls 1", "no bonus rolls"),
        ("advise yahtzee 12345 --upper 3", "(none) cannot total 3"),
        ("advise yahtzee 12345 --open chance --upper 106", "cannot total 106"),
        ("advise yahtzee 12345 --open yahtzee --yahtzee-scored", "both scored and open"),
        ("advise superyot 12345 --yahtzee-scored", "no yahtzee box"),
        ("simulate yahtzee --players easy,hard", "unknown level 'hard'"),
        ("simulate yahtzee --players easy,easy,easy,easy,easy,easy", "1 to 5 players, not 6"),
        ("simulate yahtzee --games 0", "at least 1"),
        ("solve ludo", "unknown game"),
    ],
)
def test_wrong_input_is_refused_before_any_work(run, tmp_path, command, cause):
    out, err = run(command, status=2, directory=tmp_path)
    assert (out, err.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert cause in err


def test_solve_uses_the_cache_and_says_when_it_was_damaged(run, tmp_path):
    (path,) = (tables.data_dir(tmp_path) / "tables").glob("yacht.*")
    written = path.stat().st_ino
    out, err = run("solve yacht --json", directory=tmp_path)
    assert json.loads(out).keys() == {"game", "expected", "seconds"}
    assert (err, path.stat().st_ino) == ("", written)
    path.write_bytes(b"")
    out, err = run("solve yacht", directory=tmp_path)
    assert "perfect play averages 166.96" in out
    assert "damaged and have been rebuilt" in err


def test_solve_says_once_that_it_cannot_keep_the_tables(tmp_path):
    (tmp_path / "tables").touch()
    # In a process of its own, because pytest would capture the log.
    command = [sys.executable, "-m", "firmware", "solve", "yacht", "--data-dir", tmp_path]
    (line,) = subprocess.run(
        command, capture_output=True, text=True, check=True
    ).stderr.splitlines()
    assert f"cannot keep the tables for yacht in {tmp_path / 'tables'}: " in line


@pytest.mark.parametrize(
    ("game", "par"),
    [("yahtzee", 245.870775), ("yahtzee-official", 254.587729), ("superyot", 260.645921)],
)
def test_solve_prints_only_digits_that_are_right(run, game, par):
    assert json.loads(run(f"solve {game} --json").out)["expected"] == round(par, 3)


def test_simulate_repeats_with_a_seed_and_shares_out_every_win(run):
    command = "simulate superyot --players easy,Champion,medium --games 7 --seed -3 --json"
    players = json.loads(run(command).out)["players"]
    assert players == json.loads(run(command).out)["players"]
    assert [player["level"] for player in players] == ["easy", "champion", "medium"]
    assert sum(player["win_share"] for player in players) == pytest.approx(1)
    assert all(150 < player["mean"] < 350 and player["sd"] > 0 for player in players)


def test_simulate_for_people(run):
    lines = run("simulate yahtzee --players perfect --games 1").out.splitlines()
    assert lines[0] == "Yahtzee, 1 game"
    assert lines[3].split()[2:] == ["0.0", "100.00%", "0.00%"]
