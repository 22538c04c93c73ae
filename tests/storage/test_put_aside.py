"""Matches that are put aside, and each person's own settings."""

from contextlib import closing

from firmware.engine import Cup, Match
from firmware.facts.records import Outcome
from firmware.storage import current_state
from firmware.storage.database import Database
from firmware.storage.store import PutAside, Snapshot, Store, StoredGame, read_history
from tests.support.saves import (
    at,
    finished,
    forge,
    house_rules,
    keep,
    past_games,
    records_in,
    records_of,
    reopened,
    replayed,
    row_in,
    run_sql,
    thrown,
    told,
)

FAMILY, QUICK = at(thrown()), at(thrown("11111", ["Cy"]))
BETWEEN_GAMES = PutAside(Match.new("yahtzee", ["Ann", "Bob"]).record(finished()))


def aside(snapshot):
    return PutAside(snapshot.match, snapshot.game, snapshot.game_id, snapshot.counted)


def test_a_game_moves_aside_and_back_and_is_filed_only_when_it_is_gone(tmp_path):
    away = QUICK._replace(put_aside=(aside(FAMILY), BETWEEN_GAMES))
    for snapshot in (FAMILY, away, FAMILY._replace(put_aside=(aside(QUICK),))):
        keep(tmp_path, snapshot)
        assert (reopened(tmp_path).snapshot, past_games(tmp_path)) == (snapshot, [])
    gone = FAMILY._replace(replaced=(StoredGame(QUICK.game_id, QUICK.game),))
    keep(tmp_path, gone, gone)
    assert reopened(tmp_path).snapshot == FAMILY
    assert list(map(replayed, past_games(tmp_path))) == [QUICK.game]


def test_a_finished_game_counts_once_wherever_it_is(tmp_path):
    done = at(finished(), counted=True)
    for snapshot in (done, Snapshot(put_aside=(aside(done),)), done, Snapshot()):
        keep(tmp_path, snapshot)
        assert read_history(tmp_path).games == [Outcome.of(done.game)]
        assert records_in(tmp_path) == records_of(done.game)


def test_what_the_caller_never_saw_is_kept(tmp_path):
    keep(tmp_path, Snapshot(put_aside=(aside(FAMILY),), people={"Ann": {"coach": True}}))
    later, seen = Snapshot(put_aside=(aside(QUICK),), people={"Cy": {}}), current_state.LoadedKeys()
    seen.add(later)
    with closing(Database(tmp_path)) as database, database.writing() as db:
        current_state.write(db, later, seen)
    snapshot = reopened(tmp_path).snapshot
    assert (snapshot.put_aside, past_games(tmp_path)) == ((aside(QUICK), aside(FAMILY)), [])
    assert snapshot.people == {"Ann": {"coach": True}, "Cy": {}}


def test_a_match_whose_rules_are_lost_waits_for_them(tmp_path):
    house = at(thrown(rules=house_rules()))
    keep(tmp_path, Snapshot(put_aside=(aside(house),)))
    run_sql(tmp_path, "DELETE FROM rulebooks")
    assert 'no rules for "short"' in told(reopened(tmp_path))
    keep(tmp_path, QUICK, at(thrown("22222", rules=house_rules())))
    assert reopened(tmp_path).snapshot.put_aside == (aside(house),)


def test_a_throw_writes_one_page_however_many_are_put_aside(tmp_path):
    several = tuple(aside(at(finished(seed).undo())) for seed in range(8))
    with closing(Store.open(tmp_path)) as store:
        store.save(FAMILY._replace(put_aside=several))
        before = (tmp_path / "yotbox.db-wal").stat().st_size
        store.save(FAMILY._replace(put_aside=several, game=FAMILY.game.throw(Cup(1))))
        assert (tmp_path / "yotbox.db-wal").stat().st_size - before == 4096 + 24


def test_a_rescue_keeps_them_in_order_and_mends_one_that_lost_its_match(tmp_path):
    several = (BETWEEN_GAMES, *(aside(at(finished(seed).undo())) for seed in range(8)))
    snapshot = QUICK._replace(put_aside=several, people={"Ann": {"text": "large"}})
    keep(tmp_path, snapshot)
    forge(tmp_path, "present", 17, row_in(tmp_path, "present", 17) | {"match": 7})
    assert "9 matches put aside" in told(reopened(tmp_path))
    assert (reopened(tmp_path).snapshot, past_games(tmp_path)) == (snapshot, [])


def test_a_forgotten_person_goes_and_odd_ones_are_passed_over(tmp_path):
    keep(tmp_path, Snapshot())
    forge(tmp_path, "present", 5, {"Ann": {"coach": True, "odd": []}, "Bob": 7, "": {}})
    assert reopened(tmp_path).snapshot.people == {"Ann": {"coach": True}}
    keep(tmp_path, Snapshot())
    assert row_in(tmp_path, "present", 5) == {"Bob": 7, "": {}}
