"""imager_entry IMAGE URL: print a list for Raspberry Pi Imager that offers this image.

URL is the folder in which the image will be published. The format is Imager's os-list-schema.json.
"""

import hashlib
import json
import lzma
import sys
from datetime import date
from pathlib import Path
from typing import Any

from firmware import __version__


def entry(image: Path, url: str) -> dict[str, Any]:
    with lzma.open(image) as card:
        digest, size = hashlib.file_digest(card, "sha256"), card.tell()
    return {
        "name": f"yotbox {__version__}",
        "description": "A handheld dice console, for the Raspberry Pi Zero 2 W, 3, 4 and 400",
        "icon": "",
        "url": f"{url.rstrip('/')}/{image.name}",
        "extract_size": size,
        "extract_sha256": digest.hexdigest(),
        "image_download_size": image.stat().st_size,
        "release_date": date.today().isoformat(),
        "init_format": "none",  # there is no user or network to set up
        "devices": ["pi3-64bit", "pi4-64bit"],  # Imager counts the Zero 2 W as a 3
    }


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2]:
        sys.exit("imager_entry: say where the image will be published: make release URL=...")
    print(json.dumps({"os_list": [entry(Path(sys.argv[1]), sys.argv[2])]}, indent=2))
