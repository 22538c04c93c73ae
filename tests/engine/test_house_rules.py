"""What sound rule files mean, and how their games play."""

import copy
import json
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from firmware.engine import Card, Cup, Game, IllegalMoveError, Match, load_rules, rules_for
from firmware.engine.rules.data import rules_from_data, rules_to_data
from firmware.engine.rules.typical import typical_score
from tests.support.games import ALL_RULES, FIRST_GAMES, SUPER_YOT, YAHTZEE

ROOT = Path(__file__).parents[2]
EXAMPLES = [load_rules(path) for path in sorted(ROOT.glob("examples/games/*.toml"))]
GRANDMA, TRAFFIC_LIGHTS, YAMS = EXAMPLES
GRANDMA_TEXT = (ROOT / "examples/games/grandma.toml").read_text(encoding="utf-8")


def test_a_file_changes_only_what_it_names():
    yatzy = [box.id for box in rules_for("yatzy").boxes]
    assert [box.id for box in GRANDMA.boxes] == [*yatzy[:6], *yatzy[7:], "rainbow"]
    assert (GRANDMA.name, GRANDMA.throws, GRANDMA.upper_bonus) == ("Grandma's Yatzy", 4, 35)
    assert (GRANDMA.pays("22333")["full-house"], GRANDMA.pays("22334")["full-house"]) == (25, 0)
    assert (GRANDMA.pays("65531")["rainbow"], GRANDMA.pays("66531")["rainbow"]) == (33, 0)
    assert rules_for("yatzy").pays("22333")["full-house"] == 13


def test_names_are_made_from_ids_and_not_inherited(load):
    rules = load(
        'based_on = "yacht"\n[boxes.three-of-a-kind]\n[boxes.straight_flush]', "my-go.toml"
    )
    assert (rules.id, rules.name, rules.summary) == ("my-go", "My Go", "")
    names = [(box.name, box.short_name) for box in rules.boxes[-2:]]
    assert names == [("Three of a Kind", "3 Kind"), ("Straight Flush", "St.Flush")]
    renamed = load('based_on = "yacht"\n[boxes.full-house]\nname = "Kåk"').box("full-house")
    assert (renamed.name, renamed.short_name) == ("Kåk", "Kåk")


def test_inherited_keys_can_be_changed_in_part_or_turned_off(load):
    rules = load('based_on = "yahtzee-official"\njoker = { bonus = 50 }')
    assert (rules.joker_box, rules.joker_bonus) == (rules.box("yahtzee"), 50)
    rules = load('based_on = "yahtzee-official"\njoker = false\nupper_bonus = []')
    assert (rules.joker_box, rules.upper_tiers) == (None, ())
    rules = load('based_on = "superyot"\nbonus_rolls.count = 2\n[boxes.straight-flush]\nrun = 0')
    assert (Card.blank(rules).total, rules.pays("12312")["straight-flush"]) == (20, 60)
    assert load('based_on = "kismet"\nremove = ["sixes"]').upper_tiers == ((63, 35), (71, 55))


def test_a_removed_box_that_is_written_again_starts_afresh_and_goes_last(load):
    rules = load('based_on = "yatzy"\nremove = ["pair"]\n[boxes.pair]\ngroups = [2]')
    assert (rules.boxes[-1].id, rules.pays("11456")["pair"]) == ("pair", 17)


def test_only_the_dice_of_the_groups_need_one_colour(load):
    pair = '[boxes.pair]\ngroups = [2]\none_colour = true\npays = "groups"'
    rules = load(f'based_on = "superyot"\n{pair}')  # dice 1 and 4 match, as do 2 and 5
    paid = [rules.pays(dice)["pair"] for dice in ("61263", "66123", "62612", "56156")]
    assert paid == [12, 0, 4, 12]


def test_a_turn_has_the_games_own_number_of_throws():
    game, cup = Game.new(GRANDMA, ["Ann"]), Cup(1)
    game = game.throw(cup).throw(cup).throw(cup).throw(cup)
    with pytest.raises(IllegalMoveError, match="no throw is left after 4"):
        game.throw(cup)
    game = Game.new(TRAFFIC_LIGHTS, ["Ann"]).throw(cup).throw(cup)
    assert (game.has_free_throw, game.throw(cup).card.bonus_rolls) == (False, 2)


def test_only_the_first_throw_earns_its_extra():
    cup, box = Cup(loaded="44444 4"), rules_for("generala").box("generala")
    first = Game.new("generala", ["Ann"]).throw(cup)
    second = first.hold(1, 2, 3, 4).throw(cup)
    for game, points in ((first, 120), (first.hold(1, 2), 120), (second, 50)):
        assert (game.choices[box], game.gains[box], game.score(box).card.total) == (points,) * 3


def test_a_higher_tier_gains_only_the_difference():
    card = Card.blank("kismet").fill("sixes", "66666").fill("fives", "55555").fill("twos", "22221")
    assert (card.bonus, card.gains((4, 4, 1, 2, 3))[card.rules.box("fours")]) == (35, 8 + 20)


def test_a_game_in_order_offers_only_the_next_box():
    card = Card.blank("yatzy-forced").fill("ones", "11123")
    assert (card.next_box.id, card.offers("22666")) == ("twos", {"twos": 4})
    with pytest.raises(IllegalMoveError, match="in order; Twos is next"):
        card.fill("sixes", "22666")


@pytest.mark.parametrize(
    ("changes", "offers"),
    [
        ("", {"fours": 20}),
        ('joker.rule = "free"', {"fours": 20, "full-house": 25, "long-run": 40, "ones": 0}),
        ('joker.rule = "bonus"', {"fours": 20, "full-house": 0, "long-run": 0, "ones": 0}),
    ],
)
@pytest.mark.parametrize(("first", "bonus"), [("66666", 100), ("12346", 0)])
def test_each_joker_rule_earns_the_bonus(load, changes, offers, first, bonus):
    card = Card.blank(load(f'based_on = "yahtzee-official"\n{changes}')).fill("yahtzee", first)
    assert offers.items() <= card.offers("44444").items()
    assert ("ones" in card.offers("44444")) == ("ones" in offers)
    assert card.fill("fours", "44444").joker_bonus == bonus


def test_a_box_pays_only_after_the_one_that_it_names():
    blank = Card.blank("generala-doble")
    cards = blank, blank.fill("generala", "12346"), blank.fill("generala", "11111")
    assert [card.offers("33333")["doble"] for card in cards] == [0, 0, 100]
    assert [card.fill("doble", "33333", True).boxes["doble"] for card in cards] == [0, 0, 120]
    assert blank.rules.pays("33333") == blank.offers("33333")
    assert blank.rules.box("doble").typical < blank.rules.box("generala").typical


def test_yams_pays_a_kind_its_own_dice_and_has_two_exact_straights():
    assert [YAMS.pays("44446")[box] for box in ("three-of-a-kind", "four-of-a-kind")] == [12, 16]
    rolls = ("12345", "23456", "12346")
    runs = [(YAMS.pays(roll)["short-run"], YAMS.pays(roll)["long-run"]) for roll in rolls]
    assert (runs, len(YAMS.boxes)) == ([(30, 0), (0, 40), (0, 0)], 12)


def test_an_inherited_order_or_after_can_be_turned_off(load):
    assert not load('based_on = "yatzy-forced"\nin_order = false').in_order
    assert load('based_on = "generala-doble"\nboxes.doble.after = false').key_box is None


def test_a_joker_needs_no_upper_boxes(load):
    rules = load("""
        joker = { box = "five", bonus = 70 }
        boxes.five = { groups = [5], pays = 50 }
        boxes.pairs = { groups = [2, 2], pays = "groups", plus = 1 }""")
    card = Card.blank(rules).fill("five", "11111").fill("pairs", "33333")
    assert (card.boxes, card.total) == ({"five": 50, "pairs": 13}, 133)


@pytest.mark.parametrize(
    "saved",
    [
        *(GRANDMA_TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        GRANDMA_TEXT.replace("\n", "\r\n") + "\x1a",
        GRANDMA_TEXT.replace("\n", "\r").replace(" = ", "\xa0=\xa0"),
        re.sub(r'"(.*?)"', "\u201c\\1\u201d", GRANDMA_TEXT).encode("cp1252"),
        re.sub(r'"(.*?)"', "\u201e\\1\u201c", GRANDMA_TEXT),
        re.sub(r'"(.*?)"', "\u2018\\1\u2019", GRANDMA_TEXT),
        re.sub(r'"(.*?)"', "'\\1'", GRANDMA_TEXT),
        re.sub(r"(?m)^(?!name|summary).*", lambda line: line[0].upper(), GRANDMA_TEXT),
        GRANDMA_TEXT.replace("full-house", "Full_House").replace("based_on", "based-on"),
        GRANDMA_TEXT.replace('["pair"]', '"Pair"').replace('["13556"]', "65531"),
    ],
    ids=range(13),
)
def test_a_file_means_the_same_however_it_was_saved(load, saved):
    assert load(saved, "Grandma.TOML") == GRANDMA


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("\u201cZoë\u2019s ½ Game\u201d  # it\u2019s hers", "Zoë\u2019s ½ Game"),
        ("\u2018Zoë\u2019s\u2019", "Zoë\u2019s"),
        ('"The \u201cBIG\u201d, Big One"', "The \u201cBIG\u201d, Big One"),
        ('"No. #1 {0} %s [/b] <i>"', "No. #1 {0} %s [/b] <i>"),
        ('" Zoe\u0308\\n\u202eof\xa0Ys "', "Zoë of Ys"),
    ],
)
def test_names_stay_as_they_are_written(load, written, name):
    rules = load(f"NAME = {written}\nthrow_for_start = True\n[boxes.a]\nname = {written}")
    assert (rules.name, rules.boxes[0].name, rules.throw_for_start) == (name, name, True)


def test_the_examples_in_the_manual_load(load):
    page = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8")
    games = [load(text, "grandma.toml") for text in re.findall(r"(?s)```toml\n(.*?)```", page)]
    assert games[0].record_key == GRANDMA.record_key


@pytest.mark.parametrize("rules", [*ALL_RULES, *EXAMPLES], ids=repr)
def test_rules_survive_json_and_pickling(rules):
    data = json.loads(json.dumps(rules_to_data(rules), sort_keys=True))
    game = Game.new(rules, ["Ann"])
    while not game.finished:
        game = game.throw(Cup(game.turn)).score(game.card.open_boxes[0])
    for twin in (rules_from_data(data), pickle.loads(pickle.dumps(rules)), copy.deepcopy(rules)):
        assert (twin, hash(twin), twin.record_key) == (rules, hash(rules), rules.record_key)
        assert Match.new(twin, ["Ann"]).record(game).totals == game.totals


def test_the_keys_follow_scoring_alone(load):
    def key(text):
        return load(f'based_on = "yatzy"\n{text}').scoring_key

    same = ['name = "X"', "throw_for_start = true", '[boxes.pair]\nname = "X"\ntypical = 1']
    assert set(map(key, same)) == {rules_for("yatzy").scoring_key}
    changes = ["", "throws = 2", "upper_bonus = []", "bonus_rolls.count = 1", 'joker.box = "yatzy"']
    changes += [f'joker = {{ box = "yatzy", rule = "{rule}" }}' for rule in ("free", "bonus")]
    changes += ["in_order = true", 'boxes.pair.after = "yatzy"', 'boxes.pair.after = "chance"']
    box_changes = ["same_face = true", "pays = 9", "plus = 9", "first_throw = 9", "run = 2"]
    changes += [f"[boxes.two-pairs]\n{change}" for change in box_changes]
    assert len(set(map(key, changes))) == len(changes)
    # Saved records are filed under these, so they may never change.
    assert (YAHTZEE.record_key, GRANDMA.record_key) == ("yahtzee", "grandma@2d7546a2991a")


def test_a_typical_score_is_worked_out_again_when_a_box_changes(load):
    rules = load('based_on = "yahtzee"\n[boxes.yahtzee]\npays = 200\n[boxes.fixed]\npays = 7')
    assert [rules.box(box).typical for box in ("long-run", "yahtzee", "fixed")] == [32, 50, 7]


def test_worked_out_typical_scores_are_near_the_stated_ones():
    errors = [abs(typical_score(YAHTZEE, box) - box.typical) for box in YAHTZEE.boxes]
    assert (max(errors) <= 7, sum(errors) / len(errors) < 3) == (True, True)


def test_the_first_releases_attributes_still_describe_its_boxes():
    def described(box):
        return box.alike, box.run, box.house, box.flush, box.points

    assert list(map(described, SUPER_YOT.boxes[6:])) == [
        (4, 0, False, False, 0),
        (0, 0, True, False, 25),
        (0, 0, False, True, 30),
        (0, 5, False, False, 40),
        (0, 5, False, True, 60),
        (5, 0, False, False, 50),
        (0, 0, False, False, 0),
    ]
    box, dice = SUPER_YOT.box("straight-flush"), (1, 2, 3, 4, 5)
    assert (box.pays(dice), box.pays(dice, True), box.pays((1,) * 5, joker=True)) == (0, 60, 60)
    assert [(r.upper_target, r.upper_bonus) for r in FIRST_GAMES] == [(0, 0), (63, 35), (63, 35)]
    assert replace(box, name="Other") != box


def test_the_engine_needs_only_the_decoding_library():
    code = (
        "import sys, charset_normalizer\n"
        "sys.path = [path for path in sys.path if 'site-packages' not in path]\n"
        "import firmware.engine as engine\n"
        "engine.load_rules('examples/games/grandma.toml')\n"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
