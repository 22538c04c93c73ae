import copy
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Condition, Event

import numpy as np
import pytest

from firmware.engine import Cup, Game, Level, Player
from firmware.strategy.advisor import Advisor
from firmware.strategy.coach.position import position
from firmware.strategy.tables import builder
from firmware.strategy.tables.table_set import Tables
from tests.support import tables
from tests.support.games import YAHTZEE
from tests.support.positions import at
from tests.support.process import TIMEOUT
from tests.support.saves import finished
from tests.support.small_games import OTHER, SMALL, builds, files, house, room_for


class Pause:
    """Holds a build at its start, on another thread. `built` lists the finished builds."""

    def __init__(self, pool, monkeypatch):
        self.built = []
        self._pool, self._began, self._resumed = pool, Event(), Event()
        self.resume = self._resumed.set
        real_build, resume = Tables.build, self.resume

        def build(model, progress, coach):
            self._began.set()
            assert self._resumed.wait(TIMEOUT)
            result = real_build(model, progress, coach=coach)
            self.built.append(model.rules)
            return result

        class ResumingCondition(Condition):
            def wait(self):
                resume()
                assert super().wait(TIMEOUT)

        monkeypatch.setattr(Tables, "build", build)
        monkeypatch.setattr(builder, "Condition", ResumingCondition)

    def start(self, call, *args):
        """Make a call that builds, and return its future once the build is held."""
        self._began.clear()
        self._resumed.clear()
        future = self._pool.submit(call, *args)
        assert self._began.wait(TIMEOUT)
        return future

    def compete(self, call, *args):
        """Make a second call. The build goes on once that waits for the builder."""
        return self._pool.submit(call, *args)


@pytest.fixture
def pause(monkeypatch):
    with ThreadPoolExecutor(2) as pool:
        paused = Pause(pool, monkeypatch)
        paused.resume()
        yield paused
        paused.resume()


def easy_game():
    return Game.new(YAHTZEE, [Player("comp", True, Level.EASY)]).throw(Cup(loaded="12345"))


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
    assert advisor.choose(easy_game()).box == "long-run"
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


def test_a_renamed_game_reuses_the_tables_and_is_advised_in_its_own_words(tmp_path):
    boxes = tuple(replace(box, id=f"my-{box.id}", name="Mine") for box in SMALL.boxes)
    renamed, advisor = replace(SMALL, id="renamed", name="Renamed", boxes=boxes), Advisor(tmp_path)
    builds(advisor)
    assert builds(advisor, renamed) == builds(Advisor(tmp_path), renamed) == (False, False)
    for rules, box in ((renamed, "my-sixes"), (SMALL, "sixes")):
        assert advisor.hint(position(rules, "66666", throws=3)).move.box == box


def test_two_versions_of_a_rule_file_are_both_kept(tmp_path):
    edited, advisor = house("small", 50), Advisor(tmp_path)
    for rules in (SMALL, edited):
        assert builds(advisor, rules) == (True, False)
    for rules in (SMALL, edited):
        assert advisor.is_ready(rules)
        assert builds(Advisor(tmp_path), rules) == (False, False)


def test_the_least_recently_used_tables_leave_memory():
    advisor = Advisor(None, memory_bytes=room_for(SMALL, OTHER))
    builds(advisor)
    means = weakref.ref(advisor.tables(OTHER).means)
    advisor.hint(position(SMALL, "12345"))
    builds(advisor, house("third", 1))
    assert (advisor.is_ready(SMALL), advisor.is_ready(OTHER), means()) == (True, False, None)


def test_games_too_large_to_fit_together_are_never_held_together():
    advisor, seen = Advisor(None, memory_bytes=1), set()
    builds(advisor)
    advisor.prepare(OTHER, lambda _: seen.add(advisor.is_ready(SMALL)))
    assert (seen, advisor.is_ready(OTHER)) == ({False}, True)


def test_easy_and_tables_in_memory_do_not_wait_for_a_build(pause):
    advisor = Advisor(None)
    builds(advisor, coach=True)
    building = pause.start(advisor.prepare, OTHER)
    assert advisor.choose(easy_game()).box == "long-run"
    assert advisor.hint(position(SMALL, "66666", throws=3)).move.box == "sixes"
    pause.resume()
    building.result(TIMEOUT)
    assert (advisor.is_ready(SMALL), advisor.is_ready(OTHER)) == (True, True)


def test_play_begins_before_the_coachs_table_is_built(pause):
    advisor, play_began = Advisor(None), Event()

    def hold_up_the_coach(_done):
        assert not advisor.is_ready(SMALL) or play_began.wait(TIMEOUT)

    for_coach = pause.start(lambda: advisor.prepare(SMALL, hold_up_the_coach, coach=True))
    assert not pause.compete(advisor.tables, SMALL).result(TIMEOUT).can_coach
    play_began.set()
    for_coach.result(TIMEOUT)
    assert advisor.is_ready(SMALL, coach=True)


def test_a_build_gives_up_when_another_game_needs_the_builder(tmp_path, pause):
    advisor = Advisor(tmp_path)
    older = pause.start(advisor.prepare, SMALL)
    pause.compete(advisor.prepare, OTHER).result(TIMEOUT)
    older.result(TIMEOUT)
    assert (advisor.is_ready(SMALL), files(tmp_path)) == (False, ["other"])
    assert builds(advisor) == (True, False)


@pytest.mark.parametrize(("in_play", "built"), [(OTHER, [OTHER, SMALL]), (SMALL, [SMALL])])
def test_an_analysis_lets_the_game_in_play_build_first(pause, in_play, built):
    advisor, game, reports = Advisor(None), finished(rules=SMALL), []
    analysis = pause.start(advisor.analyse, game)
    pause.compete(advisor.prepare, in_play, reports.append).result(TIMEOUT)
    analyses = analysis.result(TIMEOUT)
    assert (pause.built, reports[-1]) == (built, 1)
    assert analyses == Advisor(None).analyse(game)


def test_an_analysis_drops_any_tables_but_those_of_the_game_in_play():
    advisor, third = Advisor(None, memory_bytes=room_for(SMALL, OTHER)), house("third", 1)
    builds(advisor)
    for rules in (OTHER, third):
        advisor.analyse(finished(rules=rules))
    assert [*map(advisor.is_ready, (SMALL, OTHER, third))] == [True, False, True]
    with pytest.raises(builder.NoRoomError, match="yahtzee does not fit in memory beside small"):
        advisor.analyse(finished(rules=YAHTZEE))


def test_a_failed_build_frees_the_builder():
    advisor = Advisor(None)
    with pytest.raises(ZeroDivisionError):
        advisor.prepare(SMALL, lambda _: 1 / 0)
    assert len(advisor.analyse(finished(rules=SMALL))) == 2


def test_threads_share_one_build(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(builds, [Advisor(tmp_path)] * 4))
    assert sorted(results) == [(False, False)] * 3 + [(True, False)]
