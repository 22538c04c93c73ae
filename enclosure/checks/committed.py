"""Checks that the committed files match the model, comparing geometry rather than bytes."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from PIL import Image
from trimesh import Trimesh, load_mesh

from enclosure.meshes import LINEAR_TOLERANCE, deviation
from enclosure.pictures.scene import Scene

TOLERANCE = 2 * LINEAR_TOLERANCE  # in mm, or in mm² for a picture's areas


def stale_stl(file: Path, model: Trimesh) -> Iterator[str]:
    if not file.exists():
        yield f"{file.name} is missing"
    elif not (kept := load_mesh(file)).is_volume:
        yield f"{file.name} is not a closed surface"
    elif (gap := deviation(kept, model)) > TOLERANCE:
        yield f"{file.name} is {gap:.2f} mm off the model"


def stale_picture(file: Path, scene: Scene) -> Iterator[str]:
    if not file.exists():
        yield f"{file.name} is missing"
        return
    with Image.open(file) as picture:
        shown, present = json.loads(picture.info.get("comment", "[]")), scene.fingerprint()
    if len(shown) != len(present) or not np.allclose(shown, present, rtol=0, atol=TOLERANCE):
        yield f"{file.name} shows another model"
