import copy
import errno
import os
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import numpy as np
import pytest

from firmware.engine import Cup, Game, Level, Player, rules_for
from firmware.engine.rules import table_size
from firmware.strategy.advisor import Advisor
from firmware.strategy.coach.position import position
from firmware.strategy.tables import cache
from tests.support import tables
from tests.support.games import YAHTZEE
from tests.support.positions import at

# Rules are data, so a game of four boxes is solved like any other, and at once.
SMALL = replace(YAHTZEE, id="small", boxes=YAHTZEE.boxes[4:8], upper_tiers=((33, 35),))


def house(game_id, bonus):
    return replace(SMALL, id=game_id, upper_tiers=((33, bonus),))


def files(directory):
    return sorted(path.name.split(".")[0] for path in directory.iterdir())


def builds(advisor, rules=SMALL, **how):
    """Whether preparing had to build, and whether it found damage."""
    reports = []
    damaged = advisor.prepare(rules, reports.append, **how)
    assert advisor.is_ready(rules)
    return bool(reports), damaged


def test_an_advisor_does_not_load_numpy_until_it_is_asked():
    program = """if True:
        import sys
        from firmware.engine import rules_for
        from firmware.strategy.advisor import Advisor
        sys.exit(Advisor(None).is_ready(rules_for("yahtzee")) or "numpy" in sys.modules)
    """
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_easy_needs_no_tables():
    advisor = Advisor(None)
    game = Game.new(YAHTZEE, [Player("comp", True, Level.EASY)]).throw(Cup(loaded="12345"))
    assert advisor.choose(game).box == "long-run"
    assert not advisor.is_ready(YAHTZEE)


def test_a_copied_game_gets_the_same_advice():
    game = at("yahtzee-official", "44444", open_boxes=["long-run"], yahtzee_scored=True)
    twin = copy.deepcopy(game)
    assert tables.advisor().is_ready(twin.rules)
    assert tables.advisor().hint(twin) == tables.advisor().hint(game)


def test_progress_rises_to_the_end():
    reports = []
    Advisor(None).prepare(SMALL, reports.append)
    assert reports == sorted(reports)
    assert (reports[0] > 0, reports[-1]) == (True, 1)


def test_tables_are_built_once_and_then_loaded(tmp_path):
    first, second = Advisor(tmp_path / "new"), Advisor(tmp_path / "new")
    assert builds(first) == (True, False)
    assert builds(first) == builds(second) == (False, False)
    for name in ("means", "variances", "endings"):
        assert np.array_equal(*(getattr(one.tables(SMALL), name) for one in (first, second)))
    assert builds(second, force=True) == (True, False)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-1],
        lambda content: content + b"\0",
        lambda content: bytes(len(content)),
        lambda content: content[:500] + bytes([content[500] ^ 1]) + content[501:],
    ],
    ids=["empty", "cut off", "longer", "zeroed", "one bit"],
)
def test_a_damaged_table_is_rebuilt(tmp_path, damage):
    builds(Advisor(tmp_path))
    (path,) = tmp_path.iterdir()
    content = path.read_bytes()
    path.write_bytes(damage(content))
    assert builds(Advisor(tmp_path)) == (True, True)
    assert path.read_bytes() == content


def test_another_games_table_is_not_taken_for_this_ones(tmp_path):
    other = house("other", 50)
    builds(Advisor(tmp_path), other)
    cache.path_for(tmp_path, other).rename(cache.path_for(tmp_path, SMALL))
    assert builds(Advisor(tmp_path)) == (True, True)


def test_changed_rules_get_a_new_table_in_place_of_the_old(tmp_path):
    changed, namesake = house("small", 50), house("small-official", 40)
    for rules in (SMALL, namesake, changed):
        assert builds(Advisor(tmp_path), rules) == (True, False)
    assert set(tmp_path.iterdir()) == {cache.path_for(tmp_path, r) for r in (changed, namesake)}


def test_a_renamed_game_reuses_the_tables_and_is_advised_in_its_own_words(tmp_path):
    boxes = tuple(replace(box, id=f"my-{box.id}", name="Mine") for box in SMALL.boxes)
    renamed, advisor = replace(SMALL, id="renamed", name="Renamed", boxes=boxes), Advisor(tmp_path)
    builds(advisor)
    assert builds(advisor, renamed) == builds(Advisor(tmp_path), renamed) == (False, False)
    for rules, box in ((renamed, "my-sixes"), (SMALL, "sixes")):
        assert advisor.hint(position(rules, "66666", throws=3)).move.box == box


def test_old_formats_and_long_unused_house_games_are_cleared_away(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "HOUSE_GAMES_KEPT", 2)
    generala, advisor = rules_for("generala"), Advisor(tmp_path)
    for name in ("yahtzee.0123456789ab.table", "superyot.0123456789ab.table.7.part", "notes"):
        (tmp_path / name).touch()
    for age, rules in enumerate((generala, house("a", 1), house("b", 2))):
        builds(advisor, rules)
        os.utime(cache.path_for(tmp_path, rules), (age, age))
    assert builds(advisor, house("a", 1)) == (False, False)
    builds(advisor, house("c", 3))
    assert files(tmp_path) == ["a", "c", "generala", "notes"]


def test_editing_a_copy_of_a_built_in_game_keeps_that_games_table(tmp_path):
    copied = replace(rules_for("generala"), id="mine")
    for rules in (copied, replace(copied, throws=4)):
        builds(Advisor(tmp_path), rules)
    assert builds(Advisor(tmp_path), rules_for("generala")) == (False, False)


def test_only_the_game_in_play_is_held_in_memory():
    advisor = Advisor(None)
    advisor.hint(position(SMALL, "12345"))
    means = weakref.ref(advisor.tables(SMALL).means)
    builds(advisor, house("other", 50))
    assert (advisor.is_ready(SMALL), means()) == (False, None)


def test_a_build_that_ends_while_another_game_is_played_is_only_saved(tmp_path):
    advisor, other = Advisor(tmp_path), house("other", 50)
    builds(advisor)
    advisor.prepare(other, lambda _: advisor.hint(position(SMALL, "12345")))
    assert (advisor.is_ready(SMALL), advisor.is_ready(other)) == (True, False)
    assert builds(advisor, other) == (False, False)


def test_games_too_large_to_fit_together_are_never_held_together(tmp_path, monkeypatch):
    advisor, other, seen = Advisor(tmp_path), house("other", 50), []
    monkeypatch.setattr(table_size, "MAX_TABLE_BYTES", table_size.table_bytes(other))
    builds(advisor)

    def go_back(_done):
        seen.append(advisor.is_ready(SMALL))
        advisor.hint(position(SMALL, "12345"))

    advisor.prepare(other, go_back)
    assert (seen, advisor.is_ready(SMALL), files(tmp_path)) == ([False], True, ["small"])
    assert builds(advisor, other) == (True, False)


def test_an_older_build_gives_way_to_a_newer_one_and_then_starts_again(tmp_path):
    advisor, older, newer = Advisor(tmp_path), [], []
    older_began, newer_began = Event(), Event()

    def on_older(done):
        older.append((done, newer[-1:]))
        older_began.set()
        assert newer_began.wait(30)

    def on_newer(done):
        newer.append(done)
        newer_began.set()

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(advisor.prepare, SMALL, on_older)
        assert older_began.wait(30)
        advisor.prepare(house("other", 50), on_newer)
        first.result()
    assert all(seen == [1] for _, seen in older[1:])
    assert (older[-1][0], files(tmp_path)) == (1, ["other", "small"])


def test_a_directory_that_cannot_be_made_is_logged_once_and_costs_only_the_cache(tmp_path, caplog):
    (tmp_path / "file").touch()
    advisor = Advisor(tmp_path / "file" / "tables")
    assert builds(advisor) == (True, False)
    assert builds(advisor) == (False, False)
    (record,) = caplog.records
    assert record.levelname == "WARNING"
    assert record.message.endswith(f"small in {tmp_path / 'file' / 'tables'}: File exists")


def test_a_full_disk_leaves_the_old_table_whole(tmp_path, monkeypatch, caplog):
    def fsync(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    advisor = Advisor(tmp_path)
    builds(advisor)
    monkeypatch.setattr(os, "fsync", fsync)
    builds(advisor, force=True)
    assert "No space left on device" in caplog.text
    assert list(tmp_path.iterdir()) == [cache.path_for(tmp_path, SMALL)]
    assert builds(Advisor(tmp_path)) == (False, False)


def test_two_writers_at_once_leave_one_good_table(tmp_path, monkeypatch, caplog):
    def fsync(_file):
        monkeypatch.undo()
        monkeypatch.setattr(os, "getpid", lambda: 0)
        builds(Advisor(tmp_path))

    monkeypatch.setattr(os, "fsync", fsync)
    advisor = Advisor(tmp_path)
    builds(advisor)
    assert not caplog.records
    assert list(tmp_path.iterdir()) == [cache.path_for(tmp_path, SMALL)]
    assert builds(Advisor(tmp_path)) == (False, False)


def test_threads_share_one_build(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(builds, [Advisor(tmp_path)] * 4))
    assert sorted(results) == [(False, False)] * 3 + [(True, False)]
