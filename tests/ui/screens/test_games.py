"""Every game on the screens, house rules too."""

import pytest

from firmware.engine.rules.catalogue import built_in_games
from tests.support.handheld import Handheld

HOUSE = """
name = "Gran's {0}"
based_on = "yacht"
throws = 2
[boxes.odd]
dice = ["13556"]
pays = 33
"""


def rules_text(game):
    handheld = Handheld(game, board="ssd1306").play("4").choose("Rules")
    pages = [handheld.lines[1:-2]]
    while handheld.bar == "Next page":
        pages.append(handheld.play("roll").lines[1:-2])
    return " ".join(line for page in pages for line in page)


def alone(handheld):
    return handheld.move_to("Players").play("4 choose:Start")


@pytest.mark.parametrize("rules", built_in_games())
def test_roll_alone_finishes_each_game_of_the_list_and_sets_its_record(rules):
    handheld = alone(Handheld(board="ssd1306").play("roll").choose(rules.name))
    handheld.play(f"roll*{len(rules.boxes) * (rules.throws + 1)}")
    assert (handheld.game.rules, handheld.game.finished) == (rules, True)
    handheld.play("4").choose("Scores").choose("High scores")
    heading, first = handheld.lines[:2]
    assert heading == f"High scores · {rules.name}"
    assert first == f"1. Player 1 {handheld.game.card.total}"


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("yatzy", ["two pairs; only those dice count", "15 12345", "for 50 more"]),
        ("generala", ["12345 or 13456 or 23456; 5 more on the first throw"]),
        (
            "kismet",
            ["3 alike and a pair, 1 colour (5 alike will do); 20 more", "78 for 75 instead"],
        ),
    ],
)
def test_the_rule_pages_are_made_from_the_games_data(game, facts):
    text = rules_text(game)
    assert [fact for fact in facts if fact not in text] == [], text


def test_house_rules_join_the_list_and_a_bad_file_gets_a_notice(tmp_path):
    (tmp_path / "gran.toml").write_text(HOUSE)
    (tmp_path / "bad.toml").write_text("throws = 9")
    handheld = Handheld(games_dir=tmp_path).play("")
    assert ("House rules" in handheld.lines[0], "bad.toml" in handheld.text) == (True, True)
    alone(handheld.play("1 roll").choose("Gran's {0}")).play("roll roll")
    assert (handheld.game.rules.id, handheld.labels[3]) == ("gran", "Hint")
