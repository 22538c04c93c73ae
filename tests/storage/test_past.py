"""Browsing past games, people's progress, and catching up."""

import shutil
from contextlib import closing

import pytest

from firmware.engine import InvalidInputError, Match
from firmware.facts.records import Outcome
from firmware.storage import past_games
from firmware.storage.store import PutAside, Snapshot, Store, read_game, read_history
from tests.support.saves import (
    at,
    back_up,
    catch_up,
    files_in,
    finished,
    house_rules,
    keep,
    records_in,
    records_of,
    run_sql,
    thrown,
    unsaved,
)

RULES = house_rules()
GAMES = [finished(seed, rules=RULES) for seed in range(13)]
FORGET = "DELETE FROM listing; DELETE FROM records WHERE id = 2"


@pytest.fixture
def data(tmp_path, monkeypatch):
    """Ten finished games, each followed by an abandoned one."""
    monkeypatch.setattr(past_games, "LISTING_STEP", 7)
    games = [each for game in GAMES[:10] for each in (game, thrown(rules=RULES))]
    *_, last = unsaved(*(at(game, game_id=str(n)) for n, game in enumerate(games)), Snapshot())
    keep(tmp_path / "data", last)
    return tmp_path / "data"


def test_pages_agree_with_history_at_every_step_of_catching_up(data):
    _, snapshot = unsaved(at(GAMES[10]), at(GAMES[12]))
    snapshot = snapshot._replace(put_aside=(PutAside(*at(GAMES[11])[:3]),))
    expected = [(number, Outcome.of(game)) for number, game in enumerate(GAMES, 1)]
    run_sql(data, FORGET)
    with closing(Store.open(data)) as store:
        for _ in range(4):
            for before in (None, 99, 13, 11, 6, 2, 1, 0):
                page = store.past_games(snapshot, before, count=4)
                earlier = [each for each in expected if before is None or each[0] < before]
                assert [(each.number, each.outcome) for each in page] == earlier[::-1][:4]
            assert [store.past_game(snapshot, number) for number in range(1, 14)] == GAMES
            store.catch_up()
        assert store.past_games(snapshot, 3, 1)[0].id == "2"
        store.save(snapshot)
    assert list(enumerate(read_history(data).games, 1)) == expected
    assert [read_game(data, number) for number in range(1, 14)] == GAMES


@pytest.mark.parametrize("number", [-1, 0, 11, 10**30])
def test_a_number_that_no_game_has_is_refused(data, number):
    with closing(Store.open(data)) as store, pytest.raises(InvalidInputError, match="no finished"):
        store.past_game(store.snapshot, number)
    with pytest.raises(InvalidInputError, match=f"no finished game number {number}"):
        read_game(data, number)


def test_catching_up_survives_a_kill_and_new_games_at_every_step(data, tmp_path):
    run_sql(data, FORGET)
    with closing(Store.open(data)) as store:
        steps = 0
        while store.catch_up():
            steps += 1
            assert store.records(store.snapshot).behind
            cut = shutil.copytree(data, tmp_path / str(steps))
            keep(cut, at(GAMES[10]), Snapshot())
            assert records_in(cut).progress == records_of(*GAMES[:11]).progress
        assert (steps, store.records(store.snapshot).behind) == (7, False)


def test_with_nothing_to_catch_up_nothing_is_written(data, tmp_path):
    for directory in (data, tmp_path / "new"):
        with closing(Store.open(directory)) as store:
            before = files_in(directory)
            assert not store.catch_up()
            assert files_in(directory) == before


@pytest.mark.parametrize(
    "script",
    ["UPDATE listing SET number = 'x'", "UPDATE listing SET number = 3", "DROP TABLE listing"],
)
def test_a_wrong_listing_is_made_again(data, script):
    run_sql(data, script)
    with closing(Store.open(data)) as store:
        assert [each.number for each in store.past_games(store.snapshot)] == [*range(10, 0, -1)]


def test_damaged_progress_is_worked_out_again_without_a_rescue(data):
    expected = records_in(data)
    run_sql(data, "UPDATE records SET crc = 7 WHERE id = 2")
    assert (records_in(data), list(data.glob("damaged*"))) == (expected, [])


def test_a_match_counts_once_as_it_ends_and_outlives_a_rescue(tmp_path):
    game = next(game for game in GAMES if game.winners == (0,))
    playing = at(game, counted=True)
    over = playing._replace(match=playing.match.end())
    unsaved_match = Match.new(RULES, game.players).record(game).record(game).end()
    left = Snapshot(ended=(over.match, unsaved_match))

    def tally():
        own = (records_in(tmp_path).progress_of(RULES.record_key, name) for name in ("Ann", "Bob"))
        return [(each.matches_won, each.matches) for each in own]

    for snapshot, matches in ((playing, 0), (over, 1), (over, 1), (left, 2), (left, 2)):
        with closing(Store.open(tmp_path)) as store:
            catch_up(store)
            assert store.records(snapshot).progress[0].matches == matches
            store.save(snapshot)
        assert tally() == [(matches, matches), (0, matches)]
    back_up(tmp_path)
    path = tmp_path / "yotbox.db"
    path.write_bytes(bytes(3 * 4096) + path.read_bytes()[3 * 4096 :])
    assert tally() == [(2, 2), (0, 2)]
    assert read_history(tmp_path).games == [Outcome.of(game)]
