"""The player's texts are in a form that a translator can work with."""

import ast
from pathlib import Path
from string import Formatter

from babel.messages.extract import extract_from_dir

from firmware import ui

UI = Path(ui.__file__).parent


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_fields_have_names_and_plurals_share_them():
    found = [texts for _, _, texts, _, _ in extract_from_dir(UI)]
    assert ("Throw {count} die", "Throw {count} dice") in found
    for texts in found:
        singular, plural = (texts, texts) if isinstance(texts, str) else texts
        assert all(name.isidentifier() for name in fields(singular)), singular
        assert fields(singular) | {"count"} == fields(plural) | {"count"}, singular


def test_no_throwaway_name_hides_the_translating_function():
    for path in UI.parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        if any(isinstance(node, ast.alias) and node.name == "_" for node in nodes):
            bound = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
            assert "_" not in bound | {n.arg for n in nodes if isinstance(n, ast.arg)}, path
