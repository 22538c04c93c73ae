"""Kill the console at random moments: nothing that it has shown may be lost.

    python -m tests.checks.saving.kills COUNT

A quarter as many consoles are then killed on a disk that stalls and stays slow, and a quarter as
many are stopped there with SIGTERM, which must also keep what was shown as "not saved".
As many again are killed in the middle of a backup, and as many in the middle of a rescue.
"""

import logging
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Timer

from firmware.storage.store import Store
from tests.checks.saving.child import (
    BackingUpStore,
    RescuingStore,
    SlowStore,
    StallingStore,
    child_console,
    warm_up,
    with_past_games,
)
from tests.checks.saving.witness import Witness

CONTROL_KILLS = 50
TRIES = 20  # for each kill that must land in a backup or a rescue


class HastyStore(Store):
    """A control: it says that a save is done before it is."""

    lock = Lock()

    def save(self, snapshot):
        Timer(0.1, self._save_late, [snapshot]).start()

    def _save_late(self, snapshot):
        with self.lock:
            super().save(snapshot)


def losses(count, store_class, witness, how=signal.SIGKILL, marked_too=False):
    with TemporaryDirectory() as name:
        for _ in range(count):
            with child_console(Path(name), store_class) as console:
                console.watch(at_least=4 if store_class is StallingStore else 0)
                console.end(how)
            witness.marked += len(console.marked)
            shown = console.shown | console.marked if marked_too else console.shown
            yield from witness.losses(Path(name), shown)


def check(what, count, store_class, **options):
    witness = Witness()
    lost = list(losses(count, store_class, witness, **options))
    print(f"{count:,} {what}: {witness}, {len(lost)} lost", *lost, sep="\n")
    return not lost and (witness.marked if store_class is StallingStore else witness.checked)


def check_during(what, count, store_class):
    """Only a kill that lands in a backup or a rescue counts."""
    witness, lost = Witness(expects_rescues=store_class is RescuingStore), []
    with TemporaryDirectory() as name:
        with_past_games(Path(name))
        for _ in range(count * TRIES):
            with child_console(Path(name), store_class) as console:
                console.watch(at_least=1)
            witness.interrupted += console.is_busy
            lost += witness.losses(Path(name), console.shown)
            if witness.interrupted == count:
                break
    print(
        f"{witness.interrupted:,} kills during {what}: {witness}, {len(lost)} lost", *lost, sep="\n"
    )
    return not lost and witness.interrupted == count


def control(what, store_class, **options):
    caught = next(losses(CONTROL_KILLS, store_class, Witness(), **options), None)
    print(f"Control, {what}: lost {caught or 'nothing, which is wrong'}")
    return caught


def main(kills):
    logging.disable(logging.WARNING)  # of the damage that is done on purpose
    warm_up()
    fewer, stop = max(kills // 4, 1), {"how": signal.SIGTERM, "marked_too": True}
    passed = (
        check("kills", kills, SlowStore)
        and check("kills on a stalling disk", fewer, StallingStore)
        and check("stops on a stalling disk", fewer, StallingStore, **stop)
        and check_during("a backup", fewer, BackingUpStore)
        and check_during("a rescue", fewer, RescuingStore)
        and control("with saves that return early", HastyStore)
        and control("with a kill in place of the stop", StallingStore, marked_too=True)
    )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
