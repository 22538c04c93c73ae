"""A tour of nearly every text, with few whole games. Each visit yields the views that it meets."""

from dataclasses import replace

from firmware.engine import Level, Match, Player
from firmware.engine.moves import Throw
from firmware.facts.advice import Mistake
from firmware.ui.screens.common.base import Push, Resume
from firmware.ui.screens.play import coach
from firmware.ui.screens.play.dice import HumanDice
from firmware.ui.screens.play.live_turn import LiveTurn
from firmware.ui.screens.play.score_list import ScoreList
from firmware.ui.screens.system import battery
from firmware.ui.screens.system.error import ErrorScreen
from firmware.ui.screens.system.menu import Goodbye
from firmware.ui.views import Arrow, Status
from tests.pictures.scenes import TURN
from tests.pictures.stage import played_greedily
from tests.support.games import ALL_RULES
from tests.support.sample_reasons import FACTS
from tests.support.saves import house_rules

# Names without letters, so that any letter on a screen is the catalogue's.
ONE, TWO, THREE = "101101", "2022022", "303"


def after(handheld, *steps):
    for step in steps:
        yield handheld.play(step).console.view


def each_row(handheld, *steps):
    """Every row of a menu, and what these steps lead to from it."""
    for _ in handheld.console.view.body.rows:
        yield from after(handheld, *steps, "3")


def each_page(handheld):
    first = handheld.console.view
    yield first
    while Arrow.DOWN in handheld.labels and handheld.play("3").console.view != first:
        yield handheld.console.view


def pushed(handheld, screen, **changes):
    navigator = handheld.console.navigator
    navigator.apply(Push(screen, navigator.state._replace(**changes)))
    return navigator.view(0, Status())


def setting_up(stage):
    handheld = stage.handheld()
    yield from after(handheld, "", "roll")
    yield from each_row(handheld)
    yield from each_row(handheld.play("roll"))
    yield from after(handheld.move_to("Games"), "5", "4")
    yield from after(handheld.move_to("Comp 1"), *"55555")
    yield from each_row(handheld.choose("Head start"))
    yield from after(handheld, "roll", "3", "roll")
    yield from after(handheld.choose("Player 1"), "", "roll", "roll", "1", "1", "5", "roll")
    yield from after(handheld, "long-roll key:7*11", "key:enter", "roll 3", "4")
    yield from after(stage.handheld(settings={"classic": True}), "roll roll", "key:7 key:enter")
    yield from after(stage.handheld(dice="12345 54321 66666"), "roll*3", "roll", "roll", "roll")


def lessons(stage):
    for marking in (False, True):
        for keyboard in (False, True):
            handheld = stage.handheld(keyboard=keyboard, settings={"mark_to_throw": marking})
            yield from after(handheld, "2", "roll", "1", "2", "long-roll", "1", *["roll"] * 4, "3")
            yield from each_page(handheld.play("roll"))


def menus(stage):
    handheld = stage.handheld("yahtzee", [ONE, TWO]).play(f"{TURN} 4")
    yield from each_row(handheld)
    for row in ("Players", "New game", "End match", "Self-test", "Info", "Quit", "Someone leaves"):
        yield from after(handheld.choose(row), "", "3", "key:escape")
    yield from after(handheld.choose("Someone leaves"), "roll", "1 1")
    handheld.choose("Settings")
    for row in ("Buttons", "Computer", "Coach", "Sound", "Keep winners", "Classic", "Dice"):
        yield from after(handheld.move_to(row), "5", "4 4", "5")
    yield from each_row(handheld)
    yield from after(handheld.choose("Erase everything"), "", "5", "roll")
    yield from each_row(handheld.choose("People").play("roll"))
    yield from after(handheld.choose("Coach"), "", "4")
    yield from after(handheld.choose("Remove"), "", "1")
    yield from after(handheld.choose("Rename"), "3", "roll", "1 2 roll key:7 key:enter")
    handheld = stage.handheld("yahtzee", [ONE, TWO]).play(f"{TURN} 4")
    handheld.choose("New game").play("5 roll roll 4").choose("End match")
    yield from after(handheld, "5", "4 'choose:Put aside'", "4")
    screens = ErrorScreen(), Goodbye(), battery.LowBattery()
    for screen in (*screens, *(battery.PoweringOff(reason=each) for each in battery.Reason)):
        yield pushed(stage.handheld("yahtzee", ONE), screen, can_power_off=True)


def turns(stage):
    seen = set()
    for rules in ALL_RULES:
        handheld = stage.handheld(rules, [ONE, TWO], dice="33366 66666 23456", keyboard=True)
        yield from after(handheld, "", "roll", "long-roll")
        if new := [box.name for box in rules.boxes if box.name not in seen]:
            seen.update(new)
            yield from (handheld.move_to(name).console.view for name in new)
            yield from each_page(handheld.play("5"))
            yield from after(handheld, "1 roll", "roll", "long-roll roll roll")
    handheld = stage.handheld("superyot", [ONE, "Comp 1"], dice="11246" * 3 + "3")
    yield from after(handheld, "roll", "1 1 roll roll", "1", "1 2 3 4", "roll", "key:a", "1 roll")
    yield from after(handheld, "roll wait:600", *["wait:500"] * 14)
    handheld = stage.handheld("yahtzee", ONE, dice="66666 55555 44412 11223")
    yield from after(handheld, "roll key:f key:y", "roll key:e key:y", "roll", "key:f", "key:d")
    yield from after(handheld, "key:y", "roll", "long-roll")
    for game in ("generala", "superyot"):
        handheld = stage.handheld(game, ONE, settings={"real_dice": True})
        yield from after(handheld, "roll", "1", "2 3 4 5", "roll")


def rules_pages(stage):
    handheld = stage.handheld().play("4").choose("Rules")
    for _ in ALL_RULES:
        yield from each_page(handheld.play("roll"))
        handheld.play("1 3")


def advice(stage):
    """Each reason after the longest verdicts, on both screens of a turn."""
    handheld = stage.handheld("yahtzee", ONE, dice="23446").play("roll")
    game, turn = handheld.game, LiveTurn()
    hold, score = game.hold(1, 2, 3).moves[-1], game.score("short-run").moves[-1]
    for number, (why, *_english) in enumerate(FACTS):
        better, made = (score, hold) if number % 2 else (hold, score)
        mistake = Mistake(1, 1, game.dice, made, better, 12.5, 0, why)
        said = coach.Watch()._told(game, mistake, marking=number % 4 == 2)
        note = said.withheld or said.said
        yield pushed(handheld, HumanDice(turn, hint=note))
        yield pushed(handheld, ScoreList(turn, notice=note))
    yield from after(stage.handheld("yahtzee", ONE, dice="23446").play("roll"), "1 key:?", "key:?")


def endings(stage):
    short = house_rules("404")
    short = replace(short, boxes=tuple(map(ALL_RULES[3].box, ("sixes", "pair", "chance"))))
    for players, dice in (([ONE], ""), ([ONE, TWO], "12345" * 6), ([ONE, TWO, THREE], "")):
        handheld = stage.handheld(short, players, dice=dice).play(TURN * 3 * len(players))
        yield from after(handheld, "", "roll", "1", "1 roll", TURN * 3 * len(players))
        yield from each_page(handheld.play("3"))
        yield from after(handheld, "2 4", "1 1 roll 4 'choose:End match'", "5", "wait:5000")
    yield from each_row(handheld.play("4").choose("Scores"))
    for row in ("This match", "High scores", "Averages", "Dice counts"):
        yield from each_page(handheld.choose(row))
        handheld.play("1")
    yield from after(handheld.choose("Past games"), "", "4", "1 roll", "1 1")
    yield from each_page(handheld.choose("People").play("roll"))
    yield from after(handheld.play("1 1").choose("Practice"), "", "roll", "roll", "roll")
    for computer in (True, False):
        yield _won_by_a_stand_in(stage.handheld(), short, computer)


def _won_by_a_stand_in(handheld, rules, still_playing):
    match = Match.new(rules, [Player(ONE, head_start=150), Player(TWO, True, Level.EASY)])
    game = match.next_game().switch(0, computer=True).play(Throw((6,) * 5)).score("sixes")
    game = played_greedily(game.switch(0, computer=still_playing), handheld.deps.cup)
    navigator = handheld.console.navigator
    navigator.apply(Resume(navigator.state._replace(match=match, game=game, game_id="1")))
    return handheld.play("").console.view


VISITS = setting_up, lessons, menus, turns, rules_pages, advice, endings


def views(stage, visits=VISITS):
    """Each view once. A painter has words of its own, so paint each before asking for the next."""
    seen = set()
    for visit in visits:
        for view in visit(stage):
            if view not in seen:
                seen.add(view)
                yield view._replace(confetti=None)
