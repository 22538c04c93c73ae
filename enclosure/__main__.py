"""Writes the printable files, the wiring and the pictures. `make enclosure` runs it."""

import argparse
import io
import json
from pathlib import Path

from build123d import Mesher, Part, export_step
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from wireviz import wireviz

from enclosure import assembly, files, meshes, wiring
from enclosure.cases import CASES, Case
from enclosure.checks.committed import stale_picture, stale_stl
from enclosure.frames import game_frame
from enclosure.pictures.scene import Scene
from enclosure.pictures.scenes import scenes
from enclosure.pictures.studio import render_scene
from hal.boards import BOARDS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m enclosure", description=__doc__)
    parser.add_argument(
        "--pictures",
        nargs="*",
        metavar="NAME",
        help="only render these pictures again, such as large/inside; "
        "without names, those that show the game",
    )
    names = parser.parse_args().pictures
    parts = {case: assembly.printed(case) for case in CASES}
    pictures = scenes(parts)
    if names is None:
        write_everything(parts, pictures)
    elif unknown := [name for name in names if name not in pictures]:
        parser.error(f"no picture is named {unknown[0]}; there are {', '.join(pictures)}")
    else:
        for name in names or [name for name, scene in pictures.items() if scene.shows_game]:
            write_picture(files.picture(name), pictures[name])


def write_everything(parts: dict[Case, assembly.Parts], pictures: dict[str, Scene]) -> None:
    roots = files.STL, files.CAD, files.PICTURES
    files.GUIDE.write_text(wiring.with_table(files.GUIDE.read_text("utf-8")), "utf-8")
    for case in CASES:
        files.folder(files.PICTURES, case).mkdir(parents=True, exist_ok=True)
        write_diagram(case)
        for name, part in parts[case].items():
            write_part(case, name, assembly.as_printed(name, part))
    for name, scene in pictures.items():
        if any(stale_picture(files.picture(name), scene)):
            write_picture(files.picture(name), scene)
    for root in roots:
        print(f"{root.relative_to(files.ROOT)}/ is up to date")


def write_diagram(case: Case) -> None:
    source = wiring.diagram(case.screen.name, BOARDS[case.board])
    files.diagram_source(case).write_text(source, encoding="utf-8")
    notes = PngInfo()
    notes.add_text("source", source)
    with Image.open(io.BytesIO(wireviz.parse(source, return_types="png"))) as diagram:
        diagram.convert("RGB").quantize(64).save(files.diagram(case), pnginfo=notes, optimize=True)


def write_part(case: Case, name: str, part: Part) -> None:
    for root in (files.STL, files.CAD):
        files.part(root, case, name).parent.mkdir(parents=True, exist_ok=True)
    stl, mesh = files.part(files.STL, case, name), meshes.mesh(part)
    if any(stale_stl(stl, mesh)):
        mesh.export(stl)
    export_step(part, files.part(files.CAD, case, name, "step"))
    model = Mesher()
    model.add_shape(part, meshes.LINEAR_TOLERANCE, meshes.ANGULAR_TOLERANCE)
    model.write(files.part(files.CAD, case, name, "3mf"))


def write_picture(file: Path, scene: Scene) -> None:
    print(f"rendering {file.relative_to(files.PICTURES)}", flush=True)
    picture = render_scene(scene, game_frame)
    picture.save(file, quality=82, optimize=True, comment=json.dumps(scene.fingerprint()))


if __name__ == "__main__":
    main()
