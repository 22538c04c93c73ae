"""A person's turn: the dice, and the score list. Both report the move to their `Turn`."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Protocol

from firmware.engine import Box, Game
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold
from firmware.facts.advice import Advice, Mistake
from firmware.ui.locale import _, ngettext, pgettext
from firmware.ui.requests import BestMove
from firmware.ui.screens.common import boxes, parts
from firmware.ui.screens.common.base import (
    BLANK,
    Action,
    Animation,
    Control,
    Controls,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Timer,
    Transition,
    cheer_if,
    up_and_down,
)
from firmware.ui.screens.play import coach
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, Row, ScoresView, TextVariants, Tone
from firmware.ui.words.reasons import wordings

LAST_LOOK = 0.4  # seconds for which the last throw is shown, before the score list opens


class Turn(Protocol):
    """Which game the screens show, and what comes of a move: see `LiveTurn` and `Puzzle`."""

    gives_hints: ClassVar[bool]

    def game(self, state: State) -> Game: ...
    def with_game(self, state: State, game: Game) -> tuple["Turn", State]: ...  # a hold or a hint
    def with_prompt(self, state: State, view: DiceView) -> DiceView: ...
    def on_throw(self, state: State) -> Transition: ...
    def on_score(self, state: State, box: Box, by_letter: bool = False) -> Transition: ...
    def on_card(self) -> Transition: ...
    def on_escape(self) -> Transition: ...


def is_marking(state: State, game: Game) -> bool:
    """Whether this game's player marks the dice to throw, rather than holding those to keep."""
    return state.with_game(game).turn_settings.mark_to_throw


class HumanDice(Screen):
    """With no free throw left, this is the `last_look`, or else it offers a bonus roll."""

    turn: Turn
    just_landed: bool = False
    last_look: bool = False
    remark: TextVariants | None = ""  # the coach's, on the throw; None until it has come
    hint: Advice | None = None

    def body(self, state: State, age: float) -> DiceView:
        game = self.turn.game(state)
        offers, banner = boxes.offers(game), boxes.feat_banner(game)
        if self.hint:
            offers, banner = coach.hint_rows(game, self.hint, is_marking(state, game)), ""
        elif not (game.has_free_throw or self.last_look):
            banner = _("Bonus roll?"), pgettext("bonus roll", "Bonus?")
        coaching = wordings(self.hint.why) if self.hint else self.remark
        tip = "" if self.last_look else coaching or _tip(state, game)
        coached = bool(tip and coaching)
        view = DiceView(parts.header(game), self.dice(state), offers, banner, tip, coached)
        return self.turn.with_prompt(state, view)

    def dice(self, state: State) -> tuple[Die, ...]:
        game = self.turn.game(state)
        if is_marking(state, game):
            return parts.dice(game.rules, game.dice, marked=game.loose)
        return parts.dice(game.rules, game.dice, held=game.held)

    def controls(self, state: State) -> Controls:
        turn, game = self.turn, self.turn.game(state)
        if self.last_look:
            roll = Control(_("Choose a score"), self._open_list)
            return Controls(self.idle_keys(state), roll, keyboard={"escape": turn.on_escape})
        roll = self._roll(state)
        keyboard: dict[str, Action | None] = {
            "enter": roll.action if is_marking(state, game) else self._open_list,
            "z": None if game.has_free_throw else self._open_list,
            "?": (lambda: Replace(ScoreList(turn, wants_hint=True))) if turn.gives_hints else None,
            "escape": turn.on_escape,
        }
        return Controls(
            self._hold_keys(state),
            roll,
            long_roll=self._open_list,
            keyboard=keyboard,
            on_key=partial(_on_letter, turn, state, Replace),
            on_click=lambda row: partial(Replace, ScoreList(turn, _clicked_box(game, row))),
        )

    def idle_keys(self, state: State) -> tuple[Control, ...]:
        """The labels without their actions, so that nobody holds a die unseen."""
        return tuple(key._replace(action=None) for key in self._hold_keys(state))

    def animation(self, state: State) -> Animation:
        return cheer_if(self.just_landed and boxes.feat_banner(self.turn.game(state)))

    def timer(self, state: State) -> Timer | None:
        if not self.last_look or self.remark is None:
            return None
        return Timer(self.animation(state).seconds or LAST_LOOK, self._open_list)

    def query(self, state: State) -> Query[Mistake | None] | None:
        if self.remark is not None:
            return None
        return coach.remark_query(state, lambda text: replace(self, remark=text))

    def on_return(self, state: State) -> Transition:
        handed_over = self.turn.game(state).player.computer
        return Resume() if handed_over else Stay(replace(self, just_landed=False))

    def _hold_keys(self, state: State) -> tuple[Control, ...]:
        game = self.turn.game(state)
        # Translators: the labels under a die, when it is not chosen and when it is.
        off, on, lit = _("hold"), _("HELD"), game.held
        if is_marking(state, game):
            off, on, lit = _("mark"), _("TOSS"), frozenset(game.loose)
        return tuple(
            Control(on if p in lit else off, partial(self._toggle, state, p), lit=p in lit)
            for p in POSITIONS
        )

    def _toggle(self, state: State, position: int) -> Transition:
        game = self.turn.game(state)
        turn, state = self.turn.with_game(state, game.play(Hold(game.held ^ {position})))
        return Stay(HumanDice(turn), state)

    def _roll(self, state: State) -> Control:
        game = self.turn.game(state)
        if not game.loose:
            return Control(_("Choose a score"), self._open_list)
        label: TextVariants = ngettext("Throw {count} die", "Throw {count} dice", len(game.loose))
        if not game.has_free_throw:
            cost = game.rules.bonus_roll_points
            label = _("Bonus roll, costs {cost}", cost=cost), _("Bonus: costs {cost}", cost=cost)
        return Control(label, partial(self.turn.on_throw, state))

    def _open_list(self) -> Transition:
        """The last look does not show the coach's remark, so the list does."""
        remark = self.remark if self.last_look else None
        return Replace(ScoreList(self.turn, notice=remark or ""))


def _tip(state: State, game: Game) -> TextVariants:
    if not game.has_free_throw:
        return _("Long ROLL to cancel") if state.has_long_press else _("Z to cancel")
    if state.has_long_press:
        return _("Long ROLL: score or hint"), _("Long ROLL: score")
    enter_throws = game.loose and is_marking(state, game)
    return _("Enter throws the marked dice") if enter_throws else _("Enter to score now")


class ScoreList(Screen):
    turn: Turn
    cursor: Box | None = None  # None starts it on the likeliest box
    notice: TextVariants = ""
    tone: Tone = Tone.WARNING
    wants_hint: bool = False
    anchor: Box | None = None  # keeps the list still under a mouse

    def body(self, state: State, age: float) -> ScoresView:
        game = self.turn.game(state)
        upper, lower = boxes.score_rows(game, self._selected(game), self.anchor)
        dice = parts.dice(game.rules, game.dice)
        return ScoresView(
            parts.header(game), dice, upper, lower, self.notice, self.tone, state.has_keyboard
        )

    def controls(self, state: State) -> Controls:
        turn, game = self.turn, self.turn.game(state)
        box, to_dice = self._selected(game), BLANK
        if game.has_free_throw or game.has_bonus_roll:
            label = _("Back") if game.has_free_throw else pgettext("bonus roll", "Bonus")
            to_dice = Control(label, lambda: Replace(HumanDice(turn)))
        arrows = up_and_down(lambda step: self._move_to(parts.cycle(list(game.choices), box, step)))
        hint = (lambda: Stay(replace(self, wants_hint=True))) if turn.gives_hints else None
        fourth = Control(_("Hint"), hint) if hint else Control(_("Stop"), turn.on_escape)
        keyboard = {"z": to_dice.action, "?": hint, "escape": turn.on_escape}
        keyboard["left"] = keyboard["right"] = lambda: self._move_to(_across_from(game, box))
        return Controls(
            (to_dice, *arrows, fourth, Control(_("Card"), turn.on_card)),
            Control(boxes.choice_label(game, box), partial(turn.on_score, state, box)),
            long_roll=lambda: Stay(self),  # a long press opens this list, so here it must not score
            keyboard=keyboard,
            on_key=partial(_on_letter, turn, state, Stay),
            on_click=partial(self._on_click, state),
        )

    def query(self, state: State) -> Query[Advice] | None:
        if not self.wants_hint:
            return None
        return Query(BestMove(self.turn.game(state)), partial(self._show_hint, state))

    def on_return(self, state: State) -> Transition:
        return Resume() if self.turn.game(state).player.computer else Stay(self)

    def _selected(self, game: Game) -> Box:
        return self.cursor or boxes.likeliest_first(game.choices)[0]

    def _move_to(self, box: Box) -> Transition:
        return Stay(ScoreList(self.turn, box))

    def _on_click(self, state: State, row: Row) -> Action | None:
        """A click picks a box, and a second one takes it, even if the list opened on that box."""
        game = self.turn.game(state)
        box = _clicked_box(game, row)
        if box is None:
            return None
        if box == self.cursor:
            return partial(self.turn.on_score, state, box)
        return partial(Stay, ScoreList(self.turn, box, anchor=self.anchor or self._selected(game)))

    def _show_hint(self, state: State, hint: Advice) -> Transition:
        """Set the cursor or the holds, for ROLL to accept.

        It is a new screen, because a ROLL that began before the hint came meant something else.
        """
        game = coach.mark_hinted(self.turn.game(state))
        if isinstance(hint.move, Hold):
            turn, state = self.turn.with_game(state, game.play(hint.move))
            return Replace(HumanDice(turn, hint=hint), state)
        turn, state = self.turn.with_game(state, game)
        box = game.rules.box(hint.move.box)
        return Replace(ScoreList(turn, box, coach.hint_line(hint), Tone.GOOD), state)


def _across_from(game: Game, cursor: Box) -> Box:
    """The nearest usable box in the other column, or else the cursor's own."""
    uppers = sum(1 for box in game.rules.boxes if box.face)
    row = {box: n if box.face else n - uppers for n, box in enumerate(game.rules.boxes)}
    across = [box for box in game.choices if bool(box.face) != bool(cursor.face)]
    return min(across, key=lambda box: abs(row[box] - row[cursor]), default=cursor)


def _clicked_box(game: Game, row: Row) -> Box | None:
    return next((box for box in game.choices if box.id == row.id), None)


def _on_letter(turn: Turn, state: State, show: type[Stay | Replace], key: str) -> Action | None:
    """A keyboard's letter picks a box. If it cannot be used, `show` the list with the reason."""
    game = turn.game(state)
    box = boxes.box_letters(game.rules).get(key.upper())
    if box is None:
        return None
    if box in game.choices:
        return partial(turn.on_score, state, box, by_letter=True)
    is_open = box in game.card.open_boxes
    reason = _("The joker can't go there") if is_open else _("{box} is filled", box=box.name)
    return partial(show, ScoreList(turn, notice=(reason, _("That box is filled"))))
