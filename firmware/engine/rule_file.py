"""Reading a game from its rule file."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from firmware.engine import games
from firmware.engine.errors import InvalidInputError
from firmware.engine.rule_data import SCORING_KEYS, rules_from_data
from firmware.engine.rules import Rules
from firmware.engine.typical import typical_score

BUILT_IN = Path(games.__file__).parent


def read_rules(path: Path) -> Rules:
    try:
        table = _table(path)
        boxes = []
        for box_id, box in table["boxes"].items():
            name = box.get("name", box_id.replace("-", " ").title())
            boxes.append({"id": box_id, "name": name, "short_name": name[:8]} | box)
        rules = rules_from_data({"id": path.stem, "name": path.stem} | table | {"boxes": boxes})
    except (OSError, ValueError) as error:
        raise InvalidInputError(f"{path}: {error}") from error
    rated = {
        box.id: box
        if "typical" in table["boxes"][box.id]
        else replace(box, typical=typical_score(rules, box))
        for box in rules.boxes
    }
    joker_box = rules.joker_box and rated[rules.joker_box.id]
    return replace(rules, boxes=tuple(rated.values()), joker_box=joker_box)


def _table(path: Path) -> dict[str, Any]:
    own = tomllib.loads(path.read_text("utf-8"))
    base = _table(BUILT_IN / f"{own.pop('based_on')}.toml") if "based_on" in own else {"boxes": {}}
    boxes = base["boxes"]
    for box_id in own.pop("remove", ()):
        del boxes[box_id]
    for box_id, changes in own.pop("boxes", {}).items():
        box = boxes.setdefault(box_id, {})
        if changes.keys() & SCORING_KEYS:
            box.pop("typical", None)
        box.update(changes)
    return {"boxes": boxes} | base | own
