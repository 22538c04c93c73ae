"""Writes the printable files, the wiring and the pictures. `make enclosure` runs it."""

import io
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from build123d import Mesher, Part, export_step
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from wireviz import wireviz

from enclosure import assembly, files, meshes, wiring
from enclosure.checks.committed import stale_picture, stale_stl
from enclosure.pictures.scene import Scene
from enclosure.pictures.scenes import scenes
from enclosure.pictures.studio import render_scene
from hal.boards import REFERENCE

ON_SCREEN = "--new superyot --players Ann,comp --dice 35336 roll 1 3 4"


def main() -> None:
    for folder in (files.STL, files.CAD, files.PICTURES):
        folder.mkdir(parents=True, exist_ok=True)
    write_wiring()
    parts = assembly.printed()
    for name, part in parts.items():
        write_part(name, assembly.as_printed(name, part))
    for name, scene in scenes(parts).items():
        write_picture(files.PICTURES / f"{name}.jpg", scene)
    for folder in (files.STL, files.CAD, files.PICTURES):
        print(f"{folder.relative_to(files.ROOT)}/ is up to date")


def write_wiring() -> None:
    source, guide = wiring.diagram(REFERENCE), files.GUIDE.read_text(encoding="utf-8")
    files.GUIDE.write_text(wiring.with_table(guide, REFERENCE), encoding="utf-8")
    files.DIAGRAM_SOURCE.write_text(source, encoding="utf-8")
    notes = PngInfo()
    notes.add_text("source", source)
    with Image.open(io.BytesIO(wireviz.parse(source, return_types="png"))) as diagram:
        diagram.convert("RGB").quantize(64).save(files.DIAGRAM, pnginfo=notes, optimize=True)


def write_part(name: str, part: Part) -> None:
    stl, mesh = files.STL / f"{name}.stl", meshes.mesh(part)
    if any(stale_stl(stl, mesh)):
        mesh.export(stl)
    export_step(part, files.CAD / f"{name}.step")
    model = Mesher()
    model.add_shape(part, meshes.LINEAR_TOLERANCE, meshes.ANGULAR_TOLERANCE)
    model.write(files.CAD / f"{name}.3mf")


def write_picture(file: Path, scene: Scene) -> None:
    if any(stale_picture(file, scene)):
        print(f"rendering {file.name}", flush=True)
        picture = render_scene(scene, game_frame())
        picture.save(file, quality=82, optimize=True, comment=json.dumps(scene.fingerprint()))


def game_frame() -> Image.Image:
    with TemporaryDirectory() as folder:
        file, yotbox = Path(folder, "frame.png"), Path(sys.executable).with_name("yotbox")
        command = [str(yotbox), "script", *ON_SCREEN.split(), f"--screenshot={file}"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return Image.open(file).convert("RGB")


if __name__ == "__main__":
    main()
