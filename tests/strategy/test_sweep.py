"""Building tables on several threads."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from firmware.strategy.coach.position import position
from firmware.strategy.solver import sweep
from firmware.strategy.solver.arrays import no_progress
from firmware.strategy.solver.model import Model
from firmware.strategy.tables.table_set import Tables
from tests.support.games import YAHTZEE
from tests.support.small_games import SMALL


@pytest.fixture
def model():
    model = Model(SMALL)
    model.sweep_block = 4  # so that there are many blocks
    return model


def test_the_tables_do_not_depend_on_the_number_of_cores(model, monkeypatch):
    def arrays(cores):
        monkeypatch.setattr(sweep, "cores", lambda: cores)
        tables = Tables.build(model)
        tables.add_bonus_table(no_progress)
        return tables.arrays

    assert all(map(np.array_equal, arrays(1), arrays(4)))


def test_one_pass_gives_the_same_tables_as_two(model):
    apart, together = Tables.build(model), Tables.build(model, coach=True)
    apart.add_bonus_table(no_progress)
    assert all(map(np.array_equal, apart.arrays[:-1], together.arrays[:-1]))
    assert np.allclose(apart.bonus_table, together.bonus_table, rtol=0, atol=1)


def test_a_cancelled_sweep_starts_no_more_blocks_and_leaves_no_thread(model):
    solved, threads = [], set()

    def solve_block(block):
        solved.append(block)
        threads.add(threading.current_thread())

    with pytest.raises(ZeroDivisionError):
        sweep.sweep(model, model.backwards(lambda _: 1 / 0), solve_block)
    assert (len(solved), [thread.is_alive() for thread in threads]) == (1, [False])


def test_an_error_in_a_block_reaches_the_caller(model):
    with pytest.raises(ZeroDivisionError):
        sweep.sweep(model, model.backwards(), lambda _: 1 / 0)


def test_only_the_threads_of_a_background_build_lose_priority(model):
    own, seen = os.nice(0), set()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(sweep.sweep, model, model.backwards(), lambda _: seen.add(os.nice(0))).result()
    lowered = min(own + sweep.NICENESS, 19) if sys.platform == "linux" else own
    assert (seen, os.nice(0)) == ({lowered}, own)


def test_totals_that_no_score_tells_apart_are_solved_once():
    model = Model(YAHTZEE)
    games = (position(YAHTZEE, "12345", open_boxes=["sixes"], upper=n) for n in (56, 57, 62))
    needs_7, needs_6, needs_1 = (model.state(game.card) for game in games)
    assert needs_7 != needs_6 == needs_1
