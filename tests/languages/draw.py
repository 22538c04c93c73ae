"""Draw every screen in a language, and list its faults: the second half of `make language`.

It is a process of its own, as a new language is only seen by one that starts after it is compiled.
"""

import os
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.ui.paging import chunks
from tests.languages import catalogues, tour
from tests.languages.fit import misfits, terminal_misfits
from tests.pictures import scenes, sheets
from tests.pictures.stage import Stage

PICTURES = Path("build/languages")
ON_A_SHEET = 48


def draw(code):
    """Draw every screen on every panel, and yield what does not fit."""
    folder = PICTURES / code
    folder.mkdir(parents=True, exist_ok=True)
    for (board, zoom), size in product(sheets.BOARDS.items(), scenes.PRINTS):
        pictures = []
        for view in tour.views(Stage(board, size == "large", code)):
            canvas, found = misfits(view, board)
            pictures.append(canvas.image.convert("RGB"))
            where = f"{board}-{size}-{(len(pictures) - 1) // ON_A_SHEET + 1}.png"
            yield from (f"{where}: {each}" for each in found + terminal_misfits(view))
        for number, some in enumerate(chunks(pictures, ON_A_SHEET), 1):
            sheets.sheet(dict(enumerate(some)), zoom).save(folder / f"{board}-{size}-{number}.png")


def check(code):
    messages = [each for each in catalogues.read(code) if each.id]
    for message in filter(catalogues.wrong_fields, messages):
        yield f"{message.string!r} must have the fields of {message.id!r}"
    if count := sum(map(catalogues.untranslated, messages)):
        yield f"{count} texts are still in English"
    yield from draw(code)


def main(code):
    faults = list(dict.fromkeys(check(code)))
    print(*faults, f"Edit {catalogues.path_of(code)}, and look in {PICTURES / code}", sep="\n")
    return int(bool(faults))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ.update(STATE_DIRECTORY=scratch, XDG_CONFIG_HOME=scratch)
        sys.exit(main(sys.argv[1]))
