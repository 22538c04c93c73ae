"""A wrong rule file is refused with its name, the key and a fix that works."""

import re

import pytest

from firmware.engine import InvalidInputError, load_rules, rules_for

YATZY = 'based_on = "yatzy"\n'
BOX = "[boxes.odd]\n"
DOBLE = 'based_on = "generala-doble"\n'
COLOURS = 'colours = ["black", "red", "green", "green", "red", "black"]\n'


def refusal(load, text, name="house.toml"):
    with pytest.raises(InvalidInputError) as caught:
        load(text, name)
    message = str(caught.value)
    assert message.isprintable()
    return message.partition(f"{name}: ")[2]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the card has no boxes; add one, such as [boxes.chance]"),
        (YATZY + "#" * 65536, "over 64 KB"),
        (YATZY + "[boxes.a]\n[boxes.b]", "boxes has 17 boxes, but a card holds 16; drop 1"),
        ('based_on = "yatzee"', 'based_on is "yatzee", which is no built-in game; did you mean'),
        ("based_on = 3", "use superyot, yahtzee, "),
        (YATZY + 'remove = ["pear"]', '"pear", which is no box of yatzy; did you mean pair?'),
        ('remove = ["pair"]', "remove needs a game to remove from; add based_on"),
        (YATZY + "throws = 5", "throws is 5; it must be a whole number from 2 to 4"),
        (YATZY + "throws = true", "throws is true; it must be"),
        (YATZY + 'throws = "4"', "2 to 4, without quotes"),
        (YATZY + "rolls = 4", 'unknown key "rolls"; did you mean throws?'),
        (YATZY + "throws = 4\nThrows = 2", '"throws" is given twice; remove one'),
        (YATZY + "throws = 4\nthrows = 2", "line 3 (throws = 2): it is given twice"),
        (YATZY + BOX + "throws = 4", "throws is under [boxes.odd]; put it at the top"),
        (YATZY + "columns = 3", 'unknown key "columns"; there is no such rule; take it out'),
        (YATZY + "dice = 6", 'unknown key "dice"; there is no such rule'),
        (YATZY + "rows = 13", 'unknown key "rows"; there is no such rule'),
        (YATZY + "face = 8", 'unknown key "face"; there is no such rule'),
        (BOX + "players = 2", '"players" in boxes.odd; there is no such rule'),
        (YATZY + 'nmae = "Ours"', "did you mean name?"),
        (YATZY + 'colour = "red"', "did you mean colours?"),
        (YATZY + "dice = 12345", "dice belongs to a box"),
        (YATZY + "pays = 4", "pays belongs to a box"),
        (YATZY + "[rainbow]\npays = 4", "did you mean [boxes.rainbow]?"),
        (YATZY + "[box.rainbow]", "did you mean boxes?"),
        (YATZY + "[[boxes]]", "each headed like [boxes.chance]"),
        (YATZY + "[boxes]\npair = 3", "boxes.pair is 3; it must be a table"),
        (YATZY + "[boxes.ful-house]\npays = 25", "did you mean [boxes.full-house]?"),
        (YATZY + "[boxes.two-pairs]\n[boxes.two_pairs]", "boxes.two-pairs is given twice"),
        (YATZY + 'name = "a\\u001b[2J"', "name has a character that cannot be shown (U+001B)"),
        (YATZY + f'name = "{"a" * 5000}"', "name has 5000 characters; shorten it to 40"),
        (YATZY + 'name = " "', "name is empty"),
        (YATZY + "name = 1989", "name is 1989; it must be text in quotes"),
        (YATZY + 'colours = ["red"]', "it must be six colours by face"),
        (YATZY + COLOURS.replace("green", "gren"), 'colours has "gren"; did you mean green?'),
        (YATZY + COLOURS.replace("green", "pink"), "use red, green, blue or black"),
        (YATZY + "upper_bonus = 35", "it must be a table, such as { at = 63, points = 35 }"),
        (YATZY + "upper_bonus = [{ at = 63 }]", "upper_bonus.points is missing"),
        (YATZY + "upper_bonus = [{ at = 630, points = 1 }]", "from 1 to 105"),
        (YATZY + "upper_bonus = [{at=9,points=1}, {at=9,points=2}]", "two tiers at 9"),
        ("upper_bonus = [{ at = 9, points = 1 }]\n" + BOX, "upper_bonus needs boxes with a face"),
        (YATZY + "bonus_rolls = 5", "such as { count = 5, points = 10 }"),
        (YATZY + "bonus_rolls.count = 999999999", "bonus_rolls.count is 999999999"),
        (YATZY + "joker = true", 'such as { box = "yatzy", bonus = 100 }'),
        (YATZY + 'joker.box = "sixes"', 'joker.box is "sixes"'),
        ('based_on = "yahtzee-official"\nremove = ["yahtzee"]', "or joker = false"),
        (YATZY + 'joker = { box = "yatzy", rule = "wild" }', '"forced", "free" or "bonus"'),
        (YATZY + 'joker = { box = "yatzy", rule = [] }', "joker.rule is []; it must be"),
        (YATZY + 'joker = { box = "yatzy", free = true }', "in joker; did you mean rule?"),
        (YATZY + 'in_order = "yes"', 'in_order is "yes"; it must be true or false'),
        (YATZY + "forced = true", "did you mean in_order?"),
        (YATZY + BOX + "in_order = true", "in_order is under [boxes.odd]; put it at the top"),
        (YATZY + 'after = "yatzy"', "after belongs to a box"),
        (YATZY + BOX + "after = 3", "boxes.odd.after is 3; it must be the id of another box"),
        (YATZY + BOX + 'after = "yatzee"', "not on the card; did you mean yatzy?"),
        (YATZY + BOX + 'after = "odd"', 'boxes.odd.after is "odd", the box itself'),
        (DOBLE + 'remove = ["generala"]', "not on the card; name a box that is, or set after ="),
        (DOBLE + 'joker.box = "straight"', 'but joker.box is "straight"; the joker and every'),
        (DOBLE + BOX + 'after = "doble"', 'is "doble", but boxes.doble.after is "generala"'),
        (DOBLE + 'in_order = true\nboxes.ones.after = "generala"', "which in_order fills later"),
        (YATZY + BOX + "face = 4", "boxes.odd.face is 4, but fours already counts that face"),
        (BOX + "face = 7", "boxes.odd.face is 7; it must be a whole number from 1 to 6"),
        (BOX + "face = 4\nrun = 3", "boxes.odd.run cannot go with face"),
        (BOX + "face = 4\npays = 3", "boxes.odd.pays cannot go with face"),
        (BOX + "points = 4", 'unknown key "points" in boxes.odd; did you mean pays?'),
        (BOX + "groups = [3, 3]", "boxes.odd.groups is [3, 3]"),
        (BOX + 'dice = ["12347"]', 'boxes.odd.dice has "12347"'),
        (BOX + "one_colour = true", "boxes.odd.one_colour needs coloured dice"),
        (BOX + 'pays = "groups"', 'boxes.odd.pays is "groups", but there are none'),
        (BOX + "pays = -5", "boxes.odd.pays is -5"),
        (BOX + "plus = -5", "boxes.odd.plus is -5"),
        (BOX + "pays = 2.5", "boxes.odd.pays is 2.5"),
        (BOX + "pays = 251", "from 0 to 250"),
        (BOX + "pays = 0x" + "f" * 9000, "a huge number"),
        (BOX + "plus = 221", "boxes.odd can pay 251, but 250 is the most; take 1 off plus"),
        (BOX + "pays = 200\nfirst_throw = 60", "take 10 off pays and first_throw"),
        (BOX + "groups = [3]\nrun = 4", "boxes.odd: no roll can satisfy its groups and run"),
        (
            COLOURS + BOX + "run = 3\none_colour = true",
            "no roll can satisfy its run and one_colour",
        ),
        ('[boxes."!"]', 'a box\'s id is "!"'),
        ("a." * 3000 + "a = 1", "line 1: a key is too deeply nested"),
        ("a = " + "[" * 9000, "too deeply nested"),
        ("{\\rtf1\\ansi", "save it as plain text"),
        ("```toml\n" + YATZY + "```", "remove each line that begins with ```"),
        ("These are Grandma's rules", "put # before a remark"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_mistake_is_named(load, text, message):
    assert message in refusal(load, text)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("name = Grandma's Yatzy", 'name = "Grandma\'s Yatzy"'),
        ('name = "Open', 'name = "Open"'),
        ("throws: 4", "throws = 4"),
        ("joker.box = yatzy", 'joker.box = "yatzy"'),
        ("throws = 4;", "throws = 4"),
        ("in order = yes", "in_order = true"),
        (BOX + "after = full-house", 'after = "full-house"'),
        ("throw for start = yes", "throw_for_start = true"),
        ("remove = pair, chance", 'remove = ["pair", "chance"]'),
        ('remove = ["pair"', 'remove = ["pair"]'),
        ("joker = { box: yatzy, bonus: 9 }", 'joker = { box = "yatzy", bonus = 9 }'),
        ("upper_bonus = [{ at = 63, points = 35 ]", "upper_bonus = [{ at = 63, points = 35 }]"),
        ("[boxes.full house]", "[boxes.full-house]"),
        ("[boxes.kåk]", '[boxes."kåk"]'),
        ("[boxes.odd", "[boxes.odd]"),
        (BOX + "pays = sum", 'pays = "sum"'),
        (BOX + "pays = 25 points", "pays = 25"),
        (BOX + "groups = 3 2", "groups = [3, 2]"),
    ],
)
def test_the_line_that_is_advised_works(load, wrong, right):
    text = f"{YATZY}{wrong}\n\n[boxes.ones]\n"
    assert re.search(r": write (.*) (instead|on line 2)$", refusal(load, text))[1] == right
    load(text.replace(wrong.split("\n")[-1], right))


def test_tables_that_would_not_fit_are_refused_with_ways_to_fit(load):
    text = 'based_on = "kismet"\njoker.box = "kismet"\nbonus_rolls.count = 9\n'
    message = refusal(load, text + BOX)
    assert re.match(r"its strategy tables would take \d+ MB, but \d+ MB is the most", message)
    count, drop = re.search(r"count to (\d)", message)[1], int(re.search(r"drop (\d)", message)[1])
    load(text.replace("9", count) + BOX)
    lower = [box.id for box in rules_for("kismet").boxes[6:-1]]
    for dropped in (lower[:drop], lower[-drop:]):
        load(f"{text}remove = {dropped}\n{BOX}")
    assert "set upper_bonus = []" in message
    load(f"{text}upper_bonus = []\n{BOX}")


def test_the_limits_themselves_are_allowed(load):
    rules = load(YATZY + BOX + 'dice = ["11111"]\nplus = 245')
    assert (len(rules.boxes), rules.pays("11111")["odd"]) == (16, 250)


@pytest.mark.parametrize(
    ("name", "message"),
    [("Yatzy.toml", "the id of a built-in game"), ("!.toml", "rename"), ("a" * 41, "1 to 40")],
)
def test_a_file_needs_a_name_that_can_be_an_id(load, name, message):
    assert message in refusal(load, YATZY, name)


@pytest.mark.parametrize("path", [None, 3, b"a.toml", "a\0.toml", "none.toml", "", "a" * 5000])
def test_a_path_that_is_no_file_is_refused(path):
    with pytest.raises(InvalidInputError, match=r"path|folder"):
        load_rules(path)
