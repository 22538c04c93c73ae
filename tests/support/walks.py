"""Random presses on every screen, looking for a crash, dead end, clipped text or broken rule."""

import random

from rich.cells import cell_len

from firmware.engine import Cup, Level, Match, Player
from firmware.ui.paint.panel import paint
from firmware.ui.screens.common.base import Resume
from firmware.ui.state import AsideMatch
from firmware.ui.text.lines import WIDTH, plain
from firmware.ui.text.sheet import HEIGHT, styled_lines
from hal.boards import BOARDS
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.clicks import targets
from tests.support.games import ALL_RULES
from tests.support.handheld import Handheld
from tests.support.legibility import faults
from tests.support.saves import house_rules

SIZES = ("yotbox", "ssd1306", "st7789", "ili9341")
SWITCHES = ("large_print", "keep_winners", "classic", "mark_to_throw", "coach", "real_dice")
NAMES = ("WWWWWWWWWW", "Zoë", "Łukasz", "李", "Maximilian")
BUTTONS = ["1", "2", "3", "3", "3", "4", "5", "roll", "roll", "roll", "long-roll"]
KEYS = [f"key:{key}" for key in ("enter", "escape", "up", "left", "backspace", *"amzyn?é")]
# Many screens lie behind too many right presses for a random walk. So each folder of screens has
# its own walks, which begin with these steps, or by choosing these rows from the main menu.
PLAY_OPENINGS = ("", "roll*3", "")
ROUTES = {
    "setup": (
        "choose:Players",
        "'choose:New game' 5 roll",
        "'choose:New game' 5 roll 3*2 roll",
        "'choose:New game' 5 roll 3*2 roll roll",
        "'choose:Put aside'",
        "1 1",  # Join, on the match table
        "1 2 roll",  # Leave
        "choose:Players 'choose:Head start' roll",
        "choose:Settings choose:Classic 1 'choose:New game' 5 'choose:Super Yot'",
    ),
    "scores": (
        "choose:Scores 'choose:Past games' roll choose:Card",
        "choose:Scores 'choose:Past games' roll 3 roll",
        "choose:Scores choose:People roll roll",
        "choose:Scores choose:Practice roll",
        "choose:Scores 'choose:High scores'",
        "choose:Scores roll",
        "choose:Scores 'choose:Past games' 4 5",
        "choose:Review",
    ),
    "system": (
        "choose:Settings",
        "choose:Settings choose:People roll",
        "choose:Settings choose:People roll choose:Rename roll",
        "choose:Settings choose:People roll choose:Remove 5",
        "choose:Settings 'choose:Erase everything' 5",
        "choose:Self-test",
        "choose:Quit 5",
        "'choose:End match' 5 4 choose:Rules",
        "'choose:How to play' roll",
    ),
}
PRESSES = 50


def seated(chance, count):
    names = chance.sample(NAMES, count)
    return [
        Player(name, chance.random() < 0.3, chance.choice(list(Level)), chance.choice([0, 0, 150]))
        for name in names
    ]


def played_on(game, chance, turns):
    cup = Cup(loaded="66666" * turns if chance.random() < 0.3 else "", seed=chance.random())
    for _ in range(turns):
        game = game.throw(cup)
        game = game.score(max(game.card.offers(game.dice).items(), key=lambda o: o[1])[0])
    return game


def somewhere_in_a_match(handheld, chance, count):
    """Late games and long totals are too far from the title for a random walk."""
    match = Match.new(chance.choice(ALL_RULES), seated(chance, count))
    last = len(match.rules.boxes) * count
    for number in range(chance.choice([0, 5])):
        match = match.record(played_on(match.next_game(first=0), chance, last))
        if chance.random() < 0.3:
            match = match.with_players((*match.players[1:], f"Guest {number}"))
    turns = chance.choice([0, last // 2, last - 1, last])
    resume(handheld, match, played_on(match.next_game(first=0), chance, turns))


def resume(handheld, match, game, **others):
    state = handheld.console.state._replace(match=match, game=game, game_id="1", names=NAMES)
    handheld.console.navigator.apply(Resume(state._replace(**others)))
    handheld.wait(0)


def check(handheld):
    view, panel, game = handheld.console.view, handheld.device.panel, handheld.game
    assert faults(paint(view, panel.size, panel.mono)) == [], handheld.lines
    assert [cell_len(plain(line)) for line in styled_lines(view)] == [WIDTH] * HEIGHT, (
        handheld.lines
    )
    assert view.roll, f"a dead end at {handheld.lines}"
    if game:
        assert game.throws <= game.rules.throws + bool(game.rules.bonus_rolls)
        filled = [len(game.cards[seat].boxes) for seat in game.playing]
        assert max(filled) - min(filled) <= 1
        assert all(0 <= card.bonus_rolls <= game.rules.bonus_rolls for card in game.cards)


def new_handheld(seed, chance, **fixed):
    board = SIZES[seed % len(SIZES)]
    settings = {name: chance.random() < 0.4 for name in SWITCHES} | fixed
    device = MockDevice(BOARDS[board], VirtualClock(), discard=True)
    return Handheld(seed=seed, board=board, device=device, settings=settings)


def random_step(handheld, chance):
    kind = chance.random()
    if kind < 0.15 and (clicks := targets(handheld)):
        return chance.choice(clicks)[0]
    return chance.choice(KEYS if kind < 0.3 else BUTTONS)


def walk(handheld, chance, opening=""):
    checked = None
    for step in [*opening.split(), *[None] * PRESSES]:
        step = step or random_step(handheld, chance)
        handheld.play(f"wait:0 {step} wait:{chance.choice([20, 300, 300, 600, 600, 2500])}")
        if not handheld.console.running:
            break
        if handheld.console.view is not checked:
            check(handheld)
            checked = handheld.console.view
    if handheld.game:
        assert handheld.game.origin.replay(handheld.game.moves) == handheld.game


def walk_from_a_match(seed, **settings):
    chance = random.Random(seed)
    handheld = new_handheld(seed, chance, **settings)
    if seed % 7:
        somewhere_in_a_match(handheld, chance, count=seed % 5 + 1)
    elif seed % 3 == 2:
        handheld.play("2")  # Learn, on the title
    walk(handheld, chance, PLAY_OPENINGS[seed % len(PLAY_OPENINGS)])


def walk_from_the_menu(seed, routes, **settings):
    chance = random.Random(seed)
    handheld = new_handheld(
        seed, chance, classic=False, **settings
    )  # which would change the routes
    match = Match.new(ALL_RULES[seed % len(ALL_RULES)], chance.sample(NAMES, 2))
    game = played_on(match.next_game(first=0), chance, 2 * len(match.rules.boxes))
    if "choose:People" in routes[seed % len(routes)]:  # their progress is for each game
        other = Match.new(house_rules(), match.players)
        resume(handheld, other, played_on(other.next_game(), chance, 6), game_id="0")
    aside = AsideMatch(match, played_on(match.next_game(first=0), chance, 3), "2")
    resume(handheld, match, game, put_aside=(aside,))
    handheld.play("roll wait:5000 4")  # the coach studies a game once it is in the match table
    walk(handheld.play(routes[seed % len(routes)]), chance)


def walk_in(folder, seed, **settings):
    if folder in ROUTES:
        walk_from_the_menu(seed, ROUTES[folder], **settings)
    else:
        walk_from_a_match(seed, **settings)
