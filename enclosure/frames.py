"""Frames of the real game, for the pictures and the checks."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from enclosure import files

ON_SCREEN = "--new superyot --players Ann,comp --dice 35336 roll 1 3 4"


@cache
def game_frame(board: str, script: str = ON_SCREEN) -> Image.Image:
    """What the board's panel shows after `yotbox script` with these arguments."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "frame.png")
        command = [sys.executable, "-m", "firmware", "script", *script.split()]
        command += [f"--board={board}", f"--screenshot={file}"]
        subprocess.run(command, check=True, cwd=files.ROOT, stdout=subprocess.DEVNULL)
        return Image.open(file).convert("RGB")
