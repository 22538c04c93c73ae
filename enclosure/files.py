"""Paths of the generated files."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
STL = ROOT / "enclosure/stl"
CAD = ROOT / "build/enclosure"  # 3MF and STEP, which are not committed
PICTURES = ROOT / "docs/pictures/case"
GUIDE = ROOT / "docs/build.md"
DIAGRAM_SOURCE = ROOT / "enclosure/wiring.yml"
DIAGRAM = PICTURES / "wiring.png"
