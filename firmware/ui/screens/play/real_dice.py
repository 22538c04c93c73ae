"""Real dice, thrown on the table: entering their faces, and asking what the box cannot see.

A turn's first entry is `Enter(faces, throws=1)`. It may really follow any number of throws, so
the player is asked where that changes the points. Whoever goes on to enter each throw is not.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from firmware.engine import Box, Game
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.engine.moves import Enter, Throw
from firmware.ui.locale import _, pgettext
from firmware.ui.screens.common import boxes, parts
from firmware.ui.screens.common.base import (
    BLANK,
    Action,
    Control,
    Controls,
    Pop,
    Replace,
    Resume,
    Screen,
    Stay,
    Transition,
)
from firmware.ui.screens.common.question import answer_keys
from firmware.ui.screens.play import coach, tips
from firmware.ui.screens.play.keys import open_menu
from firmware.ui.screens.play.score_list import ScoreList
from firmware.ui.screens.play.turn import Turn
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, MessageView, TextVariants
from firmware.ui.words.names import shown


class EnterDice(Screen):
    """Each of the six buttons is a face. The game changes only when the last die is in."""

    turn: Turn
    game: Game  # as it was when this screen came up
    held: frozenset[int] = frozenset()  # the dice that were not thrown
    faces: Dice = ()  # so far, in `_order`
    replaces: int | None = None  # for a correction, the number of the throw

    def body(self, state: State, age: float) -> DiceView:
        game, dice = self.game, self._dice(self.faces)
        known = parts.dice(game.rules, tuple(face or 1 for face in dice), self.held)
        laid = tuple(die if face else Die(0) for die, face in zip(known, dice, strict=True))
        view = parts.dice_view(state, game, laid, landed=False)
        # A first entry is no numbered throw: it may be the turn's last.
        throw = self.replaces or game.throws + 1
        view = view._replace(header=view.header._replace(throw=throw if throw > 1 else 0))
        tip = tips.take_back(state) if self._can_take_back else tips.leave_entry(state)
        return view._replace(banner=self._prompt(), tip=tip, lettered=False)

    def controls(self, state: State) -> Controls:
        *keys, six = (Control(str(face), partial(self._add, state, face)) for face in FACES)
        back = self._take_back
        keyboard = {"6": six.action, "backspace": back, "z": back, "escape": open_menu}
        return Controls(tuple(keys), six, back, keyboard | {"enter": None}, roll_repeats=True)

    def on_return(self, state: State) -> Transition:
        is_wanted = state.game == self.game and (self.replaces or state.settings.real_dice)
        return Stay(self) if is_wanted else Resume()

    @property
    def _order(self) -> list[int]:
        """The held dice come first, so that a correction reaches them last."""
        return sorted(POSITIONS, key=lambda position: position not in self.held)

    @property
    def _can_take_back(self) -> bool:
        return len(self.faces) > (0 if self.replaces else len(self.held))

    def _dice(self, faces: Dice) -> Dice:
        """From left to right, with 0 for a die that is still to come."""
        known = dict(zip(self._order, faces, strict=False))
        return tuple(known.get(position, 0) for position in POSITIONS)

    def _prompt(self) -> TextVariants:
        # Translators: type in the faces of the real dice.
        brief = _("Enter your dice"), _("Your dice?")
        if len(set(self.game.rules.face_colours)) > 1 and not self.faces:
            # Translators: each of the five dice has colours of its own, so their order matters.
            return _("In order: colours count"), _("Dice in order")
        return _("{name}, enter your dice", name=shown(self.game.player.name)), *brief

    def _add(self, state: State, face: int) -> Transition:
        faces = (*self.faces, face)
        if len(faces) < len(POSITIONS):
            return Stay(replace(self, faces=faces))
        game, settings = self.game, state.turn_settings
        if settings.coach and game.throws:
            game = coach.mark_hinted(game)
        if self.replaces or not game.throws:
            game = game.enter(self._dice(faces), throws=self.replaces or 1)
        else:
            game = game.enter(faces[len(self.held) :])
        held = frozenset(POSITIONS) if settings.mark_to_throw else self.held
        game = game if game.held == held else game.hold(held)
        return Replace(ScoreList.after_entry(self.turn), state.with_game(game))

    def _take_back(self) -> Transition:
        """With no face left to take, go back to where the entry began."""
        if self._can_take_back:
            return Stay(replace(self, faces=self.faces[:-1]))
        is_next_throw = self.game.throws and not self.replaces
        return Replace(self.turn.dice_screen()) if is_next_throw else Resume()


def next_throw(turn: Turn, game: Game) -> EnterDice:
    return EnterDice(turn, game, game.held, _faces_at(game, sorted(game.held)))


def correction(turn: Turn, game: Game) -> EnterDice:
    """The last entry again, without its last face."""
    before = game.origin.replay(game.moves[: _last_throw(game)])
    is_followed = _is_followed(game)
    held = before.held if is_followed else frozenset()
    faces = _faces_at(game, [*sorted(held), *(p for p in POSITIONS if p not in held)])
    return EnterDice(turn, game, held, faces[:-1], replaces=game.throws if is_followed else 1)


def are_entered(game: Game) -> bool:
    """Whether the dice on the table are real ones, whatever the setting is now."""
    return bool(game.throws) and isinstance(game.moves[_last_throw(game)], Enter)


def as_usual(game: Game) -> Game:
    """The dice as they score unless the player says that they fell on the first throw."""
    return game if _is_followed(game) else _after(game, max(game.throws, game.rules.throws))


def _is_followed(game: Game) -> bool:
    """Whether the box has followed this turn throw by throw."""
    move = game.moves[_last_throw(game)]
    return not isinstance(move, Enter) or move.throws is None


def _last_throw(game: Game) -> int:
    """Its place among the moves. An entry with a later count only amends one."""
    return next(
        place
        for place, move in reversed(list(enumerate(game.moves)))
        if isinstance(move, Throw) or (isinstance(move, Enter) and move.throws in (None, 1))
    )


def _faces_at(game: Game, positions: list[int]) -> Dice:
    return tuple(game.dice[position - 1] for position in positions)


class HowThrown(Screen):
    """A question before a score. ROLL gives the usual answer, No."""

    title: TextVariants
    text: str
    roll_label: TextVariants
    no: Action
    yes: Action

    def body(self, state: State, age: float) -> MessageView:
        return MessageView(self.title, self.text)

    def controls(self, state: State) -> Controls:
        no, yes = Control(pgettext("key", "No"), self.no), Control(pgettext("key", "Yes"), self.yes)
        keyboard = answer_keys(self.yes, self.no, boxes.box_letters(state.current_game.rules))
        keys = Control(pgettext("key", "Back"), Pop), BLANK, no, BLANK, yes
        return Controls(keys, Control(self.roll_label, self.no), keyboard=keyboard)


def question(game: Game, box: Box, score: Callable[[Game], Transition]) -> HowThrown | None:
    """What must be asked before these dice are scored in the box, if anything."""
    if _is_followed(game):
        return None
    first, later = (game.card.choices(game.dice, is_first)[box] for is_first in (True, False))
    if first == later or game.rules.throws == 1:
        return _bonus_question(game, box, score)

    def no() -> Transition:
        thrown_out = _after(game, game.rules.throws)
        asked = _bonus_question(thrown_out, box, score)
        return Replace(asked) if asked else score(thrown_out)

    title = _("First throw?"), _("1st throw?")
    text = _("On a first throw, this pays {points}.", points=first)
    label = _("No, score {points}", points=later)
    return HowThrown(title, text, label, no, lambda: score(_after(game, 1)))


def _bonus_question(game: Game, box: Box, score: Callable[[Game], Transition]) -> HowThrown | None:
    free = game.rules.throws
    without = _after(game, min(game.throws, free))  # Undo leaves an earlier Yes in the game
    if not without.card.bonus_rolls:
        return None
    text = _("Did you buy an extra throw for {cost}?", cost=game.rules.bonus_roll_points)
    label = tuple(_("No: {choice}", choice=each) for each in boxes.choice_label(without, box))
    bought = _after(game, free + 1)
    return HowThrown(_("Bonus roll?"), text, label, partial(score, without), partial(score, bought))


def _after(game: Game, throws: int) -> Game:
    """The same dice, as they lie after so many throws."""
    if throws == game.throws:
        return game
    return game.enter(game.dice, throws).hold(game.held)
