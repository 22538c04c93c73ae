import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from firmware.engine import Cup, Game, Level, Match, Player
from firmware.facts.records import Outcome, Records
from firmware.storage import database
from firmware.storage.errors import InUseError, SaveError
from firmware.storage.store import Snapshot, Store, read_history
from tests.support.games import ALL_RULES
from tests.support.saves import (
    at,
    files_in,
    finished,
    keep,
    past_games,
    records_in,
    records_of,
    reopened,
    replayed,
    thrown,
    told,
    unsaved,
    wander,
)

TABLE = ("Zoë", "李", Player("Robot", computer=True, level=Level.CHAMPION))


def test_a_first_start_has_nothing_to_say_and_writes_no_database(tmp_path):
    store = reopened(tmp_path / "new" / "folder")
    assert (store.snapshot, told(store)) == (Snapshot(), None)
    assert files_in(tmp_path / "new" / "folder") == {"yotbox.lock": b""}


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.id)
def test_any_position_is_resumed_exactly_and_stays_one_game(tmp_path, rules):
    *positions, last = wander(Game.new(rules, TABLE), seed=1)
    for game in [*positions[::17], last]:
        snapshot = at(
            game,
            game_id="a",
            names=("Zoë", "李"),
            settings={"pace": "Fast", "sound": False, "n": 3},
        )
        keep(tmp_path, snapshot)
        assert reopened(tmp_path).snapshot == snapshot
    assert {type(move).__name__ for move in last.moves} >= {"Hint", "Switch", "Hold"}
    assert past_games(tmp_path) == []


def test_a_match_is_resumed_with_its_table(tmp_path):
    game = finished()
    snapshot = Snapshot(
        Match.new("yahtzee", game.players).record(game).end(), game, "a", counted=True
    )
    keep(tmp_path, snapshot)
    assert reopened(tmp_path).snapshot == snapshot


@pytest.mark.parametrize("name", ["a b?c#d%20", "Zoë 李"])
def test_any_directory_name_will_do(tmp_path, name):
    keep(tmp_path / name, at(thrown()))
    assert reopened(tmp_path / name).snapshot.game == thrown()
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_a_finished_game_is_history_at_once_and_not_after_an_undo(tmp_path):
    game = finished()
    with closing(Store.open(tmp_path)) as store:
        store.save(at(game))
        assert read_history(tmp_path).games == [Outcome.of(game)]
        assert len(store.records(at(game)).high_scores) == 2
        store.save(at(game.undo()))
        assert read_history(tmp_path).games == []
        assert store.records(at(game.undo())).high_scores == ()
        for snapshot in (at(game), at(game, counted=True), at(thrown())):
            store.save(snapshot)
            assert read_history(tmp_path).games == [Outcome.of(game)]
            assert len(store.records(snapshot).high_scores) == 2


def test_abandoned_games_keep_their_moves_but_are_not_history(tmp_path):
    first, second = thrown("11111").score("ones"), thrown("22222")
    untouched = Game.new("superyot", ["Cy"])
    keep(tmp_path, at(first), at(second), at(untouched), Snapshot())
    assert [replayed(data) for data in past_games(tmp_path)] == [first, second]
    assert read_history(tmp_path).games == []
    assert records_in(tmp_path) == Records(human_faces=(5, 5, 0, 0, 0, 0))


def test_a_rematch_with_the_very_same_dice_is_another_game(tmp_path):
    game = finished()
    keep(tmp_path, at(game, counted=True), at(game, game_id="again"), at(game.origin))
    assert len(read_history(tmp_path).games) == 2


def test_a_replaced_game_is_filed_once_as_the_caller_last_had_it(tmp_path):
    games = [finished(seed) for seed in range(20)]
    keep(tmp_path, at(games[0].undo()))
    *_, last = unsaved(*map(at, games), at(thrown()))
    keep(tmp_path, last, last, last._replace(replaced=last.replaced[-3:-1]))
    assert read_history(tmp_path).games == [Outcome.of(game) for game in games]


def test_an_unchanged_snapshot_writes_nothing(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        store.save(at(thrown(), settings={"pace": "Slow"}))
        before = files_in(tmp_path)["yotbox.db-wal"]
        store.save(at(thrown(), settings={"pace": "Slow"}))
        assert files_in(tmp_path)["yotbox.db-wal"] == before


def test_a_throw_writes_one_page(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        store.save(at(thrown()))
        before = (tmp_path / "yotbox.db-wal").stat().st_size
        store.save(at(thrown().throw(Cup(1))))
        assert (tmp_path / "yotbox.db-wal").stat().st_size - before == 4096 + 24


def test_saves_are_fully_synced(tmp_path):
    keep(tmp_path, at(thrown()))
    with closing(database.open_to_write(tmp_path / database.DATABASE)) as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_unknown_settings_survive(tmp_path):
    keep(tmp_path, Snapshot(settings={"pace": "Slow", "from the future": 7}))
    keep(tmp_path, Snapshot(settings={"pace": "Fast"}))
    assert reopened(tmp_path).snapshot.settings == {"pace": "Fast", "from the future": 7}


def test_a_removed_name_stays_removed(tmp_path):
    keep(tmp_path, Snapshot(names=("Ann", "Bob")))
    keep(tmp_path, Snapshot(names=("Bob", "Cy")), Snapshot(names=("Bob",)))
    assert reopened(tmp_path).snapshot.names == ("Bob",)


def test_another_thread_may_save(tmp_path):
    with closing(Store.open(tmp_path)) as store, ThreadPoolExecutor(1) as worker:
        worker.submit(store.save, at(thrown())).result()
    assert reopened(tmp_path).snapshot.game == thrown()


def test_a_closed_store_saves_nothing(tmp_path):
    with pytest.raises(SaveError, match="closed"):
        reopened(tmp_path).save(at(thrown()))


def test_a_store_in_memory_keeps_records_and_touches_no_disk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = [finished(seed) for seed in range(3)]
    with closing(Store.open(None)) as store:
        for game in games:
            store.save(at(game))
        assert store.records(at(games[-1])) == records_of(*games)
    assert list(tmp_path.iterdir()) == []


def test_a_second_copy_is_refused_until_the_first_dies(tmp_path):
    program = (
        "import sys, pathlib; from firmware.storage.store import Store;"
        "store = Store.open(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, tmp_path], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(InUseError, match="already playing"):
            Store.open(tmp_path)
        first.kill()
    assert told(reopened(tmp_path)) is None


def test_the_lock_works_whatever_its_file_holds(tmp_path):
    (tmp_path / "yotbox.lock").write_text("rubbish" * 100)
    with closing(Store.open(tmp_path)) as store:
        assert told(store) is None
        with pytest.raises(InUseError):
            Store.open(tmp_path)
