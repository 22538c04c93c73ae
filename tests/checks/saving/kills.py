"""Kill the console at random moments: nothing that it has shown may be lost.

python -m tests.checks.saving.kills COUNT
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer

from firmware.storage.store import Store
from tests.checks.saving.child import SlowStore, victim, warm_up
from tests.checks.saving.witness import Witness

CONTROL_KILLS = 50


class HastyStore(Store):
    """The control: it says that a save is done before it is."""

    def save(self, snapshot):
        if snapshot != self.snapshot:
            Timer(0.1, super().save, [snapshot]).start()


def losses(kills, store_class, witness):
    with TemporaryDirectory() as name:
        for _ in range(kills):
            with victim(Path(name), store_class) as console:
                console.watch(random)
            yield from witness.losses(Path(name), console.shown)


def main(kills):
    warm_up()
    witness = Witness()
    lost = list(losses(kills, SlowStore, witness))
    print(f"{kills:,} kills: {witness}, {len(lost)} lost", *lost, sep="\n")
    if lost or not witness.checked:
        return 1
    caught = next(losses(CONTROL_KILLS, HastyStore, Witness()), None)
    print(f"Control, with saves that return early: lost {caught or 'nothing, which is wrong'}")
    return 0 if caught else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
