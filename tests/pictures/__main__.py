"""Remake the reference pictures, the gallery and the README's recording: `make pictures`."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageSequence

from hal.boards import BOARDS
from tests.pictures import scenes, sheets

DOCS = Path(__file__).parents[2] / "docs"
ZOOM = 3
YACHT = (
    "--new superyot --players Zoë,comp --dice 626366466 wait:1200 roll wait:1300"
    " 1 wait:350 3 wait:350 5 wait:700 roll wait:1200 2 wait:800 roll wait:4200 roll wait:2800"
)
GALLERY = """\
# Gallery

Every screen is laid out for each size of panel, at that panel's own resolution. These pictures are
decoded from the bytes that the drivers send to the mock panels; none is a photograph.

Colour decides points in Super Yot, so each colour also has a letter and a shape:

| Colour | Letter | Shape | On a one-colour panel |
|---|---|---|---|
| red | R | rounded square | solid |
| green | G | round | a round outline |
| blue | B | square | a square outline |

The last three pictures on each sheet are a worst case: five players, long names, and a character
that the fonts lack, which shows as a dotted box.
{sections}
## Remaking the pictures

`make pictures` writes this page, its pictures, the README's recording and the tests' reference
pictures, from the button steps in `tests/pictures/scenes.py`. Run it after changing what a screen
shows, and look at the result before you commit it.
"""


def remake_sheets(board, zoom):
    """Gives the gallery's section."""
    pictures, panel = scenes.pictures(board), BOARDS[board].panel
    sheets.sheet(pictures).save(sheets.reference_path(board), optimize=True)
    path = f"pictures/{board}.png"
    sheets.sheet(pictures, zoom, captioned=True).save(DOCS / path, optimize=True)
    size = "{}x{}".format(*panel.size)
    alike = ", ".join(f"`{name}`" for name, b in BOARDS.items() if b.panel.size == panel.size)
    enlarged = f" Enlarged {zoom} times." if zoom > 1 else ""
    return (
        f"\n## {size}, {'one colour' if panel.mono else 'colour'}\n\n"
        f"`--board` {alike}.{enlarged}\n\n![The screens at {size}]({path})\n"
    )


def remake_recording(scratch):
    small = Path(scratch) / "play.gif"
    script = [sys.executable, "-m", "firmware", "script", "--gif", small, *YACHT.split()]
    subprocess.run(script, check=True, stdout=subprocess.DEVNULL)
    with Image.open(small) as recording:
        size = recording.width * ZOOM, recording.height * ZOOM
        frames, durations = [], []
        for frame in ImageSequence.Iterator(recording):
            frames.append(frame.convert("RGB").resize(size, Image.Resampling.NEAREST))
            durations.append(frame.info["duration"])
    first, *rest = frames
    path = DOCS / "pictures" / "play.gif"
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def main():
    with TemporaryDirectory() as scratch:
        # As in the tests, the user's own saves and configuration stay out of it.
        os.environ.update(STATE_DIRECTORY=scratch, XDG_CONFIG_HOME=scratch)
        sections = "".join(remake_sheets(*board) for board in sheets.BOARDS.items())
        (DOCS / "gallery.md").write_text(GALLERY.format(sections=sections), encoding="utf-8")
        remake_recording(scratch)


if __name__ == "__main__":
    main()
