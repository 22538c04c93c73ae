"""Reading a game from its rule file: the file, the game that it is based on, and the defaults."""

import os
from collections.abc import Collection
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from firmware.engine.errors import InvalidInputError
from firmware.engine.rules import games
from firmware.engine.rules.data import (
    BOX_KEYS,
    GAME_KEYS,
    MAX_BOX_NAME,
    MAX_ID,
    MAX_NAME,
    SCORING_KEYS,
    is_id,
    read_id,
    rules_from_data,
)
from firmware.engine.rules.fields import Fields, could_hold, likely_key, refuse_value, suggestion
from firmware.engine.rules.naming import name_from, short_name_from, to_id
from firmware.engine.rules.rule_set import Rules
from firmware.engine.rules.text import FREE_TEXT, read_toml
from firmware.engine.rules.typical import typical_score
from firmware.tomlfile.decoding import decode
from firmware.tomlfile.errors import TomlFileError, as_toml, closest, printable
from firmware.tomlfile.files import file_title, read_bytes
from firmware.tomlfile.syntax import Table

FILE_KEYS = (*GAME_KEYS, "based_on", "remove")


class HouseRules(NamedTuple):
    rules: Rules
    warning: str | None  # that a name may have been misread


@cache
def read_built_in(game_id: str) -> Rules:
    return _rules(game_id, game_id, _built_in_table(game_id))


def read_house_rules(path: Path, game_id: str) -> HouseRules:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # noqa: PTH110, PTH113
            # Opening a pipe would wait for ever.
            raise InvalidInputError("it is a folder or a device, not a file; rename or remove it")
        text, is_unicode = decode(read_bytes(path, "a rule file"))
        table = read_toml(text)
        _check_house_id(game_id)
        rules = _rules(game_id, file_title(path), _with_base(table))
    except (InvalidInputError, TomlFileError) as error:
        raise InvalidInputError(printable(f"{path}: {error}")) from error
    return HouseRules(rules, None if is_unicode else _encoding_warning(path, table))


def _encoding_warning(path: Path, table: Table) -> str | None:
    boxes = table.get("boxes", {})
    names = [part.get(key, "") for part in (table, *boxes.values()) for key in FREE_TEXT]
    texts = (text for name in names for text in (name.values() if type(name) is dict else [name]))
    doubtful = next((name for name in (*texts, *boxes) if not name.isascii()), None)
    problem = f'it is not Unicode, so it was read as Windows-1252, giving "{doubtful}"'
    return doubtful and printable(f"{path}: {problem}; check that text, and save it as UTF-8")


def _check_house_id(game_id: str) -> None:
    if game_id in games.RESERVED_IDS:
        fix = f"rename the file, such as to our-{game_id}.toml"
        raise InvalidInputError(f"{game_id} is the id of a built-in game; {fix}")
    if not is_id(game_id):
        raise InvalidInputError(
            f"the file's name is the game's id; rename it with 1 to {MAX_ID} letters and digits"
        )


@cache
def _built_in_table(game_id: str) -> Table:
    path = Path(games.__file__).with_name(f"{game_id}.toml")
    return _with_base(read_toml(path.read_text(encoding="utf-8")))


def _with_base(own: Table) -> Table:
    """The file's table laid over that of `based_on`."""
    _check_places(own)
    file = Fields(own, "", FILE_KEYS, 'based_on = "yatzy"')
    base = _base(file) if "based_on" in own else {}
    boxes = base.get("boxes", {})
    _remove_boxes(file, boxes)
    if own.get("throws", base.get("throws", 3)) != base.get("throws", 3) or "colours" in own:
        for box in boxes.values():
            box.pop("typical", None)
    _change_boxes(file, boxes)
    table = base | own | {"boxes": boxes}
    for key in ("joker", "bonus_rolls"):
        if isinstance(own.get(key), dict) and own[key]:
            table[key] = base.get(key, {}) | own[key]
    if isinstance(joker := table.get("joker"), dict) and isinstance(joker.get("box"), str):
        joker["box"] = _box_id(joker["box"], boxes)
    for box in boxes.values():
        if isinstance(box.get("after"), str):
            box["after"] = _box_id(box["after"], boxes)
    if "upper_bonus" not in own:
        table["upper_bonus"] = _reachable_tiers(base.get("upper_bonus", []), boxes)
    return {key: value for key, value in table.items() if key in GAME_KEYS}


def _check_places(own: Table) -> None:
    """Refuse a key or table that would be right somewhere else."""
    for key, value in own.items():
        if key in FILE_KEYS or likely_key(key, value, FILE_KEYS):
            continue
        if isinstance(value, dict) and is_id(key):
            raise InvalidInputError(f"unknown table {as_toml(key)}; did you mean [boxes.{key}]?")
        if key in BOX_KEYS and could_hold(key, value):
            raise InvalidInputError(f"{key} belongs to a box; put it under that box's [boxes.ID]")


def _base(file: Fields) -> Table:
    given = file.get("based_on")
    game_id = to_id(file_title(Path(given))).replace("_", "-") if isinstance(given, str) else ""
    if game_id not in games.IDS:
        problem = f"is {as_toml(given)}, which is no built-in game"
        file.refuse("based_on", f"{problem}; {suggestion(game_id, games.IDS)}")
    base = deepcopy(_built_in_table(game_id))
    return {key: value for key, value in base.items() if key not in ("name", "summary")}


def _remove_boxes(file: Fields, boxes: Table) -> None:
    known = list(boxes)
    for given in file.items("remove", 'a list of boxes, such as ["chance"]'):
        if not known:
            file.refuse("remove", 'needs a game to remove from; add based_on = "yatzy", or drop it')
        box_id = _box_id(given, known) if isinstance(given, str) else ""
        if box_id not in known:
            problem = f"has {as_toml(given)}, which is no box of {file.get('based_on')}"
            file.refuse("remove", f"{problem}; {suggestion(box_id, known)}")
        boxes.pop(box_id, None)


def _change_boxes(file: Fields, boxes: Table) -> None:
    given = file.get("boxes", {})
    if not isinstance(given, dict):
        file.refuse_value("boxes", "a table for each box, each headed like [boxes.chance]")
    inherited, changed = list(boxes), set()
    for written, changes in given.items():
        box_id = read_id(_box_id(written, [*boxes, written]), "a box's id")
        if box_id in changed:
            file.refuse(f"boxes.{box_id}", "is given twice; remove one")
        changed.add(box_id)
        _check_box(box_id, changes, inherited)
        box = boxes.setdefault(box_id, {})
        if changes.keys() & SCORING_KEYS:
            box.pop("typical", None)
        if "name" in changes:
            box.pop("short_name", None)
        box.update(changes)


def _check_box(box_id: str, changes: object, inherited: list[str]) -> None:
    path = f"boxes.{box_id}"
    if not isinstance(changes, dict):
        refuse_value(path, changes, "a table: a line such as [boxes.chance], with its keys below")
    for key in changes:
        if key in FILE_KEYS and key not in BOX_KEYS:
            raise InvalidInputError(f"{key} is under [{path}]; put it at the top, before any box")
    Fields(changes, path, BOX_KEYS, "")
    # A misspelt id would otherwise add a box that always pays, and leave the real one unchanged.
    if not inherited or changes.keys() & {"name", "face", "groups", "run", "dice"}:
        return
    if not any(old in box_id for old in inherited) and (
        meant := closest(box_id, inherited, likeness=0.8)
    ):
        fix = f"did you mean [boxes.{meant}]? If not, give it a name"
        raise InvalidInputError(f"{path} would be a new box; {fix}")


def _box_id(written: str, known: Collection[str]) -> str:
    """`Full House` and `full_house` both find `full-house`."""
    box_id = to_id(written) or written
    marked, hyphenated = to_id(written, keep_marks=True), box_id.replace("_", "-")
    if marked != box_id and marked in known:
        return marked
    return hyphenated if hyphenated in known else box_id


def _reachable_tiers(tiers: list[Table], boxes: Table) -> list[Table]:
    """An inherited bonus goes with the upper boxes that it needs."""

    def number(box: Table, key: str) -> int:
        return box[key] if type(box.get(key)) is int else 0  # a wrong value is refused later

    upper = [box for box in boxes.values() if number(box, "face")]
    most = sum(5 * number(b, "face") + number(b, "plus") + number(b, "first_throw") for b in upper)
    return [tier for tier in tiers if tier["at"] <= most]


def _rules(game_id: str, title: str, table: Table) -> Rules:
    boxes = [_named(box_id, box) for box_id, box in table["boxes"].items()]
    defaults = {"id": game_id, "name": name_from(title, MAX_NAME)}
    rules = rules_from_data(defaults | table | {"boxes": boxes})
    unrated = {box["id"] for box in boxes if "typical" not in box}
    rated = {
        box.id: replace(box, typical=typical_score(rules, box)) if box.id in unrated else box
        for box in rules.boxes
    }
    joker_box = rules.joker_box and rated[rules.joker_box.id]
    return replace(rules, boxes=tuple(rated.values()), joker_box=joker_box)


def _named(box_id: str, box: Table) -> Table:
    name = box["name"] if "name" in box else name_from(box_id, MAX_BOX_NAME)
    return {"id": box_id, "name": name} | box | {"short_name": _short_name(name, box)}


def _short_name(name: object, box: Table) -> object:
    """Each language that has a name and no short one gets one that is made from it."""
    given = box.get("short_name", {})
    if isinstance(name, dict) and isinstance(given, dict):
        return {code: _short_name(text, {}) for code, text in name.items()} | given
    return box.get("short_name", short_name_from(name) if isinstance(name, str) else name)
