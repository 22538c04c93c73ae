import sqlite3
from contextlib import closing

import pytest

from firmware.engine import InvalidInputError, Player
from firmware.facts.past import Analysis, Practice
from firmware.storage.store import Snapshot, Store, read_history
from tests.support.saves import at, catch_up, finished, house_rules, keep, run_sql, told

RULES = house_rules()
KEY = RULES.record_key
GAMES = {name: finished(seed, rules=RULES) for seed, name in enumerate("abc")}
ROBOT = finished(players=[Player("Robot", computer=True)], rules=RULES)


@pytest.fixture
def store(tmp_path):
    """Three games, the last of them counted but still on the table."""
    a, b, c = (at(game, game_id=name, counted=True) for name, game in GAMES.items())
    keep(tmp_path, a, at(ROBOT), b, c)
    with closing(Store.open(tmp_path)) as store:
        yield store


def waiting(store, count=9):
    return "".join(each.id for each in store.unanalysed(count))


def analyse(store):
    for cost, (game_id, _) in enumerate(store.unanalysed(9), 1):
        store.put_analysis(game_id, [Analysis(0, cost * 10, ((1, cost), (5, 0.5))), Analysis(1, 0)])


def test_people_s_games_wait_newest_first_until_they_are_analysed(store):
    assert (waiting(store), waiting(store, 2)) == ("cba", "cb")
    records = store.records(store.snapshot)
    analyse(store)
    assert (waiting(store), store.records(store.snapshot)) == ("", records)
    store.save(at(finished(9, rules=RULES), game_id="d"))  # which can still be undone
    assert waiting(store) == ""
    store.save(Snapshot())
    store.put_analysis("d", [Analysis(0, 5)])
    assert store.recent_costs("ANN", KEY, 3) == [20, 10, 5]
    assert (store.recent_costs("Ann", "yahtzee", 3), store.recent_costs("Bob", KEY, 1)) == ([], [0])


def test_a_position_comes_back_until_it_is_mastered(store):
    analyse(store)
    first, second = store.practice_positions("ann", 2)
    assert first == Practice("a", GAMES["a"].origin.replay(GAMES["a"].moves[:1]), 3)
    store.mark_mastered(first)
    assert store.practice_positions("Ann", 1) == [second]
    assert [each.cost for each in store.practice_positions("Ann", 9)] == [2, 1, 0.5, 0.5, 0.5]
    assert store.practice_positions("Bob", 9) == []


@pytest.mark.parametrize(
    "wrong",
    [
        Analysis(2, 1),
        Analysis(1, float("nan")),
        Analysis(1, 1, ((999, 1),)),
        Analysis(1, 1, ((1, 1),)),
    ],
)
def test_a_wrong_analysis_is_refused_whole(store, wrong):
    with pytest.raises(InvalidInputError):
        store.put_analysis("a", [Analysis(0, 1), wrong])
    assert (waiting(store), store.recent_costs("Ann", KEY, 9)) == ("cba", [])


@pytest.mark.parametrize("odd", ["NULL", "-1", "1e999", "'x'", "x'ff'", "0.5", "0", "3"])
def test_odd_analysis_is_passed_over(store, tmp_path, odd):
    analyse(store)
    store.close()
    run_sql(
        tmp_path,
        f"""UPDATE costs SET cost = {odd} WHERE tag = '"a"';
        UPDATE costs SET place = {odd} WHERE tag = '"b"';
        UPDATE OR IGNORE positions SET move = {odd} WHERE cost = 3;
        UPDATE OR IGNORE positions SET tag = {odd} WHERE cost = 2;
        UPDATE positions SET cost = {odd} WHERE cost = 1""",
    )
    with closing(Store.open(tmp_path)) as again:
        assert all(0 <= cost <= 30 for cost in again.recent_costs("Ann", KEY, 9))
        positions = again.practice_positions("Ann", 9)
        assert len(positions) >= 3
        assert all(each.game.player.name == "Ann" and each.game.throws for each in positions)
        assert told(again) is None


@pytest.mark.parametrize("index", ["costs_by_person", "positions_by_cost"])
def test_a_lost_page_of_analysis_costs_nothing_else(store, tmp_path, index):
    analyse(store)
    expected = store.snapshot, store.records(store.snapshot), read_history(tmp_path)
    store.close()
    with closing(sqlite3.connect(tmp_path / "yotbox.db")) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (index,)
        ).fetchone()
    with (tmp_path / "yotbox.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    with closing(Store.open(tmp_path)) as again:
        assert [] in (again.recent_costs("Ann", KEY, 9), again.practice_positions("Ann", 9))
        catch_up(again)
        assert (again.snapshot, again.records(again.snapshot), read_history(tmp_path)) == expected
        assert waiting(again) == "cba"
