"""Rules as plain data, which JSON can hold, and back again with every value checked.

The keys are those of a rule file, but nothing is left to work out: there is no `based_on`, the
id and names are given, and `boxes` is a list. A saved game carries its rules in this form.
"""

import re
from typing import Any, get_args

from firmware.engine.boxes import Box, Payout, Translations
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.engine.errors import InvalidInputError
from firmware.engine.rules.fields import Fields, is_number, refuse_value, suggestion
from firmware.engine.rules.limits import MAX_POINTS, check_limits
from firmware.engine.rules.naming import without_marks
from firmware.engine.rules.rule_set import JokerRule, Rules
from firmware.engine.rules.table_size import most_points
from firmware.tomlfile.errors import as_toml, closest

MAX_BOXES, MAX_TIERS, MAX_BONUS_ROLLS = 16, 8, 9
MAX_ID, MAX_NAME, MAX_BOX_NAME, MAX_SHORT_NAME, MAX_SUMMARY = 40, 40, 24, 12, 120
COLOURS = ("red", "green", "blue", "black")
COLOURS_EXAMPLE = '["black", "red", "green", "green", "red", "black"]'
GAME_KEYS = (
    "name",
    "summary",
    "throws",
    "colours",
    "upper_bonus",
    "bonus_rolls",
    "joker",
    "throw_for_start",
    "in_order",
    "boxes",
)
CONDITIONS = ("groups", "same_face", "run", "dice", "one_colour")
SCORING_KEYS = ("face", *CONDITIONS, "pays", "plus", "first_throw", "after")
BOX_KEYS = ("name", "short_name", *SCORING_KEYS, "typical")


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """A key at its default is left out, so that a new key changes no saved rules."""
    data = {
        "id": rules.id,
        "name": rules.name,
        "summary": rules.summary,
        "throws": rules.throws,
        "colours": [list(die) for die in rules.face_colours],
        "upper_bonus": [{"at": at, "points": points} for at, points in rules.upper_tiers],
        "bonus_rolls": rules.bonus_rolls
        and {"count": rules.bonus_rolls, "points": rules.bonus_roll_points},
        "joker": rules.joker_box
        and {"box": rules.joker_box.id, "bonus": rules.joker_bonus}
        | ({} if rules.joker_rule == "forced" else {"rule": rules.joker_rule}),
        "throw_for_start": rules.throw_for_start,
        "in_order": rules.in_order,
        "boxes": [_box_to_data(box) for box in rules.boxes],
    } | _translated(rules.translations)
    return {key: value for key, value in data.items() if value}


def rules_from_data(data: object) -> Rules:
    """Raises InvalidInputError, which names the key, for anything but valid rules."""
    game = Fields(data, "", ("id", *GAME_KEYS), 'name = "My Game"')
    colours = _read_colours(game)
    boxes = _read_boxes(game, bool(colours))
    joker_box, joker_bonus, joker_rule = _read_joker(game, boxes)
    rules = Rules(
        read_id(game.get("id"), "id"),
        game.text("name", MAX_NAME),
        game.text("summary", MAX_SUMMARY, ""),
        boxes,
        game.number("throws", 2, 4, 3),
        colours,
        _read_tiers(game, boxes),
        *_read_bonus_rolls(game),
        joker_box,
        joker_bonus,
        game.flag("throw_for_start"),
        joker_rule,
        game.flag("in_order"),
        game.translations(name=MAX_NAME, summary=MAX_SUMMARY),
    )
    _check_afters(game, rules)
    check_limits(rules)
    return rules


def read_id(value: object, key: str) -> str:
    """Ids are typed on command lines and used in file names, so they are plain."""
    if not isinstance(value, str) or not is_id(value):
        wanted = f"up to {MAX_ID} letters, digits and hyphens, such as two-pairs"
        refuse_value(key, value, wanted)
    return value


def is_id(text: str) -> bool:
    is_plain = re.fullmatch(r"\w[\w-]*", text[:1] + without_marks(text[1:]))
    return len(text) <= MAX_ID and text == text.lower() and bool(is_plain)


def _box_to_data(box: Box) -> dict[str, Any]:
    data = vars(box) | {
        "groups": list(box.groups),
        "dice": ["".join(map(str, roll)) for roll in box.dice],
    }
    payout = data.pop("payout")
    del data["translations"]
    data |= _translated(box.translations)
    data = {key: value for key, value in data.items() if value}
    return data if payout == "sum" else data | {"pays": payout}


def _translated(translations: Translations) -> dict[str, dict[str, str]]:
    tables: dict[str, dict[str, str]] = {}
    for key, code, text in translations:
        tables.setdefault(key, {})[code] = text
    return tables


def _read_colours(game: Fields) -> tuple[tuple[str, ...], ...]:
    wanted = f"six colours by face, such as {COLOURS_EXAMPLE}, or five such lists"
    given = game.items("colours", wanted)
    if not given:
        return ()
    dice = given if isinstance(given[0], list) else [given] * len(POSITIONS)
    if len(dice) != len(POSITIONS) or any(type(d) is not list or len(d) != 6 for d in dice):
        game.refuse_value("colours", wanted)
    for die in dice:
        for colour in die:
            if colour not in COLOURS:
                fix = suggestion(colour if isinstance(colour, str) else "", COLOURS)
                game.refuse("colours", f"has {as_toml(colour)}; {fix}")
    return tuple(map(tuple, dice))


def _read_boxes(game: Fields, coloured: bool) -> tuple[Box, ...]:
    given = game.items("boxes", "a list of tables")
    if not given:
        fix = 'add one, such as [boxes.chance], or start from a game with based_on = "yatzy"'
        raise InvalidInputError(f"the card has no boxes; {fix}")
    if len(given) > MAX_BOXES:
        over = f"has {len(given)} boxes, but a card holds {MAX_BOXES}"
        game.refuse("boxes", f"{over}; drop {len(given) - MAX_BOXES}, or list them in remove")
    boxes: list[Box] = []
    for table in given:
        box = _read_box(table, coloured)
        for other in boxes:
            if other.id == box.id:
                game.refuse(f"boxes.{box.id}", "is given twice; remove one")
            if box.face and other.face == box.face:
                problem = f"is {box.face}, but {other.id} already counts that face"
                game.refuse(f"boxes.{box.id}.face", f"{problem}; drop one of the two boxes")
        boxes.append(box)
    return tuple(boxes)


def _read_box(table: object, coloured: bool) -> Box:
    if not isinstance(table, dict):
        refuse_value("a box", table, "a table")
    box_id = read_id(table.get("id"), "a box's id")
    keys = {key: value for key, value in table.items() if key != "id"}
    fields = Fields(keys, f"boxes.{box_id}", BOX_KEYS, 'name = "Chance"')
    groups = _read_groups(fields)
    box = Box(
        box_id,
        fields.text("name", MAX_BOX_NAME),
        fields.text("short_name", MAX_SHORT_NAME),
        fields.number("typical", 0, MAX_POINTS, 0),
        fields.number("face", 1, len(FACES), 0),
        groups,
        fields.flag("same_face") and len(groups) > 1,
        fields.number("run", 2, len(POSITIONS), 0),
        _read_rolls(fields),
        fields.flag("one_colour"),
        _read_payout(fields),
        fields.number("plus", 0, MAX_POINTS, 0),
        fields.number("first_throw", 0, MAX_POINTS, 0),
        _read_after(fields),
        fields.translations(name=MAX_BOX_NAME, short_name=MAX_SHORT_NAME),
    )
    if box.face and (others := [key for key in _box_to_data(box) if key in (*CONDITIONS, "pays")]):
        problem = "cannot go with face, which pays the sum of that face"
        fields.refuse(others[0], f"{problem}; remove it, or set face = 0")
    if box.one_colour and not coloured:
        fix = f"colours = {COLOURS_EXAMPLE} at the top"
        fields.refuse("one_colour", f"needs coloured dice; set it to false, or put {fix}")
    if box.payout == "groups" and not box.groups:
        fields.refuse("pays", 'is "groups", but there are none; add groups = [2], or use "sum"')
    return box


def _read_groups(box: Fields) -> tuple[int, ...]:
    wanted = "a list of sizes that five dice can satisfy, such as [3, 2]"
    groups = box.items("groups", wanted)
    if not all(is_number(size, 1, 5) for size in groups) or sum(groups) > len(POSITIONS):
        box.refuse_value("groups", wanted)
    return tuple(sorted(groups, reverse=True))


def _read_rolls(box: Fields) -> tuple[Dice, ...]:
    wanted = 'five faces from 1 to 6, in quotes, such as ["12345", "34561"]'
    rolls = set()
    for text in box.items("dice", f"a list of rolls, each {wanted}"):
        faces = text.replace(" ", "").replace(",", "") if isinstance(text, str) else ""
        if len(faces) != len(POSITIONS) or faces.strip("123456"):
            box.refuse("dice", f"has {as_toml(text)}; each roll must be {wanted}")
        rolls.add(tuple(sorted(map(int, faces))))
    return tuple(sorted(rolls))


def _read_payout(box: Fields) -> Payout:
    payout: Payout = box.get("pays", "sum")
    if payout not in ("sum", "groups") and not is_number(payout, 0, MAX_POINTS):
        box.refuse_value("pays", f'"sum", "groups" or a whole number from 0 to {MAX_POINTS}')
    return payout


def _read_after(box: Fields) -> str:
    after = box.get("after", False)
    if after is not False and not isinstance(after, str):
        box.refuse_value("after", "the id of another box, in quotes, or false")
    return after or ""


def _check_afters(game: Fields, rules: Rules) -> None:
    ids = [box.id for box in rules.boxes]
    named_by, named = "joker.box", rules.joker_box and rules.joker_box.id
    for box in rules.boxes:
        if not box.after:
            continue
        key, given = f"boxes.{box.id}.after", f"is {as_toml(box.after)}"
        if box.after == box.id:
            game.refuse(key, f"{given}, the box itself; name another box, or set after = false")
        if box.after not in ids:
            meant = closest(box.after, set(ids) - {box.id}, likeness=0.7)
            fix = f"did you mean {meant}? If not," if meant else "name a box that is, or"
            game.refuse(key, f"{given}, which is not on the card; {fix} set after = false")
        if named and box.after != named:
            problem = f"{given}, but {named_by} is {as_toml(named)}"
            game.refuse(key, f"{problem}; the joker and every after must name the same box")
        if rules.in_order and ids.index(box.after) > ids.index(box.id):
            problem = f"{given}, which in_order fills later, so this box could never pay"
            game.refuse(key, f"{problem}; put it below that box, or set after = false")
        named_by, named = key, box.after


def _read_tiers(game: Fields, boxes: tuple[Box, ...]) -> tuple[tuple[int, int], ...]:
    example = "{ at = 63, points = 35 }"
    given = game.items("upper_bonus", f"a list of tiers, such as [{example}], or []")
    if len(given) > MAX_TIERS:
        game.refuse("upper_bonus", f"has {len(given)} tiers; keep {MAX_TIERS} at most")
    most = sum(most_points(box) for box in boxes if box.face)
    if given and not most:
        game.refuse("upper_bonus", "needs boxes with a face; add some, or set upper_bonus = []")
    tiers: dict[int, int] = {}
    for table in given:
        tier = Fields(table, "upper_bonus", ("at", "points"), example)
        at = tier.get("at")
        if not is_number(at, 1, most):
            wanted = f"a whole number from 1 to {most}, the most that the face boxes make"
            tier.refuse_value("at", wanted)
        if at in tiers:
            game.refuse("upper_bonus", f"has two tiers at {at}; remove one")
        tiers[at] = tier.number("points", 0, MAX_POINTS)
    return tuple(sorted(tiers.items()))


def _read_bonus_rolls(game: Fields) -> tuple[int, int]:
    if _is_off(game.get("bonus_rolls", False)):
        return 0, 0
    example = "{ count = 5, points = 10 }"
    fields = Fields(game.get("bonus_rolls"), "bonus_rolls", ("count", "points"), example)
    count = fields.number("count", 0, MAX_BONUS_ROLLS)
    points = fields.number("points", 0, MAX_POINTS, 0)
    return count, points if count else 0


def _read_joker(game: Fields, boxes: tuple[Box, ...]) -> tuple[Box | None, int, JokerRule]:
    if _is_off(game.get("joker", False)):
        return None, 0, "forced"
    lower = [box for box in boxes if not box.face]
    if not lower:
        game.refuse("joker", "needs a box for five alike; add one, or set joker = false")
    likely = next((box for box in lower if box.groups == (5,)), lower[-1])
    example = f'{{ box = "{likely.id}", bonus = 100 }}'
    fields = Fields(game.get("joker"), "joker", ("box", "bonus", "rule"), example)
    box = next((box for box in lower if box.id == fields.get("box")), None)
    if box is None:
        wanted = f"a box on the card that has no face; set joker = {example}, or joker = false"
        fields.refuse_value("box", wanted)
    rule = fields.get("rule", "forced")
    if rule not in get_args(JokerRule):
        fields.refuse_value("rule", '"forced", "free" or "bonus"')
    return box, fields.number("bonus", 0, MAX_POINTS, 0), rule


def _is_off(value: object) -> bool:
    return value is False or value == {}
