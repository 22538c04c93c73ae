"""A person's turn: holding dice, and choosing a score. Both report the move to their `Turn`."""

from dataclasses import replace
from functools import partial
from typing import ClassVar, Protocol

from firmware.engine import Box, Game
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.ui.locale import _, ngettext, pgettext
from firmware.ui.requests import JudgeMove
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
    up_and_down,
)
from firmware.ui.screens.play import coach, tips
from firmware.ui.screens.play.coach import Judgement, Stage, Watch
from firmware.ui.settings import Tip
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, Row, TextVariants, Tone

LAST_LOOK = 0.4  # seconds for which the last throw is shown, before the cursor appears


class Turn(Protocol):
    """Which game the screens show, and what comes of a move: see `LiveTurn` and `Puzzle`.

    `with_prompt` has the last word on both screens' view. Its `note` has room for 55 characters.
    """

    gives_hints: ClassVar[bool]  # Hint, the Coach setting and the tips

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


def _is_coached(turn: Turn, state: State) -> bool:
    return turn.gives_hints and state.settings_of(turn.game(state).player).coach


def _dice(state: State, game: Game) -> tuple[Die, ...]:
    if is_marking(state, game):
        return parts.dice(game.rules, game.dice, marked=game.loose)
    return parts.dice(game.rules, game.dice, held=game.held)


class HumanDice(Screen):
    """With no free throw left, this is the `last_look`, or else it offers a bonus roll."""

    turn: Turn
    just_landed: bool = False
    last_look: bool = False
    hint: TextVariants = ""
    watch: Watch = Watch(untouched=True)

    def body(self, state: State, age: float) -> DiceView:
        game = self.turn.game(state)
        view = parts.dice_view(state, game, self.dice(state))
        if not (game.has_free_throw or self.last_look):
            banner = _("Bonus roll?"), pgettext("bonus roll", "Bonus?")
            view = view._replace(banner=banner, grand=False)
        note, tone = (self.hint, Tone.GOOD) if self.hint else (self.watch.said, Tone.PLAIN)
        view = view._replace(tip=self.tip(state), note=note, tone=tone)
        return self.turn.with_prompt(state, view)

    def dice(self, state: State) -> tuple[Die, ...]:
        return _dice(state, self.turn.game(state))

    def tip(self, state: State) -> TextVariants:
        game = self.turn.game(state)
        if self.last_look or not self.turn.gives_hints:
            return ""
        return tips.text(state, game, is_marking(state, game))

    def controls(self, state: State) -> Controls:
        turn, game = self.turn, self.turn.game(state)
        if self.last_look:
            label = _("Go on") if game.card.next_box else _("Choose a score")
            roll = Control(label, self._open_list)
            return Controls(self.idle_keys(state), roll, keyboard={"escape": turn.on_escape})
        roll = self._roll(state)
        cancel = partial(self._use_tip, state, Tip.CANCEL)
        enter = partial(self._use_tip, state, Tip.ENTER_SCORES)
        if game.loose and is_marking(state, game):
            enter = partial(self._use_tip, state, Tip.ENTER_THROWS)
        keyboard: dict[str, Action | None] = {
            "enter": enter,
            "z": None if game.has_free_throw else cancel,
            "?": (lambda: Replace(ScoreList(turn, wants_hint=True))) if turn.gives_hints else None,
            "escape": turn.on_escape,
        }
        to_list = partial(self._use_tip, state, Tip.LONG_ROLL)
        return Controls(
            self._hold_keys(state),
            roll,
            long_roll=to_list if game.has_free_throw else cancel,
            keyboard=keyboard,
            on_key=partial(_on_letter, turn, state, Replace),
            on_click=partial(self._on_click, state),
        )

    def idle_keys(self, state: State) -> tuple[Control, ...]:
        """The labels without their actions, so that nobody holds a die unseen."""
        return tuple(key._replace(action=None) for key in self._hold_keys(state))

    def animation(self, state: State) -> Animation:
        return parts.cheer(self.turn.game(state)) if self.just_landed else Animation(0)

    def timer(self, state: State) -> Timer | None:
        cheer = self.animation(state).seconds
        if self.last_look:
            return Timer(cheer or LAST_LOOK, self._open_list)
        return self.watch.timer(self._watched, cheer) if _is_coached(self.turn, state) else None

    def query(self, state: State) -> Query[Judgement] | None:
        if self.watch.stage is not Stage.ASKING:
            return None
        game = self.turn.game(state)
        # With every die held, ROLL leads to the box that the cursor starts on.
        move = Hold(game.held) if game.loose else Score(_likeliest(game).id)
        return self.watch.query(game, move, is_marking(state, game), self._watched)

    def on_return(self, state: State) -> Transition:
        if self.turn.game(state).player.computer:
            return Resume()
        return Stay(HumanDice(self.turn, last_look=self.last_look, hint=self.hint))

    def _watched(self, watch: Watch) -> Transition:
        return Stay(replace(self, just_landed=False, watch=watch))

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
        return Stay(HumanDice(turn, watch=self.watch.after_press()), state)

    def _roll(self, state: State) -> Control:
        game = self.turn.game(state)
        if not game.loose and (box := game.card.next_box):  # there is nothing to choose
            return Control(boxes.choice_label(game, box), partial(self.turn.on_score, state, box))
        if not game.loose:
            return Control(_("Choose a score"), self._open_list)
        label: TextVariants = ngettext("Throw {count} die", "Throw {count} dice", len(game.loose))
        if not game.has_free_throw:
            cost = game.rules.bonus_roll_points
            label = _("Bonus roll, costs {cost}", cost=cost), _("Bonus: costs {cost}", cost=cost)
        return Control(label, partial(self.turn.on_throw, state))

    def _open_list(self) -> Transition:
        return Replace(ScoreList(self.turn))

    def _use_tip(self, state: State, tip: Tip) -> Transition:
        """Do what a tip tells of, so that this person needs it no more."""
        if self.turn.gives_hints:
            state = state.with_tip_used(self.turn.game(state).player.name, tip)
        if tip is Tip.ENTER_THROWS:
            return self.turn.on_throw(state)
        return Replace(ScoreList(self.turn), state)

    def _on_click(self, state: State, row: Row) -> Action | None:
        game = self.turn.game(state)
        box = _clicked_box(game, row)
        if box and state.scores_at_one_click(game.rules):
            return partial(self.turn.on_score, state, box)
        return partial(Replace, ScoreList(self.turn, box)) if box else None


class ScoreList(Screen):
    """The same picture, with a cursor on the card."""

    turn: Turn
    cursor: Box | None = None  # None starts it on the likeliest box
    notice: TextVariants = ""
    tone: Tone = Tone.WARNING
    wants_hint: bool = False
    anchor: Box | None = None  # keeps a list that scrolls still under a mouse
    watch: Watch = Watch(Stage.ASKING)  # with no pause at first, as the next ROLL scores

    def body(self, state: State, age: float) -> DiceView:
        game = self.turn.game(state)
        view = parts.dice_view(state, game, _dice(state, game))
        view = parts.with_cursor(view, self._selected(game), self.anchor)
        note, tone = (self.notice, self.tone) if self.notice else (self.watch.said, Tone.PLAIN)
        return self.turn.with_prompt(state, view._replace(choosing=True, note=note, tone=tone))

    def controls(self, state: State) -> Controls:
        turn, game = self.turn, self.turn.game(state)
        box, to_dice = self._selected(game), BLANK
        if game.has_free_throw or game.has_bonus_roll:
            label = _("Back") if game.has_free_throw else pgettext("bonus roll", "Bonus")
            to_dice = Control(label, lambda: Replace(HumanDice(turn)))
        arrows = up_and_down(lambda step: self._move_to(parts.cycle(list(game.choices), box, step)))
        if game.card.next_box:
            arrows = BLANK, BLANK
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

    def timer(self, state: State) -> Timer | None:
        return self.watch.timer(self._watched) if _is_coached(self.turn, state) else None

    def query(self, state: State) -> Query[Judgement] | None:
        game = self.turn.game(state)
        score = Score(self._selected(game).id)
        if self.wants_hint:
            own = self._own_move(game)
            return Query(JudgeMove(game, own or score), partial(self._show_hint, state, own))
        if self.watch.stage is not Stage.ASKING or not _is_coached(self.turn, state):
            return None
        return self.watch.query(game, score, is_marking(state, game), self._watched)

    def on_return(self, state: State) -> Transition:
        if self.turn.game(state).player.computer:
            return Resume()
        return Stay(replace(self, watch=Watch(Stage.ASKING)))  # the settings may have changed

    def _watched(self, watch: Watch) -> Transition:
        return Stay(replace(self, watch=watch))

    def _selected(self, game: Game) -> Box:
        return self.cursor or _likeliest(game)

    def _move_to(self, box: Box, anchor: Box | None = None) -> Transition:
        return Stay(ScoreList(self.turn, box, anchor=anchor, watch=self.watch.after_press()))

    def _on_click(self, state: State, row: Row) -> Action | None:
        """A click picks a box, and a second one takes it, even if the list opened on that box."""
        game = self.turn.game(state)
        box = _clicked_box(game, row)
        if box is None:
            return None
        if box == self.cursor or state.scores_at_one_click(game.rules):
            return partial(self.turn.on_score, state, box)
        return partial(self._move_to, box, self.anchor or self._selected(game))

    def _own_move(self, game: Game) -> Hold | Score | None:
        """What a hint is compared with. Someone who came here only to ask may have no move yet."""
        if self.cursor or not game.has_free_throw:
            return Score(self._selected(game).id)
        return Hold(game.held) if game.held and game.loose else None

    def _show_hint(self, state: State, own: Hold | Score | None, judged: Judgement) -> Transition:
        """Set the cursor or the holds, for ROLL to accept.

        It is a new screen, because a ROLL that began before the hint came meant something else.
        """
        game, best = coach.mark_hinted(self.turn.game(state)), judged[0].move
        hint, quiet = coach.hint(game, own, judged, is_marking(state, game)), Watch(Stage.DONE)
        if isinstance(best, Hold):
            turn, state = self.turn.with_game(state, game.play(best))
            return Replace(HumanDice(turn, hint=hint, watch=quiet), state)
        turn, state = self.turn.with_game(state, game)
        box = game.rules.box(best.box)
        return Replace(ScoreList(turn, box, hint, Tone.GOOD, watch=quiet), state)


def _likeliest(game: Game) -> Box:
    return boxes.likeliest_first(game.choices)[0]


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
    reason: TextVariants = _("{box} is filled", box=box.name), _("That box is filled")
    if box in game.card.open_boxes:
        is_joker = game.card.is_joker(game.dice)
        reason = _("The joker can't go there") if is_joker else _("That box comes later")
    return partial(show, ScoreList(turn, notice=reason))
