"""What the store costs with 10, 1,000 and 10,000 past games. Run by `make bench-storage`.

The sizes take turns within one run, and each figure is a median of CPU time. Then a file of
100,000 games is damaged, and each command that reads it reports its peak memory.
"""

import logging
import os
import resource
import shutil
import subprocess
import sys
import time
from contextlib import closing
from itertools import accumulate, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from firmware.engine import Game
from firmware.facts.edits import DeleteGame, EraseEverything, Remove, Rename
from firmware.facts.player_stats import progress_after
from firmware.facts.records import Outcome, Records
from firmware.storage import database, formats, past_games, rows, schema
from firmware.storage.store import Store, StoredGame, read_history
from tests.support.saves import at, back_up, keep, run_sql, wander

SIZES = (10, 1_000, 10_000)
MOST_GROWTH = 1.25
HUGE = 100_000
MOST_MEGABYTES = 150
# Linux's own figure: getrusage would count the parent's peak too. The command gets no
# temporary directory, which could be memory in disguise.
PEAK = """
import re, sys, tempfile
from firmware.cli import main
tempfile.tempdir = "/nonexistent"
status = main(sys.argv[1:])
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
sys.exit(status)
"""
TABLE = ("Ann", "Bob")
POSITIONS = list(wander(Game.new("superyot", TABLE), seed=0))
MID_GAME = next(game for game in POSITIONS[len(POSITIONS) // 2 :] if game.throws)


def fill(directory, size):
    """Fifty different games, over and over, and one more that is half played."""
    keep(directory, at(MID_GAME))
    played = [list(wander(Game.new("superyot", TABLE), seed))[-1] for seed in range(min(size, 50))]
    games = [formats.write_past_game(StoredGame("", game)) for game in played]
    path = directory / database.DATABASE
    with closing(database.open_to_write(path)) as db, schema.transaction(db):
        for number, row in enumerate(islice(cycle(games), size), 1):
            rows.put_game(db, number, row | {"tag": os.urandom(8).hex()})
        records = Records().after(islice(cycle(map(Outcome.of, played)), size))
        rows.put(db, rows.Slot.RECORDS, formats.write_records(records))
    return played


def derive(directory, played, size):
    """What catching up and analysing every game would leave, without replaying them all."""
    path = directory / database.DATABASE
    with closing(database.open_to_write(path)) as db, schema.transaction(db):
        past_games.extend_listing(db, size)
        progress = {"through": size, "people": progress_after((), played)}
        rows.put(db, rows.Slot.PROGRESS, progress)
        listed = "FROM listing WHERE id > 5"
        db.execute(f"INSERT INTO costs SELECT tag, 'ann', 'superyot', id, 20 {listed}")
        for index, game in enumerate(played, 1):
            positions = accumulate(game.moves, Game.play, initial=game.origin)
            moves = (len(each.moves) for each in positions if each.throws and each.seat == 0)
            for move in islice(moves, 3):
                db.execute(
                    f"INSERT INTO positions SELECT tag, ?, 'ann', 9 {listed} AND id % 50 = ?",
                    (move, index % 50),
                )
        db.execute("UPDATE listing SET unanalysed = 0 WHERE id > 5")


def as_format_1(directory, scratch):
    copy = shutil.copytree(directory, Path(scratch, "data"))
    later = "rulebooks", "listing", "costs", "positions", "format_3"
    drops = (f"DROP TABLE {table};" for table in later)
    run_sql(copy, f"{''.join(drops)} DELETE FROM records WHERE id = 2; PRAGMA user_version = 1")
    return copy


def damage(directory):
    with (directory / database.DATABASE).open("r+b") as file:
        file.write(bytes(schema.PAGE_SIZE))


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


def filing(directory):
    with closing(Store.open(directory)) as store:
        store.save(at(POSITIONS[-1], game_id=os.urandom(8).hex()))
        return cpu(lambda: store.save(at(MID_GAME)))


def reading(query):
    def measure(directory):
        with closing(Store.open(directory)) as store:
            return cpu(lambda: query(store))

    return measure


def migrating(directory):
    with TemporaryDirectory() as scratch:
        copy = as_format_1(directory, scratch)
        return cpu(lambda: keep(copy, at(MID_GAME)))


def catching_up(directory):
    """The longest of the first steps, which are of both kinds."""
    with (
        TemporaryDirectory() as scratch,
        closing(Store.open(as_format_1(directory, scratch))) as store,
    ):
        return max(cpu(store.catch_up) for _ in range(60))


def history(directory):
    return cpu(lambda: read_history(directory))


def backing_up(directory):
    """Over an older backup, which is read too."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(directory, Path(scratch, "data"))
        back_up(copy)
        keep(copy, at(POSITIONS[-1], game_id="one more"))
        return reading(Store.back_up)(copy)


def rescuing(directory):
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(directory, Path(scratch, "data"))
        back_up(copy)
        damage(copy)
        return opening(copy)


def editing(edit):
    def measure(directory):
        with TemporaryDirectory() as scratch:
            copy = shutil.copytree(directory, Path(scratch, "data"))
            with closing(Store.open(copy)) as store:
                chosen = edit or DeleteGame(store.past_games(store.snapshot, before=2)[0].id)
                return cpu(lambda: store.edit(store.snapshot, chosen))

    return measure


MEASURES = (  # what, how, rounds, and whether it must not grow
    ("Open and resume", opening, 101, True),
    ("Whole start-up", whole_start, 11, True),
    ("One save", saving, 51, True),
    ("Records", reading(lambda store: store.records(store.snapshot)), 51, True),
    ("Ten past games", reading(lambda store: store.past_games(store.snapshot, count=10)), 51, True),
    ("Five costs", reading(lambda store: store.recent_costs("Ann", "superyot", 5)), 51, False),
    ("Find unanalysed", reading(lambda store: store.unanalysed(1)), 21, True),
    ("A position", reading(lambda store: store.practice_positions("Ann", 1)), 21, False),
    ("Open and migrate", migrating, 5, False),
    ("A catch-up step", catching_up, 1, False),
    ("File a game", filing, 11, True),
    ("History", history, 3, False),
    ("Backup", backing_up, 3, False),
    ("Rescue", rescuing, 3, False),
    ("List the people", reading(lambda store: store.people(store.snapshot)), 3, False),
    ("Rename", editing(Rename("Ann", "Anna")), 3, False),
    ("Remove", editing(Remove("Ann")), 3, False),
    ("Delete game 1", editing(None), 3, False),
    ("Erase", editing(EraseEverything()), 3, False),
)


def over_memory():
    """The commands that take too much memory on a huge file with a backup and no first page."""
    over = []
    with TemporaryDirectory() as name:
        directory = Path(name)
        fill(directory, HUGE)
        back_up(directory)
        damage(directory)
        for words in ("history", "history --json", "history --csv", "script"):
            command = [sys.executable, "-c", PEAK, *words.split(), "--data-dir", name]
            result = subprocess.run(command, check=True, capture_output=True)
            megabytes = int(result.stderr.split()[-1]) * 1024 / 1e6
            print(f"{HUGE:,} games, damaged: {words:16}{megabytes:5.0f} MB")
            if megabytes > MOST_MEGABYTES:
                over.append(words)
        rescued = read_history(directory)
        assert (len(rescued.games), rescued.damaged) == (HUGE, False)
    return over


def main():
    logging.disable(logging.WARNING)  # of the damage that is done on purpose
    grown = []
    with TemporaryDirectory() as root:
        directories = [Path(root, str(size)) for size in SIZES]
        for directory, size in zip(directories, SIZES, strict=True):
            derive(directory, fill(directory, size), size)
        print(f"{'Past games':20}" + "".join(f"{size:10,}" for size in SIZES) + "     ratio")
        sizes = ((directory / database.DATABASE).stat().st_size for directory in directories)
        print(f"{'File, MB':20}" + "".join(f"{size / 1e6:10.2f}" for size in sizes))
        for name, measure, rounds, flat in MEASURES:
            samples = [[measure(directory) for directory in directories] for _ in range(rounds)]
            times = [median(column) for column in zip(*samples, strict=True)]
            ratio = times[-1] / times[0]
            cells = "".join(f"{seconds * 1000:10.2f}" for seconds in times)
            print(f"{name + ', ms':20}{cells}{ratio:10.2f}")
            if flat and ratio > MOST_GROWTH:
                grown.append(name)
    faults = [f"{name} grows with history" for name in grown]
    faults += [f"{words} takes over {MOST_MEGABYTES} MB" for words in over_memory()]
    return "\n".join(faults) or 0


if __name__ == "__main__":
    sys.exit(main())
