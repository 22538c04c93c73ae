import doctest
import re
from pathlib import Path

import pytest

from firmware import engine
from firmware.cli import COMMANDS, yotbox

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_library_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert (failed, tried > 5) == (0, True)


def test_the_whole_public_surface_is_listed():
    assert [name for name in engine.__all__ if f"`{name}" not in page("library.md")] == []
    for command in COMMANDS:
        flags = [o for p in yotbox.get_command(None, command).params for o in p.opts if "--" in o]
        assert [w for w in (f"yotbox {command}", *flags) if w not in page("command-line.md")] == []


def links(path):
    """Each local link of a page, as a file and an anchor, which may be empty."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', path.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        yield (path.parent / name).resolve() if name else path, anchor


def anchors(path):
    """The anchors that GitHub makes of a page's headings."""
    prose = re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    assert [file for file, _ in links(path) if not file.exists()] == []
    assert [(file.name, at) for file, at in links(path) if at and at not in anchors(file)] == []


def test_the_readme_leads_to_every_page():
    readme, *others = PAGES
    assert set(others) - {file for file, _ in links(readme)} == set()


def test_the_safety_notice_goes_wherever_the_battery_is_offered():
    files = [*PAGES, ROOT / "systemd/yotbox.toml"]
    texts = {path.name: " ".join(path.read_text("utf-8").lower().split()) for path in files}
    offers = [name for name, text in texts.items() if re.search("pisugar ?(3|battery)", text)]
    assert {"README.md", "build.md", "battery.md"} <= set(offers)
    for warning in ("not for children", "power bank"):
        assert [name for name in offers if warning not in texts[name]] == []
