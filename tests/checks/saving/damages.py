"""Damage the database in seeded ways: no game that was in the backup may be lost.

    python -m tests.checks.saving.damages COUNT

Each damage is followed by what a family would do: start, browse, play a game and stop. Then the
database is deleted, to see that the damage has not reached the backup. The control has no backup.
"""

import logging
import random
import shutil
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.facts.records import Outcome
from firmware.storage.store import Store, read_game, read_history
from tests.support.saves import at, back_up, finished, house_rules, keep, thrown

PAGE = 4096
BACKED_UP, NEWER = 24, 6  # games


def page_in(data, chance):
    start = chance.randrange(len(data) // PAGE) * PAGE
    return slice(start, start + PAGE)


def flip_bits(data, chance):
    for _ in range(chance.choice((1, 5, 50))):
        data[chance.randrange(len(data))] ^= 1 << chance.randrange(8)


def garble_page_headers(data, chance):
    for _ in range(chance.choice((1, 5))):
        data[page_in(data, chance).start + chance.randrange(16)] = chance.randrange(256)


def garble_file_header(data, chance):
    data[chance.randrange(100)] = chance.randrange(256)


def wipe_pages(data, chance):
    for _ in range(chance.choice((1, 4))):
        data[page_in(data, chance)] = chance.choice((bytes, chance.randbytes))(PAGE)


def misplace_page(data, chance):
    data[page_in(data, chance)] = data[page_in(data, chance)]


def cut_short(data, chance):
    del data[chance.choice((0, page_in(data, chance).start, chance.randrange(len(data)))) :]


def ruin(data, chance):
    data[:] = chance.randbytes(len(data))


DAMAGES = (
    flip_bits,
    garble_page_headers,
    garble_file_header,
    wipe_pages,
    misplace_page,
    cut_short,
    ruin,
)


def prepare(root, games):
    """The same saves after a clean exit, and after a power cut with some still in the log."""
    keep(root / "closed", *(at(game, counted=True) for game in games[:BACKED_UP]))
    back_up(root / "closed")
    with closing(Store.open(root / "closed")) as store:
        for snapshot in (*map(at, games[BACKED_UP:]), at(thrown())):
            store.save(snapshot)
        shutil.copytree(root / "closed", root / "cut")


def damaged_copy(root, seed):
    chance = random.Random(seed)
    shutil.rmtree(root / "trial", ignore_errors=True)
    directory = shutil.copytree(root / chance.choice(("closed", "cut")), root / "trial")
    data = bytearray((directory / "yotbox.db").read_bytes())
    DAMAGES[seed % len(DAMAGES)](data, chance)
    (directory / "yotbox.db").write_bytes(data)
    return directory


def play(directory, game):
    with closing(Store.open(directory)) as store:
        if store.back_up():
            store.repair()
        store.past_games(store.snapshot, count=99)
        store.save(at(game, counted=True))
        store.back_up()


def faults(directory, games, outcomes):
    """`games` ends with one that is played after the damage."""
    play(directory, games[-1])
    history = read_history(directory)
    if history.damaged:
        yield "the file is still damaged"
    if history.games[:BACKED_UP] != outcomes[:BACKED_UP] or read_game(directory, 1) != games[0]:
        yield "a game of the backup is lost"
    if history.games != [each for each in outcomes if each in history.games]:
        yield "a game is invented, repeated or out of order"
    (directory / "yotbox.db").unlink()
    if read_history(directory).games != history.games or outcomes[-1] not in history.games:
        yield "the new backup lacks a game"


def main(count):
    rules = (house_rules(), house_rules(), "yahtzee")
    games = [finished(seed, rules=rules[seed % 3]) for seed in range(BACKED_UP + NEWER + 1)]
    outcomes, found, newer = [Outcome.of(game) for game in games], [], 0
    with TemporaryDirectory() as name:
        prepare(root := Path(name), games[:-1])
        for seed in range(count):
            directory = damaged_copy(root, seed)
            found += (f"seed {seed}: {fault}" for fault in faults(directory, games, outcomes))
            newer += len(read_history(directory).games) - BACKED_UP - 1
        control = damaged_copy(root, DAMAGES.index(ruin))
        (control / "yotbox.db.backup").unlink()
        play(control, games[-1])
        control_lost = set(outcomes[:BACKED_UP]) - set(read_history(control).games)
    print(f"{count:,} damages, {len(found)} faults", *found, sep="\n")
    print(f"Of the {count * NEWER:,} games newer than the backup, {newer:,} were kept")
    print(f"Control, with no backup: lost {len(control_lost)} of {BACKED_UP} games")
    return 0 if control_lost and not found else 1


if __name__ == "__main__":
    logging.disable(logging.WARNING)  # of the damage that is done on purpose
    sys.exit(main(int(sys.argv[1])))
