"""Damaged rule files and saved rules are refused clearly, or else can be played to the end.

For a long run: YOTBOX_FUZZ=100000 pytest tests/engine/test_rule_fuzz.py
"""

import json
import os
import random
import re
from pathlib import Path

from firmware.engine import Cup, Game, InvalidInputError
from firmware.engine.rules.data import BOX_KEYS, rules_from_data, rules_to_data
from firmware.engine.rules.file import FILE_KEYS
from tests.support.games import ALL_RULES

RUNS = int(os.environ.get("YOTBOX_FUZZ", 400))
ROOT = Path(__file__).parents[2]
FOLDERS = ROOT / "examples/games", ROOT / "firmware/engine/rules/games"
FILES = sorted(path for folder in FOLDERS for path in folder.glob("*.toml"))
SAMPLES = [path.read_text(encoding="utf-8") for path in FILES]
INNER_KEYS = ("at", "points", "count", "box", "bonus", "rule")
KEYS = (*FILE_KEYS, *BOX_KEYS, *INNER_KEYS, "id", '""', '"\\u001b"')
NUMBERS = (0, 1, 2, 3, 4, 5, 6, 7, -1, 63, 250, 251, 10**30, 2.0, True, False)
WORDS = ("", " ", "sum", "groups", "red", "yatzy", "chance", "sixes", "12345", "\0", "ß" * 24, "{}")
WORDS += ("free", "bonus", "generala")
MARKS = [*"[]{}\"'=,.#\\\n\r\0\x1b \u201c\u201d\u2019\ufeff\u2028İ½", '"""', "1979-05-27", "nan"]


def any_value(chance, depth=0):
    kind = chance.randrange(6 if depth < 3 else 4)
    if kind < 4:
        return chance.choice(NUMBERS if kind < 3 else WORDS)
    items = [any_value(chance, depth + 1) for _ in range(chance.choice([0, 1, 1, 2, 5, 6]))]
    return items if kind == 4 else {chance.choice(KEYS): item for item in items}


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {as_toml(item)}" for key, item in value.items()) + "}"
    return f"[{', '.join(map(as_toml, value))}]" if isinstance(value, list) else json.dumps(value)


def damaged_text(chance):
    lines = chance.choice(SAMPLES).split("\n")
    for _ in range(chance.choice([1, 1, 2, 4])):
        index = chance.choice([0, chance.randrange(len(lines)), chance.randrange(len(lines))])
        line, value = lines[index], as_toml(any_value(chance))
        cut = chance.randint(0, len(line))
        lines[index] = chance.choice(
            [
                "",
                f"{line}\n{chance.choice(KEYS)} = {value}",
                f"{line.partition('=')[0]}= {value}",
                f"{line}\n{chance.choice(chance.choice(SAMPLES).splitlines())}",
                line[:cut] + chance.choice(MARKS) + line[cut + chance.randrange(2) :],
                line[:cut],
                re.sub(r"\d+", str(chance.choice(NUMBERS)), line, count=1),
            ]
        )
    data = "\n".join(lines).encode(chance.choice(["utf-8"] * 8 + ["utf-16", "cp1252"]), "replace")
    return data[: chance.randint(0, len(data))] if chance.random() < 0.05 else data


def damaged_data(chance):
    table = data = rules_to_data(chance.choice(ALL_RULES))
    while True:
        key = chance.choice(list(table) if isinstance(table, dict) else range(len(table)))
        if not isinstance(table[key], list | dict) or chance.random() < 0.2:
            break
        table = table[key]
    if isinstance(table, dict) and chance.random() < 0.4:
        key = chance.choice(KEYS)
    table[key] = None if chance.random() < 0.1 else any_value(chance)
    return data


def is_accepted(read, damaged):
    try:
        rules = read(damaged)
    except InvalidInputError as error:
        message = str(error)
    else:
        check_playable(rules)
        return True
    assert message.isprintable(), damaged
    assert len(message) < 500, damaged
    assert re.search(r"; \w|\): \w", message), damaged  # a fix follows the fault
    return False


def check_playable(rules):
    assert rules_from_data(json.loads(json.dumps(rules_to_data(rules)))) == rules
    game, cup = Game.new(rules, ["Ann"]), Cup(0, loaded="66666" * 3)
    while not game.finished:
        game = game.throw(cup)
        game = game.score(max(game.choices, key=game.choices.get))
    assert all(0 <= points <= 250 for points in game.card.boxes.values())


def test_damaged_files(load):
    accepted = sum(is_accepted(load, damaged_text(random.Random(seed))) for seed in range(RUNS))
    assert 0.1 < accepted / RUNS < 0.9


def test_damaged_saved_rules():
    damaged = (damaged_data(random.Random(seed)) for seed in range(RUNS))
    assert 0.02 < sum(is_accepted(rules_from_data, data) for data in damaged) / RUNS < 0.9
