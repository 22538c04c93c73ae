"""Cut the power at random moments: nothing that the console has shown may be lost.

    python -m tests.checks.saving.power_cuts COUNT

A cut freezes the console and copies the image under its mounted disk. The copy lacks whatever
the kernel still held in memory, and the next console starts on that copy. A quarter as many cuts
then land in the middle of a backup, and as many in the middle of a rescue.
"""

import logging
import os
import shutil
import sys

from firmware.storage import database
from tests.checks.saving.child import (
    BackingUpStore,
    RescuingStore,
    SlowStore,
    child_console,
    warm_up,
    with_past_games,
)
from tests.checks.saving.disks import mounted, new_image
from tests.checks.saving.witness import Witness

CONTROL_CUTS = 20
TRIES = 20  # for each cut that must land in a backup or a rescue


def cut(image, store_class):
    """Play on the image, and leave it as a power cut would. Give the ended console."""
    survivor = image.with_name("survivor.img")
    with mounted(image) as disk, child_console(disk / "data", store_class) as console:
        console.watch(at_least=0 if store_class is SlowStore else 1)
        console.freeze()
        with (disk / "bystander").open("w") as file:  # commits names and sizes ahead of data
            os.fsync(file.fileno())
        shutil.copyfile(image, survivor)
    survivor.replace(image)
    return console


def losses(cuts, witness):
    """What each cut lost."""
    with new_image() as image:
        for _ in range(cuts):
            shown = cut(image, SlowStore).shown
            with mounted(image) as disk:
                yield witness.losses(disk / "data", shown)


def check_during(what, cuts, store_class):
    """Only a cut that lands in a backup or a rescue counts."""
    witness, lost = Witness(expects_rescues=store_class is RescuingStore), []
    with new_image() as image:
        with mounted(image) as disk:
            with_past_games(disk / "data")
        for _ in range(cuts * TRIES):
            console = cut(image, store_class)
            witness.interrupted += console.is_busy
            with mounted(image) as disk:
                lost += witness.losses(disk / "data", console.shown)
            if witness.interrupted == cuts:
                break
    print(
        f"{witness.interrupted:,} cuts during {what}: {witness}, {len(lost)} lost", *lost, sep="\n"
    )
    return not lost and witness.interrupted == cuts


def main(cuts):
    logging.disable(logging.WARNING)  # of the damage that is done on purpose
    warm_up()
    witness = Witness()
    lost = [loss for each in losses(cuts, witness) for loss in each]
    print(f"{cuts:,} power cuts: {witness}, {len(lost)} lost", *lost, sep="\n")
    if lost or not witness.checked:
        return 1
    for what, store_class in (("a backup", BackingUpStore), ("a rescue", RescuingStore)):
        if not check_during(what, max(cuts // 4, 1), store_class):
            return 1
    database.SYNC = "OFF"
    harmful = sum(map(bool, losses(CONTROL_CUTS, Witness())))
    print(f"Control, with sync off: {harmful} of {CONTROL_CUTS} cuts lost something")
    return 0 if harmful else "The control lost nothing, so this check proves nothing."


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
