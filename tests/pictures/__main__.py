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

## Type

Large print shows less so that it can be bigger. On the screens of play, the box in hand and its
points, whose turn it is, totals and the ROLL bar have capitals of this height:

| Panel | Capitals in large print | Type |
|---|--:|---|
| 128x128 | 13 pixels | bitmap fonts; Roboto Condensed for large print and headlines |
| 128x64 | 10 pixels | bitmap fonts |
| 240x240, 320x240 | 24 pixels | Roboto Condensed |

At 128x64, large print leaves the other players' totals to the card, and shows a result's caption
only for one or two players. The self-test has one size.

All text has a contrast of at least 4.5 to 1 with what it lies on, as WCAG 2 defines it.
`tests/support/legibility.py` measures both from the painted pixels.

A text that is too long takes a shorter wording, narrower letters or a smaller font, and at last
ends in "…". Large print abbreviates rather than go below the heights above. A character that the
fonts lack is spelt in Latin letters, so 李明 is LiMing; Chinese characters always get their
Mandarin reading. The fonts' notices are in `firmware/ui/paint/fonts/`.

## Dice

Colour can decide points, so each colour also has a letter and a shape:

| Colour | Letter | Shape | On a one-colour panel |
|---|---|---|---|
| red | R | rounded square | solid |
| green | G | round | a round outline |
| blue | B | square | a square outline |
| black | K | a light rim | a dotted outline |

## Bonuses

The score list follows a box's points with the bonuses that it would win: "Fours +12 +35". It also
gives the upper total and its target, after one of these words:

| Word | Means |
|---|---|
| Ahead, On par, Behind | against the filled boxes' share of the target: three of each, for 63 |
| Won, or ✓ | the bonus is won; the target, if there is one, is the next tier |
| Bonus lost | five alike in every open upper box would not reach it |
{sections}
## Remaking the pictures

`make pictures` writes this page, its pictures, the README's recording and the tests' reference
pictures, from the button steps in `tests/pictures/scenes.py`. Run it after changing what a screen
shows, and look at the result before you commit it.
"""


def remake_sheets(board, zoom):
    """Gives the gallery's section."""
    panel, links = BOARDS[board].panel, ""
    size = "{}x{}".format(*panel.size)
    for print_size in scenes.PRINTS:
        pictures = {caption: picture for caption, _, picture in scenes.shots(board, print_size)}
        sheets.sheet(pictures).save(sheets.reference_path(board, print_size), optimize=True)
        path = f"pictures/{sheets.file_name(board, print_size)}"
        sheets.sheet(pictures, zoom, captioned=True).save(DOCS / path, optimize=True)
        links += f"\n![The screens at {size}, in {print_size} print]({path})\n"
    alike = ", ".join(f"`{name}`" for name, b in BOARDS.items() if b.panel.size == panel.size)
    enlarged = f" Enlarged {zoom} times." if zoom > 1 else ""
    return (
        f"\n## {size}, {'one colour' if panel.mono else 'colour'}\n\n"
        f"`--board` {alike}. Normal print, then large.{enlarged}\n{links}"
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
