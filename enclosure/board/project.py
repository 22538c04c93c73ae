"""A board's KiCad project, and the files to order it with. None of them holds a date."""

import csv
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from enclosure.board import design, layout, schematic
from enclosure.board.design import Component
from enclosure.cases import Case

LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"
STAMP = re.compile(rb"^.*(CreationDate|GenerationSoftware|Created by KiCad|DRILL file).*\n", re.M)


def write(case: Case, parts: Sequence[Component], folder: Path) -> Path:
    """Writes everything into the folder, and returns the board's file."""
    folder.mkdir(parents=True, exist_ok=True)
    board = folder / f"{design.name(case)}.kicad_pcb"
    sheet = board.with_suffix(".kicad_sch")
    sheet.write_text(schematic.sheet(case, parts), encoding="utf-8")
    layout.write(case, parts, board)
    _write_pdf(sheet, folder / "schematic.pdf")
    write_gerbers(board, folder / "gerbers.zip")
    bought = [part for part in parts if part.kind.number]
    _write_parts(bought, folder / "parts.csv")
    _write_placement(bought, folder / "placement.csv")
    board.with_suffix(".kicad_prl").unlink(missing_ok=True)  # one user's view of the board
    return board


def write_gerbers(board: Path, file: Path) -> None:
    """The Gerbers and the drill files, in the case's coordinates."""
    with TemporaryDirectory() as folder, ZipFile(file, "w") as archive:
        plain = "--no-x2", "--no-netlist", "--disable-aperture-macros", "--subtract-soldermask"
        plot = f"--layers={LAYERS}", "--use-drill-file-origin", *plain
        drill = "--drill-origin=plot", "--excellon-separate-th"
        for kind, options in (("gerbers", plot), ("drill", drill)):
            kicad("pcb", "export", kind, *options, f"--output={folder}/", board)
        for layer in sorted(Path(folder).iterdir()):
            if layer.suffix != ".gbrjob":
                entry = ZipInfo(layer.name)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, STAMP.sub(b"", layer.read_bytes()), ZIP_DEFLATED)


def kicad(*arguments: str | Path) -> None:
    subprocess.run(["kicad-cli", *arguments], check=True, stdout=subprocess.DEVNULL)


def _write_pdf(sheet: Path, file: Path) -> None:
    kicad("sch", "export", "pdf", "--exclude-pdf-property-popups", f"--output={file}", sheet)
    # Spaces keep the PDF's table of offsets true.
    undated = re.sub(rb"/CreationDate \(.*?\)", lambda date: b" " * len(date[0]), file.read_bytes())
    file.write_bytes(undated)


def _write_parts(parts: Sequence[Component], file: Path) -> None:
    rows = []
    for kind in dict.fromkeys(part.kind for part in parts):
        names = [part.reference for part in parts if part.kind == kind]
        footprint = kind.footprint.split(":")[1]
        rows.append(
            (",".join(names), len(names), kind.description, footprint, kind.maker, kind.number)
        )
    _write_table(file, "Designator,Quantity,Comment,Footprint,Manufacturer,MPN", rows)


def _write_placement(parts: Sequence[Component], file: Path) -> None:
    """Gives the middle of each part's pads. KiCad's own file would give its pin 1."""
    rows = [
        (name, f"{x:.3f}mm", f"{y:.3f}mm", "Bottom" if behind else "Top", turn % 360)
        for name, _, _, (x, y), _, behind, turn in parts
    ]
    _write_table(file, "Designator,Mid X,Mid Y,Layer,Rotation", rows)


def _write_table(file: Path, heading: str, rows: Iterable[Sequence[object]]) -> None:
    with file.open("w", encoding="utf-8", newline="") as table:
        csv.writer(table, lineterminator="\n").writerows([heading.split(","), *rows])
