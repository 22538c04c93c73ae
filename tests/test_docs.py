import doctest
import re
from pathlib import Path

import pytest

from firmware import engine
from firmware.cli import COMMANDS, yotbox

ROOT = Path(__file__).parent.parent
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


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
