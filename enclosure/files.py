"""Paths of the generated files."""

from pathlib import Path

from enclosure.cases import SMALL, Case

ROOT = Path(__file__).parent.parent
STL = ROOT / "enclosure/stl"
BOARDS = ROOT / "enclosure/pcb"
CAD = ROOT / "build/enclosure"  # 3MF and STEP, which are not committed
PICTURES = ROOT / "docs/pictures/case"
GUIDE = ROOT / "docs/build.md"
SHARED_PARTS = ("battery-key",)  # the same for both cases


def folder(root: Path, case: Case) -> Path:
    """The small case's files lie in `root`, and the large one's in a folder below it."""
    return root if case is SMALL else root / case.name


def part(root: Path, case: Case, name: str, suffix: str = "stl") -> Path:
    return (root if name in SHARED_PARTS else folder(root, case)) / f"{name}.{suffix}"


def picture(name: str) -> Path:
    return PICTURES / f"{name}.jpg"


def diagram(case: Case) -> Path:
    return folder(PICTURES, case) / "wiring.png"


def diagram_source(case: Case) -> Path:
    return ROOT / "enclosure" / ("wiring.yml" if case is SMALL else f"wiring-{case.name}.yml")
