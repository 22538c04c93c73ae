"""The solver's speed and memory, beside `yatzy-solver` (Rust) building `american+no-bonus`.

Each job has a fresh process and one thread. Times are CPU times, and each is the best of a few
rounds that take the jobs in turn, so that a busy machine weighs on all of them alike.
"""

import json
import os
import resource
import subprocess
import sys
import time
from statistics import mean

from firmware.engine import Cup, Game, Level, Player, rules_for
from firmware.strategy.advisor import Advisor

ROUNDS = 3
BUILD_LIMITS = {"yahtzee": 0.25, "yahtzee-official": 0.4, "superyot": 1.0}  # of the peer's time
DECISION_LIMIT = 0.001
MEGABYTES = 120
DECISION_GAMES = 5
ONE_THREAD = {"RAYON_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}


def timed(job, *args):
    start = time.process_time()
    result = job(*args)
    return time.process_time() - start, result


def peer():
    import yatzy_solver

    return {
        "seconds": timed(yatzy_solver.Solver.build, yatzy_solver.Variant("american+no-bonus"))[0]
    }


def ours(game):
    """Builds all of a game's tables, including the distributions that the peer lacks."""
    from firmware.strategy import cache, coach, levels  # noqa: F401 - imports are not timed

    advisor, rules = Advisor(None), rules_for(game)
    seconds, _ = timed(advisor.prepare, rules)
    decisions = {level: list(decision_times(advisor, rules, level)) for level in Level}
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (sys.platform == "darwin" or 1024)
    return {"seconds": seconds, "decisions": decisions, "megabytes": peak / 1e6}


def decision_times(advisor, rules, level):
    cup = Cup(1)
    for _ in range(DECISION_GAMES):
        game = Game.new(rules, [Player("comp", True, level)] * 2, first=0)
        while not game.finished:
            game = game.throw(cup)
            seconds, move = timed(advisor.choose, game)
            yield seconds
            game = game.play(move)


def run(job):
    command = [sys.executable, "-m", __spec__.name, job]
    return json.loads(subprocess.check_output(command, env=os.environ | ONE_THREAD))


def figures(game, runs, unit):
    """Yields each figure's name, its text, its value and its limit."""
    seconds = min(run["seconds"] for run in runs)
    yield "solve", f"{seconds:.2f} s", seconds / unit, BUILD_LIMITS[game]
    megabytes = max(run["megabytes"] for run in runs)
    yield "peak memory", "MB", megabytes, MEGABYTES
    for level in Level:
        times = [min(same) for same in zip(*(run["decisions"][level] for run in runs), strict=True)]
        text = f"mean {mean(times) * 1e3:.2f} ms, slowest {max(times) * 1e3:.2f} ms"
        yield f"{level} decision", text, max(times) / unit, DECISION_LIMIT


def main():
    rounds = [{job: run(job) for job in ("peer", *BUILD_LIMITS)} for _ in range(ROUNDS)]
    unit = min(jobs["peer"]["seconds"] for jobs in rounds)
    print(f"yatzy-solver takes {unit:.2f} s. Times below are measured as shares of that.")
    missed = 0
    for game in BUILD_LIMITS:
        for name, text, figure, limit in figures(game, [jobs[game] for jobs in rounds], unit):
            verdict = "ok" if figure <= limit else "MISSED"
            print(f"{game:17}{name:19}{text:>31}{figure:10.3g}  limit {limit:<6} {verdict}")
            missed += figure > limit
    return min(missed, 1)


if __name__ == "__main__":
    if len(sys.argv) == 1:
        sys.exit(main())
    print(json.dumps(peer() if sys.argv[1] == "peer" else ours(sys.argv[1])))
