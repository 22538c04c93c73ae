"""Random presses on every screen find no crash, dead end, clipped text or broken rule."""

import logging
import random

from rich.cells import cell_len

from firmware.app.navigator import Navigator
from firmware.engine import Cup, Level, Match, Player
from firmware.ui.paint.panel import paint
from firmware.ui.screens.base import Resume, Screen
from firmware.ui.text.lines import WIDTH, plain
from firmware.ui.text.sheet import HEIGHT, styled_lines
from hal.boards import BOARDS
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.games import ALL_RULES
from tests.support.handheld import Handheld
from tests.support.legibility import faults

SIZES = ("yotbox", "ssd1306", "st7789", "ili9341")
NAMES = ("WWWWWWWWWW", "Zoë", "Łukasz", "李", "Maximilian")
BUTTONS = ["1", "2", "3", "3", "3", "4", "5", "roll", "roll", "roll", "long-roll"]
KEYS = [f"key:{key}" for key in ("enter", "escape", "up", "left", "backspace", *"amzyn?é")]
OPENINGS = (
    "",
    "roll*3",
    "4 3 roll",
    "4 3*2 roll 5 roll 3*2 roll",
    "4 3*5 roll 3 roll",
    "4 2*3 roll",
    "4 3*5 roll roll",
    "4 2 roll 5",
    "4 3*2 roll",
)
PRESSES = 60


def seated(chance, count):
    names = chance.sample(NAMES, count)
    return [Player(name, chance.random() < 0.3, chance.choice(list(Level))) for name in names]


def played_on(game, chance, turns):
    cup = Cup(loaded="66666" * 65 if chance.random() < 0.3 else "", seed=chance.random())
    for _ in range(turns):
        game = game.throw(cup)
        game = game.score(max(game.card.offers(game.dice).items(), key=lambda o: o[1])[0])
    return game


def somewhere_in_a_match(handheld, chance, count):
    """Late games and long totals are too far from the title for a random walk."""
    match = Match.new(chance.choice(ALL_RULES), seated(chance, count))
    for _ in range(chance.choice([0, 5])):
        match = match.record(played_on(match.next_game(first=0), chance, 13 * count))
    turns = chance.choice([0, 6 * count, 13 * count - 1, 13 * count])
    game = played_on(match.next_game(first=0), chance, turns)
    state = handheld.console.state._replace(match=match, game=game, game_id="1", names=NAMES)
    handheld.console.navigator.apply(Resume(state))
    handheld.wait(0)


def check(handheld):
    view, panel, game = handheld.console.view, handheld.device.panel, handheld.game
    assert faults(paint(view, panel.size, panel.mono)) == [], handheld.lines
    assert [cell_len(plain(line)) for line in styled_lines(view)] == [WIDTH] * HEIGHT, (
        handheld.lines
    )
    assert view.roll, f"a dead end at {handheld.lines}"
    if game:
        assert game.throws <= (4 if game.rules.bonus_rolls else 3)
        filled = [len(card.boxes) for card in game.cards]
        assert max(filled) - min(filled) <= 1
        assert all(0 <= card.bonus_rolls <= game.rules.bonus_rolls for card in game.cards)


def walk(seed):
    chance = random.Random(seed)
    board, checked = SIZES[seed % len(SIZES)], None
    handheld = Handheld(
        seed=seed, board=board, device=MockDevice(BOARDS[board], VirtualClock(), discard=True)
    )
    if seed % 7:
        somewhere_in_a_match(handheld, chance, count=seed % 5 + 1)
    steps = OPENINGS[seed % len(OPENINGS)].split()
    steps += [chance.choice(KEYS if chance.random() < 0.15 else BUTTONS) for _ in range(PRESSES)]
    for step in steps:
        handheld.play(f"wait:0 {step} wait:{chance.choice([20, 300, 300, 600, 600, 2500])}")
        if not handheld.console.running:
            break
        if handheld.console.view is not checked:
            check(handheld)
            checked = handheld.console.view
    if handheld.game:
        assert handheld.game.origin.replay(handheld.game.moves) == handheld.game


def kinds_of(screen):
    return {kind for child in screen.__subclasses__() for kind in (child, *kinds_of(child))}


def test_random_presses_reach_every_screen_and_break_nothing(caplog, monkeypatch):
    caplog.set_level(logging.WARNING)
    seen, view = set(), Navigator.view

    def noting_the_screen(navigator, *args):
        seen.add(type(navigator.screen))
        return view(navigator, *args)

    monkeypatch.setattr(Navigator, "view", noting_the_screen)
    for seed in range(63):
        walk(seed)
        assert caplog.text == "", f"with seed {seed}"
    # The first two are base classes that cannot be shown, and the third needs a crash.
    unseen = {kind.__name__ for kind in kinds_of(Screen) - seen}
    unseen -= {"LowBattery", "PoweringOff"}  # tests/app/test_battery.py shows these
    assert unseen == {"AfterScore", "ListMenu", "ErrorScreen"}
