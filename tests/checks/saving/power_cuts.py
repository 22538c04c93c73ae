"""Cut the power at random moments: nothing that the console has shown may be lost.

    python -m tests.checks.saving.power_cuts COUNT

A cut freezes the console and copies the image under its mounted disk. The copy lacks whatever
the kernel still held in memory, and the next console starts on that copy.
"""

import os
import shutil
import sys

from firmware.storage import database
from tests.checks.saving.child import child_console, warm_up
from tests.checks.saving.disks import mounted, new_image
from tests.checks.saving.witness import Witness

CONTROL_CUTS = 20


def cut(image):
    """Play on the image, and leave it as a power cut would. Give what was shown."""
    survivor = image.with_name("survivor.img")
    with mounted(image) as disk, child_console(disk / "data") as console:
        console.watch()
        console.freeze()
        with (disk / "bystander").open("w") as file:  # commits names and sizes ahead of data
            os.fsync(file.fileno())
        shutil.copyfile(image, survivor)
    survivor.replace(image)
    return console.shown


def losses(cuts, witness):
    """What each cut lost."""
    with new_image() as image:
        for _ in range(cuts):
            shown = cut(image)
            with mounted(image) as disk:
                yield witness.losses(disk / "data", shown)


def main(cuts):
    warm_up()
    witness = Witness()
    lost = [loss for each in losses(cuts, witness) for loss in each]
    print(f"{cuts:,} power cuts: {witness}, {len(lost)} lost", *lost, sep="\n")
    if lost or not witness.checked:
        return 1
    database.SYNC = "OFF"
    harmful = sum(map(bool, losses(CONTROL_CUTS, Witness())))
    print(f"Control, with sync off: {harmful} of {CONTROL_CUTS} cuts lost something")
    return 0 if harmful else "The control lost nothing, so this check proves nothing."


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
