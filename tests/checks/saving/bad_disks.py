"""Play on a disk that is truly full, and on one mounted read-only, and catch up afterwards.

python -m tests.checks.saving.bad_disks
"""

import os
import shutil
from contextlib import ExitStack, closing, contextmanager, suppress

from firmware.facts.records import Outcome
from firmware.storage.store import Store, read_history
from tests.checks.saving.disks import mounted, new_image, run
from tests.storage.test_disk import fail_to_save
from tests.support.saves import at, finished, reopened, thrown

GAMES = [finished(seed) for seed in range(3)]


@contextmanager
def full(disk):
    with (disk / "ballast").open("wb", buffering=0) as file:
        for _ in range(2):  # a sync hands back the blocks that ext4 had only reserved
            with suppress(OSError):
                while True:
                    file.write(bytes(4096))
            os.fsync(file.fileno())
    yield
    (disk / "ballast").unlink()


@contextmanager
def read_only(disk):
    run("mount", "-o", "remount,ro", disk)
    yield
    run("mount", "-o", "remount,rw", disk)


def check(trouble, disk, after):
    with closing(Store.open(disk / "a clean exit")) as store:
        store.save(at(GAMES[0].undo()))
        shutil.copytree(disk / "a clean exit", disk / "a power cut")
    with ExitStack() as stack:
        with trouble(disk):
            store = stack.enter_context(closing(Store.open(disk / after)))
            assert store.snapshot.game == GAMES[0].undo()
            retry = fail_to_save(store, *map(at, GAMES), at(thrown()))
        store.save(retry)
    assert read_history(disk / after).games == [Outcome.of(game) for game in GAMES]
    assert reopened(disk / after).snapshot.game == thrown()


def main():
    for trouble in (full, read_only):
        for after in ("a clean exit", "a power cut"):
            with new_image() as image, mounted(image) as disk:
                check(trouble, disk, after)
            print(f"A {trouble.__name__.replace('_', '-')} disk after {after}: resumed, caught up")


if __name__ == "__main__":
    main()
