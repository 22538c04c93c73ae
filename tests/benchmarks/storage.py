"""What the store costs with 10, 1,000 and 10,000 past games. Run by `make bench-storage`.

The sizes take turns within one run, and each figure is a median of CPU time.
"""

import logging
import os
import resource
import shutil
import subprocess
import sys
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from firmware.engine import Game
from firmware.engine.records import Outcome, Records
from firmware.storage import codec, files, rows, schema
from firmware.storage.history import read_history
from firmware.storage.rows import Row
from firmware.storage.store import Store
from tests.support.saves import at, keep, wander

SIZES = (10, 1_000, 10_000)
MOST_GROWTH = 1.25
TABLE = ("Ann", "Bob")
POSITIONS = list(wander(Game.new("superyot", TABLE), seed=0))
MID_GAME = next(game for game in POSITIONS[len(POSITIONS) // 2 :] if game.throws)


def fill(directory, size):
    """Fifty different games, over and over, and one more that is half played."""
    keep(directory, at(MID_GAME))
    played = [list(wander(Game.new("superyot", TABLE), seed))[-1] for seed in range(min(size, 50))]
    past = list(islice(cycle((codec.write_game(g), Outcome.of(g)) for g in played), size))
    with closing(files.open_to_write(directory / files.DATABASE)) as db, schema.transaction(db):
        for game, outcome in past:
            rows.add_game(db, game | codec.write_outcome(outcome) | {"tag": os.urandom(8).hex()})
        records = Records().after(outcome for _, outcome in past)
        rows.put(db, *Row.RECORDS.value, codec.write_records(records))


def cpu(action):
    start = time.process_time()
    action()
    return time.process_time() - start


def opening(directory):
    return cpu(lambda: Store.open(directory).close())


def whole_start(directory):
    command = [sys.executable, "-m", "firmware", "script", "--data-dir", directory]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def saving(directory):
    with closing(Store.open(directory)) as store:
        store.save(at(MID_GAME, names=("Ann",)))
        return cpu(lambda: store.save(at(MID_GAME)))


def records(directory):
    with closing(Store.open(directory)) as store:
        return cpu(store.records)


def history(directory):
    return cpu(lambda: read_history(directory))


def rescuing(directory):
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(directory, Path(scratch, "data"))
        with (copy / files.DATABASE).open("r+b") as file:
            file.write(bytes(schema.PAGE_SIZE))
        return opening(copy)


MEASURES = (  # what, how, rounds, and whether it must not grow
    ("Open and resume", opening, 101, True),
    ("Whole start-up", whole_start, 11, True),
    ("One save", saving, 51, True),
    ("Records", records, 51, True),
    ("History", history, 3, False),
    ("Rescue", rescuing, 3, False),
)


def main():
    logging.disable(logging.WARNING)  # of the damage that is done on purpose
    grown = []
    with TemporaryDirectory() as root:
        directories = [Path(root, str(size)) for size in SIZES]
        for directory, size in zip(directories, SIZES, strict=True):
            fill(directory, size)
        print(f"{'Past games':20}" + "".join(f"{size:10,}" for size in SIZES) + "     ratio")
        sizes = ((directory / files.DATABASE).stat().st_size for directory in directories)
        print(f"{'File, MB':20}" + "".join(f"{size / 1e6:10.2f}" for size in sizes))
        for name, measure, rounds, flat in MEASURES:
            samples = [[measure(directory) for directory in directories] for _ in range(rounds)]
            times = [median(column) for column in zip(*samples, strict=True)]
            ratio = times[-1] / times[0]
            cells = "".join(f"{seconds * 1000:10.2f}" for seconds in times)
            print(f"{name + ', ms':20}{cells}{ratio:10.2f}")
            if flat and ratio > MOST_GROWTH:
                grown.append(name)
    return f"Grows with history: {', '.join(grown)}" if grown else 0


if __name__ == "__main__":
    sys.exit(main())
