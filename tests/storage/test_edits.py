"""Renames, removals and deletions, held against records that are worked out afresh."""

import os
import random
import shutil
import signal
from contextlib import closing
from dataclasses import replace

import pytest

from firmware.engine import Game, Match
from firmware.facts.edits import DeleteGame, EraseEverything, Remove, Rename, nameless
from firmware.facts.past import Analysis
from firmware.storage import database
from firmware.storage.store import PutAside, Snapshot, Store, read_history
from tests.released.replay import FORMAT_1, FORMAT_2
from tests.support.saves import (
    at,
    back_up,
    catch_up,
    finished,
    house_rules,
    keep,
    records_in,
    records_of,
    reopened,
    thrown,
    told,
    wander,
)

NAMES = ("Ann", "Bo", "Cy", "Di", "Zoë")
EDITS = [Rename("Ann", "Anna"), Remove("Bob"), DeleteGame("1"), EraseEverything()]


def edited(directory, edit):
    with closing(Store.open(directory)) as store:
        return store.edit(store.snapshot, edit)


def with_name(game, old, new):
    players = [replace(p, name=new) if p.name == old else p for p in game.origin.players]
    return Game.new(game.rules, players, first=0).replay(game.moves)


def expected_after(games, edit):
    """The same edit, made on the games themselves."""
    for game_id, game in games.items():
        names = {player.name for player in game.players}
        if isinstance(edit, DeleteGame):
            kept = game_id != edit.id and game
        elif isinstance(edit, Rename):
            kept = game if edit.to in names else with_name(game, edit.name, edit.to)
        else:
            is_shared = edit.name not in names or names.intersection(NAMES) - {edit.name}
            kept = is_shared and with_name(game, edit.name, nameless(names))
        if kept:
            yield game_id, kept


@pytest.mark.parametrize("seed", range(6))
def test_random_edits_leave_the_records_that_the_games_give(tmp_path, seed):
    chance, games = random.Random(seed), {}
    for number in range(14):
        start = Game.new(house_rules(), chance.sample(NAMES, chance.randint(1, 3)), first=0)
        *_, games[str(number)] = wander(start, chance.random())
    keep(tmp_path, *(at(game, game_id=key) for key, game in games.items()), Snapshot())
    for _ in range(6):
        name, other = chance.sample(NAMES, 2)
        doomed = DeleteGame(chance.choice([*games, "none"]))
        edit = chance.choice([Rename(name, other), Rename(name, other), Remove(name), doomed])
        games = dict(expected_after(games, edit))
        edited(tmp_path, edit)
        assert records_in(tmp_path) == records_of(*games.values()), edit
        assert told(back_up(tmp_path)) is None  # which checks every row


@pytest.fixture
def data(tmp_path):
    aside = at(thrown("11111"))
    present = at(thrown(), names=("Ann", "Bob"), people={"Ann": {"coach": True}})
    present = present._replace(put_aside=(PutAside(*aside[:3]),))
    keep(tmp_path / "data", *(at(finished(n), game_id=str(n)) for n in range(3)), present)
    back_up(tmp_path / "data")
    return tmp_path / "data"


def contents(directory):
    store = reopened(directory)
    return told(store), store.snapshot, read_history(directory), records_in(directory)


def test_a_name_is_followed_by_matches_settings_and_the_analysis(data):
    with closing(Store.open(data)) as store:
        catch_up(store)
        store.put_analysis("1", [Analysis(0, 7.5, ((1, 4.0),))])
        saved = store.edit(store.snapshot, Rename("ann", "Anna"))
        assert store.recent_costs("Anna", "yahtzee", 5) == [7.5]
        assert [len(store.practice_positions(name, 5)) for name in ("Ann", "Anna")] == [0, 1]
    assert (saved.names, saved.people) == (("Anna", "Bob"), {"Anna": {"coach": True}})
    assert [each.game.player.name for each in saved.matches] == ["Anna", "Anna"]
    assert reopened(data).snapshot == saved


def test_a_removed_person_leaves_every_unfinished_match(data):
    saved = edited(data, Remove("Bob"))
    assert [each.game.left for each in saved.matches] == [{1}, {1}]
    assert reopened(data).snapshot == saved


@pytest.mark.parametrize(("games", "results_aside"), [(1, []), (3, [1])])
def test_a_game_put_aside_that_waited_only_for_a_removed_person_is_over(
    tmp_path, games, results_aside
):
    whole = finished(players=("Ann", "Bob", "Cy"))
    all_but_the_last_score = whole.origin.replay(whole.moves[:-1])
    aside = PutAside(Match.new(whole.rules, whole.players, games), all_but_the_last_score, "1")
    keep(tmp_path, Snapshot(put_aside=(aside,)))
    saved = edited(tmp_path, Remove("Cy"))
    assert [(len(each.match.results), each.game) for each in saved.put_aside] == [
        (count, None) for count in results_aside
    ]
    [past] = read_history(tmp_path).games
    assert [each.left for each in past.standings] == [False, False, True]
    assert (reopened(tmp_path).snapshot, told(reopened(tmp_path))) == (saved, None)


@pytest.mark.parametrize("sample", [FORMAT_1, FORMAT_2])
def test_a_released_file_can_be_edited(tmp_path, sample):
    shutil.copy(sample, tmp_path / database.DATABASE)
    count = len(read_history(tmp_path).games)
    edited(tmp_path, Rename("Ann", "Anna"))
    games = read_history(tmp_path).games
    assert (len(games), "'Ann'" in repr(games), "'Anna'" in repr(games)) == (count, False, True)
    assert told(back_up(tmp_path)) is None


@pytest.mark.parametrize("backed_up_again", [False, True])
@pytest.mark.parametrize("edit", EDITS[:3], ids=repr)
def test_a_rescue_does_not_undo_an_edit(data, edit, backed_up_again):
    edited(data, edit)
    expected = read_history(data).games
    if backed_up_again:
        back_up(data)
    path = data / database.DATABASE
    path.write_bytes(path.read_bytes().replace(b"yotb", b"yotc"))
    assert "was damaged" in told(reopened(data))
    assert read_history(data).games == expected


def killed_at(step, directory, edit):
    """Whether a child that makes the edit lives to be killed, at an SQL statement or a deletion."""
    if pid := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == -signal.SIGKILL
    steps, connect, unlink = iter(range(step)), database._connect, os.unlink

    def count(*args):
        if next(steps, None) is None:
            os.kill(os.getpid(), signal.SIGKILL)

    def traced(*args, **kwargs):
        db = connect(*args, **kwargs)
        db.set_trace_callback(lambda sql: sql.startswith(("SELECT", "PRAGMA")) or count())
        return db

    try:
        database._connect = traced
        os.unlink = lambda *args, **kwargs: (count(), unlink(*args, **kwargs))
        with closing(Store.open(directory)) as store:
            store.edit(store.snapshot, edit)
            store.back_up()
    finally:
        os._exit(0)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the child is forked")
@pytest.mark.parametrize("edit", EDITS, ids=repr)
def test_a_kill_at_any_step_leaves_the_old_state_or_the_new(data, tmp_path, edit):
    old, done = contents(shutil.copytree(data, tmp_path / "old")), tmp_path / "new"
    edited(shutil.copytree(data, done), edit)
    new, found = contents(done), []
    stride = 1 if isinstance(edit, EraseEverything) else 4
    while killed_at(
        stride * len(found), cut := shutil.copytree(data, tmp_path / str(len(found))), edit
    ):
        found.append(contents(cut))
    assert old != new == contents(cut)
    assert found[0] == old
    assert all(each in (old, new) for each in found)
