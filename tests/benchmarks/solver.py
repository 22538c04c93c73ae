"""The solver's speed and memory, beside `yatzy-solver` (Rust) building its tables.

Each job has a fresh process and one core. Times are CPU times, and each is the best of a few
rounds that take the jobs in turn, so that a busy machine weighs on all of them alike. Only the
gain from a second core is in wall time, so it needs a quiet machine. To measure that alone:

    python -m tests.benchmarks.solver cores
"""

import json
import os
import resource
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from firmware.engine import Cup, Game, Level, Player, load_rules, rules_for
from firmware.engine.rules.catalogue import built_in_ids
from firmware.engine.rules.table_size import MAX_TABLE_BYTES, table_bytes
from firmware.strategy.advisor import Advisor
from tests.benchmarks.measure import Report

ROUNDS = 3
YAHTZEE, YATZY = "american+no-bonus", "yatzy-scandinavian"  # the peer's games
BUILD_LIMITS = {  # as a share of the peer's time for one of its games
    "superyot": (1.0, YAHTZEE),
    "yahtzee": (0.25, YAHTZEE),
    "yahtzee-official": (0.4, YAHTZEE),
    "yatzy": (0.15, YATZY),
}
OTHER_BUILD_LIMIT = (0.2, YATZY)
COACH_LIMIT = 2.5  # times the time for play's tables
ALL_TABLES_LIMIT = 0.25  # for Yatzy, of the peer's time
TWO_CORES_LIMIT = 0.6  # of the wall time on one
DECISION_LIMIT = 0.001  # of the peer's time for Yahtzee
CHAMPION_LIMIT = 0.006  # likewise; 50 ms where the peer takes 8 s
MEGABYTES, LARGEST_MEGABYTES = 120, 150
LARGEST = {  # house rules near the limit: one has many states, and the other very wide endings
    "many-states": 'based_on = "yatzy"\nbonus_rolls = { count = 3, points = 110 }',
    "wide-endings": 'joker = { box = "b0", bonus = 250 }\nbonus_rolls = { count = 9, points = 250 }'
    + "".join(f"\nboxes.b{n} = {{ groups = [{2 + n % 3}], plus = {180 + n} }}" for n in range(16)),
}
DECISION_GAMES = 5
ONE_THREAD = {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def timed(job, *args):
    start = time.process_time()
    result = job(*args)
    return time.process_time() - start, result


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (sys.platform == "darwin" or 1024) / 1e6


def peer(variant):
    import yatzy_solver

    return {"seconds": timed(yatzy_solver.Solver.build, yatzy_solver.Variant(variant))[0]}


def largest(_):
    """The console plays the largest house rules in turn, with the tables built on a thread.

    The built-in games come first, so that the memory cache is full. It has a Pi's four threads.
    """
    from firmware.strategy.solver import sweep
    from hal.boards import REFERENCE
    from hal.mock.clock import VirtualClock
    from hal.mock.device import MockDevice
    from tests.support import handheld

    sweep.cores = lambda: sweep.MAX_THREADS
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(1) as pool:
        advisor, games = Advisor(Path(scratch)), []
        handheld.advisor = lambda: advisor  # instead of the tests' own, which holds every game
        for name, text in LARGEST.items():
            Path(scratch, f"{name}.toml").write_text(text)
            games.append(load_rules(Path(scratch, f"{name}.toml")))
            assert table_bytes(games[-1]) > 0.9 * MAX_TABLE_BYTES
        players = ["Ann", Player("comp", True, Level.CHAMPION)]
        for game in built_in_ids():
            pool.submit(advisor.prepare, rules_for(game), coach=True).result()
        for rules in (*games, games[0]):
            pool.submit(advisor.prepare, rules, coach=True).result()
            device = MockDevice(REFERENCE, VirtualClock(), discard=True)
            console = handheld.Handheld(rules, players, device=device)
            while not console.game.finished:
                advisor.outlook(console.play("roll").game)
            advisor.review(console.game)
    return {"megabytes": peak_megabytes()}


def ours(game):
    """Builds all of a game's tables, including the distributions that the peer lacks."""
    from firmware.strategy import numeric  # noqa: F401 - imports are not timed

    use_cores(1)
    advisor, rules = Advisor(None), rules_for(game)
    seconds, _ = timed(advisor.prepare, rules)
    decisions = {level: list(decision_times(advisor, rules, level)) for level in Level}
    coach_seconds, _ = timed(partial(advisor.prepare, coach=True), rules)
    return {
        "seconds": seconds,
        "coach": coach_seconds,
        "decisions": decisions,
        "megabytes": peak_megabytes(),
    }


def use_cores(count):
    """Without Linux's affinity, the solver is only told that there are so many."""
    from firmware.strategy.solver import sweep

    if sys.platform == "linux":
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:count])
    else:
        sweep.cores = lambda: count


def all_tables(cores):
    """Yatzy's in one pass, as `yotbox solve` builds them."""
    from firmware.strategy import numeric  # noqa: F401 - imports are not timed

    use_cores(int(cores))
    start = time.perf_counter()
    prepare = partial(Advisor(None).prepare, coach=True, play_first=False)
    seconds, _ = timed(prepare, rules_for("yatzy"))
    return {"seconds": seconds, "wall": time.perf_counter() - start}


def compare_cores(report):
    rounds = [[run(all_tables, cores)["wall"] for cores in "12"] for _ in range(ROUNDS)]
    one, two = map(min, zip(*rounds, strict=True))
    detail = f"{two:.2f} s, against {one:.2f} s on one"
    report.at_most("yatzy: all tables on two cores", two / one, TWO_CORES_LIMIT, detail)


def decision_times(advisor, rules, level):
    cup = Cup(1)
    for _ in range(DECISION_GAMES):
        game = Game.new(rules, [Player("comp", True, level)] * 2, first=0)
        while not game.finished:
            game = game.throw(cup)
            seconds, move = timed(advisor.choose, game)
            yield seconds
            game = game.play(move)


def run(job, game=""):
    command = [sys.executable, "-m", __spec__.name, job.__name__, game]
    return json.loads(subprocess.check_output(command, env=os.environ | ONE_THREAD))


def compare_with_peer(report):
    jobs = dict.fromkeys((YAHTZEE, YATZY), peer) | dict.fromkeys(built_in_ids(), ours)
    jobs["1"] = all_tables  # on one core
    rounds = [{game: run(job, game) for game, job in jobs.items()} for _ in range(ROUNDS)]
    seconds = {game: min(results[game]["seconds"] for results in rounds) for game in jobs}
    for variant in (YAHTZEE, YATZY):
        print(f"yatzy-solver takes {seconds[variant]:.2f} s for {variant}")
    for game in built_in_ids():
        runs = [results[game] for results in rounds]
        limit, variant = BUILD_LIMITS.get(game, OTHER_BUILD_LIMIT)
        detail = f"{seconds[game]:.2f} s, against {variant}"
        report.at_most(f"{game}: solve", seconds[game] / seconds[variant], limit, detail)
        if rules_for(game).upper_tiers:
            coach = min(run["coach"] for run in runs)
            detail = f"{coach:.2f} s, against play's tables"
            report.at_most(f"{game}: coach's table", coach / seconds[game], COACH_LIMIT, detail)
        if game == "yatzy":
            share, apart = seconds["1"] / seconds[variant], seconds[game] + coach
            detail = f"{seconds['1']:.2f} s; with play's first, {apart / seconds[variant]:.2f}"
            report.at_most(f"{game}: all tables", share, ALL_TABLES_LIMIT, detail)
        report.at_most(f"{game}: peak MB", max(run["megabytes"] for run in runs), MEGABYTES)
        for level in Level:
            times = [*map(min, zip(*(run["decisions"][level] for run in runs), strict=True))]
            detail = f"mean {mean(times) * 1e3:.2f} ms, slowest {max(times) * 1e3:.2f} ms"
            share = round(max(times) / seconds[YAHTZEE], 5)
            limit = CHAMPION_LIMIT if level == Level.CHAMPION else DECISION_LIMIT
            report.at_most(f"{game}: {level} decision", share, limit, detail)


def main(cores_only):
    report = Report()
    compare_cores(report)
    if not cores_only:
        compare_with_peer(report)
        megabytes = run(largest)["megabytes"]
        report.at_most("The largest house rules: peak MB", megabytes, LARGEST_MEGABYTES)
    return int(report.missed)


if __name__ == "__main__":
    if sys.argv[1:] in ([], ["cores"]):
        sys.exit(main(cores_only=bool(sys.argv[1:])))
    job = {job.__name__: job for job in (peer, ours, largest, all_tables)}[sys.argv[1]]
    print(json.dumps(job(sys.argv[2])))
