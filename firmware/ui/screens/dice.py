"""The dice on the table, for a person and for the computer, and their tumble."""

from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

from firmware.engine.advice import Advice
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.ui.requests import Think
from firmware.ui.screens import advice, parts
from firmware.ui.screens.base import CHEER, Action, Control, Controls, Next, Place, Screen
from firmware.ui.screens.scores import ScoreList, Seated, box_key
from firmware.ui.state import PACES, State
from firmware.ui.views import DiceView, Die, Row, TextVariants

TUMBLE = 0.5
LAST_LOOK = 0.4  # at the dice after the last throw, before the score list covers them
PONDER, NEXT_DIE, SHOW_HOLD, SHOW_SCORE = 0.7, 0.18, 0.7, 1.4  # the computer's pauses
SCORE_NOW = ("Long ROLL: score or hint", "Long ROLL: score")
HURRIED = 0.15  # the share of them that is left when it is hurried


def throw(state: State, hurried: bool = False) -> "Tumble":
    assert state.game is not None
    before, check = advice.watched(state, Hold(state.game.held))
    game, thrown = before.throw(state.cup), before.loose
    landing: OnTable
    if game.player.computer:
        landing = ComputerDice(state.with_game(game), fresh=True, hurried=hurried)
    else:
        if state.settings.mark_to_throw:
            game = game.hold(*POSITIONS)  # nothing is marked
        kind = HumanDice if game.has_free_throw else LastLook
        landing = kind(state.with_game(game), fresh=True, check=check)
    return Tumble(landing.state, landing, thrown)


@dataclass(frozen=True)
class OnTable(Seated):
    fresh: bool = False  # the dice have only just landed

    @property
    def cheering(self) -> bool:
        return self.fresh and parts.feat(self.game.card, self.game.dice) is not None

    @property
    def computer_plays(self) -> bool:
        return self.game.player.computer

    @property
    def marking(self) -> bool:
        return self.state.settings.mark_to_throw and not self.game.player.computer

    def body(self, age: float) -> DiceView:
        header = parts.header(self.game)
        return DiceView(header, self.dice(), self.offers(), self.banner(), self.tip())

    def banner(self) -> TextVariants:
        feat = parts.feat(self.game.card, self.game.dice)
        return tuple(f"{name.upper()}!" for name in parts.box_name(feat)) if feat else ""

    def dice(self) -> tuple[Die, ...]:
        game = self.game
        if self.marking:
            return parts.dice(game.rules, game.dice, marked=game.loose)
        return parts.dice(game.rules, game.dice, held=game.held)

    def offers(self) -> tuple[Row, ...]:
        return parts.offers(self.game.card, self.game.dice)

    def tip(self) -> TextVariants:
        return ""


@dataclass(frozen=True)
class HumanDice(advice.Coached, OnTable):
    """Shown after the third throw, it means that a bonus roll is selected but not yet spent."""

    hint: Advice | None = None

    def banner(self) -> TextVariants:
        if self.hint:
            return ""
        return super().banner() if self.game.has_free_throw else ("Bonus roll?", "Bonus?")

    def offers(self) -> tuple[Row, ...]:
        return advice.hint_rows(self.game, self.hint) if self.hint else super().offers()

    def tip(self) -> TextVariants:
        if self.slip:
            return self.slip
        if not self.state.room.long_presses:
            return "Enter to score now" if self.game.has_free_throw else "Enter to cancel"
        return SCORE_NOW if self.game.has_free_throw else "Long ROLL to cancel"

    def controls(self) -> Controls:
        keyboard: dict[str, Action | None] = {
            "enter": self._score_list,
            "z": None if self.game.has_free_throw else self._score_list,
            "?": lambda: ScoreList(self.state).take_hint(),
            "escape": self.opens(Place.MENU),
        }
        return Controls(tuple(map(self._key, POSITIONS)), self._roll(), self._score_list, keyboard)

    def on_key(self, key: str) -> Action | None:
        return box_key(self, key) or super().on_key(key)

    def _key(self, position: int) -> Control:
        held, toggle = position in self.game.held, partial(self._toggle, position)
        if self.marking:
            return Control("mark" if held else "TOSS", toggle, lit=not held)
        return Control("HELD" if held else "hold", toggle, lit=held)

    def _roll(self) -> Control:
        count = len(self.game.loose)
        if not count:
            return Control("Choose a score", self._score_list)
        label: TextVariants = f"Throw {count} {'die' if count == 1 else 'dice'}"
        if not self.game.has_free_throw:
            price = self.game.rules.bonus_roll_points
            label = f"Bonus roll, costs {price}", f"Bonus: costs {price}"
        return Control(label, partial(throw, self.state))

    def _toggle(self, position: int) -> Next:
        game = self.game.hold(*self.game.held ^ {position})
        return HumanDice(self.state.with_game(game))

    def _score_list(self) -> Next:
        return ScoreList(self.state)


@dataclass(frozen=True)
class LastLook(HumanDice):
    @property
    def duration(self) -> float | None:
        return None if self.check else CHEER if self.cheering else LAST_LOOK

    def after(self) -> Next:
        return ScoreList(self.state, notice=self.slip)

    def banner(self) -> TextVariants:
        return OnTable.banner(self)

    def tip(self) -> TextVariants:
        return ""

    def controls(self) -> Controls:
        return _waiting(super().controls(), Control("Choose a score", self.after))


@dataclass(frozen=True)
class ComputerDice(OnTable):
    """The computer thinks, picks its dice one by one, and then throws or scores."""

    hurried: bool = False
    plan: Hold | Score | None = None
    shown: bool = False  # it has begun to show its plan

    @property
    def ask(self) -> Think | None:
        return None if self.plan else Think(self.game)

    def receive(self, answer: Hold | Score) -> Next:
        return replace(self, plan=answer)

    @property
    def duration(self) -> float | None:
        if self.plan is None:
            return None
        pace = HURRIED if self.hurried else PACES[self.state.settings.pace]
        if not self.shown:
            return CHEER if self.cheering and not self.hurried else PONDER * pace
        if isinstance(self.plan, Score):
            return SHOW_SCORE * pace
        return (SHOW_HOLD if self.plan.positions == self.game.held else NEXT_DIE) * pace

    def after(self) -> Next:
        assert self.plan is not None
        game = self.game
        if isinstance(self.plan, Hold) and (wrong := self.plan.positions ^ game.held):
            game = game.hold(*game.held ^ {min(wrong)})
        elif self.shown and isinstance(self.plan, Hold):
            return throw(self.state, self.hurried)
        elif self.shown:
            return self.go(Place.GAME, self.state.with_game(game.play(self.plan)))
        else:
            game = game.hold(*game.held)  # showing its choice counts as playing for the seat
        return replace(self, state=self.state.with_game(game), fresh=False, shown=True)

    def offers(self) -> tuple[Row, ...]:
        if not (self.shown and isinstance(self.plan, Score)):
            return super().offers()
        box = self.game.rules.box(self.plan.box)
        points = self.game.card.choices(self.game.dice)[box]
        return (Row(parts.box_name(box), f"+{points}", selected=True),)

    def tip(self) -> TextVariants:
        if self.plan is None or not self.shown:
            return "Thinking…"
        if isinstance(self.plan, Score):
            return f"Takes {self.game.rules.box(self.plan.box).name}"
        if not self.game.has_free_throw:
            return "Buys a bonus roll"
        kept = " ".join(str(self.game.dice[p - 1]) for p in sorted(self.plan.positions))
        return f"Holds {kept}" if kept else "Throws them all again"

    def controls(self) -> Controls:
        return self.between_turns(Control("Hurry", lambda: replace(self, hurried=True)))


@dataclass(frozen=True)
class Tumble(Screen):
    landing: OnTable
    thrown: tuple[int, ...]

    tumbling: ClassVar[bool] = True

    @property
    def computer_plays(self) -> bool:
        return self.landing.computer_plays

    @property
    def duration(self) -> float:
        hurried = isinstance(self.landing, ComputerDice) and self.landing.hurried
        return TUMBLE / 2 if hurried else TUMBLE

    @property
    def motion(self) -> float:
        return self.duration

    def after(self) -> Next:
        return self.landing

    def body(self, age: float) -> DiceView:
        game = self.game
        flying = parts.tumbling_dice(game.rules, min(age / self.duration, 1), len(game.moves))
        dice = tuple(
            in_air if position in self.thrown else still
            for position, in_air, still in zip(POSITIONS, flying, self.landing.dice(), strict=True)
        )
        return DiceView(parts.header(game), dice)

    def controls(self) -> Controls:
        if isinstance(self.landing, ComputerDice):
            return self.landing.controls()
        return _waiting(self.landing.controls(), Control("Throwing…", self.after))


def _waiting(controls: Controls, roll: Control) -> Controls:
    """The same labels, but only ROLL and Esc act: nobody should hold a die unseen."""
    keys = tuple(replace(key, action=None) for key in controls.keys)
    return Controls(keys, roll, keyboard={"escape": controls.keyboard["escape"]})
