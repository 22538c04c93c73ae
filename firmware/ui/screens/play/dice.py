"""A person's dice, to hold and to throw again."""

from dataclasses import replace
from functools import partial

from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.ui.locale import _, ngettext, pgettext
from firmware.ui.requests import Judgement
from firmware.ui.screens.common import boxes, parts
from firmware.ui.screens.common.base import (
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
)
from firmware.ui.screens.play import tips
from firmware.ui.screens.play.coach import Stage, Watch
from firmware.ui.screens.play.score_list import ScoreList, clicked_box, likeliest, on_letter
from firmware.ui.screens.play.turn import Turn, is_coached, is_marking, shown_dice
from firmware.ui.settings import Tip
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, Row, TextVariants, Tone

LAST_LOOK = 0.4  # seconds for which the last throw is shown, before the cursor appears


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
        return shown_dice(state, self.turn.game(state))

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
            on_key=partial(on_letter, turn, state, Replace),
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
        is_watched = is_coached(self.turn, state) and not self.hint
        return self.watch.timer(self._watched, cheer) if is_watched else None

    def query(self, state: State) -> Query[Judgement] | None:
        if self.watch.stage is not Stage.ASKING:
            return None
        game = self.turn.game(state)
        # With every die held, ROLL leads to the box that the cursor starts on.
        move = Hold(game.held) if game.loose else Score(likeliest(game).id)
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
        off, on, lit = pgettext("key", "hold"), pgettext("key", "HELD"), game.held
        if is_marking(state, game):
            off, on, lit = pgettext("key", "mark"), pgettext("key", "TOSS"), frozenset(game.loose)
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
        box = clicked_box(game, row)
        if box and state.scores_at_one_click(game.rules):
            return partial(self.turn.on_score, state, box)
        return partial(Replace, ScoreList(self.turn, box)) if box else None
