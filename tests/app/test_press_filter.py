"""What a press means: worked examples, and the five rules over random timed presses and chords.

The property tests press pins, and judge a log of what was shown and done. They know the rules
and their times, but nothing of how the filter keeps them.
"""

import random
from dataclasses import dataclass, field, replace
from math import inf

import pytest

from firmware.app.save_gate import SaveState
from firmware.engine import Level, Player
from firmware.storage.store import Store
from firmware.ui.screens.common.base import Stay
from firmware.ui.screens.system.menu import Goodbye
from firmware.ui.settings import BRIGHTNESS
from hal.config.load import load_config
from hal.events import Button, LongPress, Press, Release
from tests.support.handheld import Handheld
from tests.support.slow import SlowHandheld

GUARD, WAKE_GUARD, LONG = 0.25, 0.4, 0.6
PERIODS = [0.1, 0.125, 0.2, 0.25, 0.5, 0.6, 1, 5]
PERIODS += [0.1 * 50 ** random.Random(seed).random() for seed in range(16)]
ROBOT = Player("Robot", True, Level.EASY)


@pytest.mark.parametrize(
    ("steps", "throws", "held"),
    [
        ("roll wait:400000 3 wait:0 roll", 1, set()),
        ("roll wait:400000 roll wait:300 1 wait:100 2", 1, {2}),
        ("roll 1 2 wait:61000 roll wait:90 roll wait:900", 1, {1, 2}),
        ("roll wait:70000 1 2 3", 1, {1, 2, 3}),
        ("roll wait:70000 key:1 wait:0 roll", 2, {1}),
        ("roll long-roll 1 wait:200 roll wait:900", 2, set()),
        ("roll long-roll wait:80 roll", 1, set()),
        ("roll wait:520 1 wait:0 roll", 2, {1}),
        ("roll key:enter wait:50 key:enter", 1, set()),
        ("roll key:enter wait:50 roll", 0, set()),
        ("roll key:? wait:50 roll", 2, {3, 4, 5}),
    ],
)
def test_examples(steps, throws, held):
    game = Handheld("yahtzee", dice="12666").play(steps).game
    assert (game.throws, game.held) == (throws, held)


def test_a_tap_just_after_the_release_of_a_very_long_roll_does_nothing():
    handheld = Handheld("yahtzee").play("roll")
    handheld.press(Button.ROLL, seconds=3)
    assert handheld.play("wait:80 roll").game.card.boxes == {}


def test_roll_held_while_the_panel_goes_dark_does_nothing_on_release():
    handheld = Handheld("yahtzee").play("")
    handheld.press(Button.ROLL, seconds=400)
    assert handheld.play("").game.throws == 0


def test_roll_that_began_before_a_late_hint_does_not_accept_it():
    handheld = SlowHandheld("yahtzee", dice="23456", background_delay=1).play("roll long-roll 3")
    handheld.play("wait:0 4 wait:800").press(Button.ROLL, seconds=0.4)
    assert (handheld.play("").bar, handheld.game.card.boxes) == ("Long Run +40", {})


@dataclass
class Touch:
    """One press of one button, and what came of it."""

    button: Button
    down: float
    up: float
    acted_at: float | None = None
    acted_on: int | None = None  # the number of the screen
    acted_long: bool = False
    # As they were when the console took the press, and its release:
    light: str = ""
    had_action: bool = False
    tumbling: bool = False
    screens: list = field(default_factory=list)
    released_in_light: bool = False


class Observed(SlowHandheld):
    """Numbers the screens, and logs when each reached the panel and what each press did."""

    def __init__(self, seed, players, dim_after=0, sleep_after=0):
        self.chance = random.Random(seed)
        self.number, self.shown_at, self.touches = 0, {}, []
        self.self_changes = []  # the numbers of the screens that a timer brought up
        self.shown_unsaved = []
        self._event, self._touching, self._on_disk = None, {}, None
        self._pictured = None
        self._paint_time = self.chance.choice([0, 0.02, 0.08])
        config = replace(load_config(None, None), dim_after=dim_after, sleep_after=sleep_after)
        game, store = self.chance.choice(["superyot", "yahtzee"]), Store.open(None)
        store.save = lambda snapshot: setattr(self, "_on_disk", snapshot.game)
        super().__init__(game, players, seed=seed, config=config, store=store, frame=0.15)
        self._note_screen()
        navigator, wait = self.console.navigator, self.device.wait
        self._apply = navigator.apply
        navigator.apply = self.console._jobs._navigate = self._on_transition
        self.device.wait = lambda deadline: self._on_event(wait(deadline))

    def touch(self, button, down, seconds):
        touch = Touch(button, down, down + seconds)
        self.touches.append(touch)
        self.device.clock.call_at(touch.down, lambda: self.device.push(button, True))
        self.device.clock.call_at(touch.up, lambda: self.device.push(button, False))

    def run_until(self, end):
        while self.device.clock.now() < end and self.console.running:
            self.console.step(end)
            self._note_screen()

    def show(self, view):
        self.device.clock.sleep(self._paint_time)  # in place of the pixels, which nobody reads
        console = getattr(self, "console", None)
        if not console or console.navigator.tumbling:
            return
        # While a state waits for the disk, the old picture may be sent again with other marks.
        if console.gate.state is not SaveState.WAITING:
            self._pictured = self.game
        if not view.status.unsaved:
            facts = [g and (g.cards, g.dice, g.throws) for g in (self._pictured, self._on_disk)]
            self.shown_unsaved += [view] * (facts[0] != facts[1])

    def _note_screen(self):
        if self.console.gate.state is not SaveState.WAITING:
            self.shown_at.setdefault(self.number, self.device.clock.now())

    def _on_event(self, event):
        self._event, navigator, panel = event, self.console.navigator, self.device.panel
        light = "dark" if panel.asleep else "bright"
        if light == "bright" and panel.brightness < BRIGHTNESS[navigator.state.settings.brightness]:
            light = "dim"
        if isinstance(event, Press):
            waiting = (t for t in self.touches if t.button == event.button and not t.light)
            touch = self._touching[event.button] = next(waiting)
            controls = (*navigator.controls.keys, navigator.controls.roll)
            touch.light, touch.tumbling = light, navigator.tumbling
            touch.had_action = controls[event.button - 1].action is not None
        if isinstance(event, Press | Release):
            self._touching[event.button].screens.append(self.number)
            self._touching[event.button].released_in_light = light == "bright"
        return event

    def _on_transition(self, transition):
        event, self._event = self._event, "handled"  # a Pop makes a second transition
        if isinstance(event, Press | Release | LongPress):
            touch = self._touching[event.button]
            assert touch.acted_at is None, "one press acted twice"
            touch.acted_long = isinstance(event, LongPress)
            touch.acted_at = touch.down + LONG if touch.acted_long else event.at
            touch.acted_on = self.number
        if not isinstance(transition, Stay):
            self.number += 1
            self.self_changes += [self.number] * (event is None)
        self._apply(transition)


def mashed(seed):
    """Two minutes of taps, double taps, long presses, chords and pauses, on an erratic disk."""
    players = random.Random(seed).choice([["Ann"], ["Ann", "Bo"], ["Ann", ROBOT]])
    handheld = Observed(seed, players, dim_after=4, sleep_after=8)
    chance, now, free_at = handheld.chance, 1.0, dict.fromkeys(Button, 0)
    delays = chance.choice([[0], [0.004, 0.05], [0.01, 0.3, 1.1], [0.01] * 8 + [2, 6.5]])
    handheld.disk.delay = lambda: chance.choice(delays) * chance.uniform(0.5, 1)
    handheld.background.delay = lambda: chance.expovariate(10)
    while now < 120:
        button = chance.choices(list(Button), [3, 2, 2, 0.5, 1, 12])[0]
        down = max(now, free_at[button])
        seconds = chance.choice([0.05, 0.05, 0.1, 0.1, 0.3, 1, 3]) * chance.uniform(0.5, 1.5)
        handheld.touch(button, down, seconds)
        free_at[button] = down + seconds + 0.015  # any sooner would be a bounce
        gap = chance.choices([0.01, 0.1, 0.3, 0.8, 6, 12], [3, 6, 8, 8, 0.7, 0.7])[0]
        now = down + gap * chance.uniform(0.5, 1.5)
    handheld.run_until(130)
    return handheld


@pytest.fixture(scope="module")
def runs():
    return [mashed(seed) for seed in range(60)]


def each_touch(runs):
    for seed, run in enumerate(runs):
        if not isinstance(run.console.navigator.screen, Goodbye):
            yield from ((seed, run, touch) for touch in run.touches if len(touch.screens) == 2)


def began_on(run, touch):
    """The screen that the panel showed when the press began."""
    return max(number for number, at in run.shown_at.items() if at < touch.down)


def is_waking(touch):
    return touch.light == "dark" or (touch.light == "dim" and touch.button is Button.ROLL)


def in_wake_guard(run, touch):
    return any(is_waking(t) and 0 <= touch.down - t.down < WAKE_GUARD for t in run.touches)


def guards(run, touch):
    """When each guard began that covers this press of ROLL, and its cause."""
    starts = [(run.shown_at[n], "by itself") for n in run.self_changes if n in run.shown_at]
    for other in run.touches:
        if other.button is Button.ROLL and other.acted_at is not None and other is not touch:
            is_long = other.up - other.down > LONG
            starts.append((other.up if is_long else other.acted_at, "double tap"))
    return [(at, cause) for at, cause in starts if 0 <= touch.down - at < GUARD]


def last_roll_action(run, before):
    times = (t.acted_at for t in run.touches if t.button is Button.ROLL and t.acted_at)
    return max((at for at in times if at < before), default=-inf)


def last_other_action(run, before):
    times = (t.acted_at for t in run.touches if t.button is not Button.ROLL and t.acted_at)
    return max((at for at in times if at < before), default=-inf)


def test_rule_1_a_press_acts_only_on_the_screen_on_which_it_began(runs):
    dropped = 0
    for seed, run, touch in each_touch(runs):
        assert touch.acted_on in (None, began_on(run, touch)), (seed, touch)
        dropped += touch.screens[touch.button is Button.ROLL] != began_on(run, touch)
    assert dropped > 200  # the runs do put the rule to the test


def test_rule_1_changes_within_a_screen_drop_no_key(runs):
    acted = 0
    for seed, run, touch in each_touch(runs):
        on_its_screen = touch.screens[0] == began_on(run, touch)
        if touch.button is not Button.ROLL and on_its_screen and not in_wake_guard(run, touch):
            assert (touch.acted_at is not None) == touch.had_action, (seed, touch)
            acted += touch.had_action
    assert acted > 500


def test_rule_2_roll_is_ignored_after_it_has_acted_and_after_a_screen_changes_by_itself(runs):
    causes = []
    for seed, run, touch in each_touch(runs):
        if touch.button is Button.ROLL and not touch.tumbling:
            for at, cause in guards(run, touch):
                if last_other_action(run, touch.down) < at - 0.1:  # less a frame's time
                    assert touch.acted_at is None, (seed, cause, touch)
                    causes.append(cause)
    assert min(causes.count("double tap"), causes.count("by itself")) > 30


def test_rule_2_roll_counts_at_once_after_another_button_and_whenever_no_guard_runs(runs):
    at_once = 0
    for seed, run, touch in each_touch(runs):
        screen = began_on(run, touch)
        undisturbed = touch.screens == [screen] * 2 and touch.released_in_light
        if touch.button is Button.ROLL and touch.had_action and undisturbed:
            other = last_other_action(run, touch.down)
            starts = [at for at, _ in guards(run, touch)]
            is_young = touch.down - run.shown_at[screen] < GUARD
            by_roll = last_roll_action(run, touch.down) > other
            late = run.shown_at[screen] - other > 0.1
            if is_young and (screen in run.self_changes or late or by_roll):
                starts.append(run.shown_at[screen])
            if all(at < other for at in starts) and not in_wake_guard(run, touch):
                assert touch.acted_at is not None, (seed, touch)
                at_once += touch.down - other < GUARD
    assert at_once > 5


@pytest.mark.parametrize(("seed", "period"), [*enumerate(PERIODS)])
def test_rule_3_any_steady_rhythm_on_roll_ends_the_game(seed, period):
    handheld = Observed(seed, ["Ann", ROBOT], dim_after=60, sleep_after=300)
    chance = handheld.chance
    slowest, seconds = chance.choice([0, 0.05, 1, 6]), min(period * chance.uniform(0.2, 0.7), 0.5)
    handheld.disk.delay = lambda: chance.uniform(0, slowest)
    for beat in range(3):
        handheld.touch(Button.ROLL, 1 + beat * period, seconds)
    for beat in range(3, 10_000):
        handheld.touches = [touch for touch in handheld.touches if not touch.light]
        handheld.touch(Button.ROLL, 1 + beat * period, seconds)
        handheld.run_until(1 + (beat - 2) * period)
        if handheld.game.finished:
            break
    assert handheld.game.finished, f"stuck at {handheld.lines}"


@pytest.mark.parametrize("light", ["dark", "dim"])
def test_rules_4_and_5_nothing_acts_that_begins_just_after_a_waking_press(runs, light):
    swallowed = 0
    for seed, run in enumerate(runs):
        for waking in (t for t in run.touches if is_waking(t) and t.light == light):
            for touch in run.touches:
                if touch.up > waking.down and touch.down < waking.down + WAKE_GUARD:
                    assert (touch.acted_at or 0) < waking.down, (seed, touch)
                    swallowed += touch is not waking
    assert swallowed > 30


def test_rule_5_keys_act_on_a_dimmed_panel(runs):
    keys = [t for _, _, t in each_touch(runs) if t.light == "dim" and t.button is not Button.ROLL]
    assert [touch for touch in keys if touch.had_action != (touch.acted_at is not None)] == []
    assert sum(touch.had_action for touch in keys) > 20


def test_nothing_is_shown_without_the_mark_that_the_disk_does_not_have(runs):
    assert [view for run in runs for view in run.shown_unsaved] == []
