"""Choosing the box that a person's dice go in."""

from dataclasses import replace
from functools import partial

from firmware.engine import Box, Game
from firmware.engine.moves import Hold, Score
from firmware.ui.locale import _, pgettext
from firmware.ui.requests import Judgement, JudgeMove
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
from firmware.ui.screens.play.coach import Stage, Watch
from firmware.ui.screens.play.turn import Turn, is_coached, is_marking, shown_dice
from firmware.ui.settings import Tip
from firmware.ui.state import State
from firmware.ui.views import DiceView, Row, TextVariants, Tone
from firmware.ui.words.names import full_name

OVERRUN = 0.9  # seconds after the last real die is entered, in which a press is one too many


class ScoreList(Screen):
    """The dice screen's picture, with a cursor on the card."""

    turn: Turn
    cursor: Box | None = None  # None starts it on the likeliest box
    notice: TextVariants = ""
    tone: Tone = Tone.WARNING
    wants_hint: bool = False
    anchor: Box | None = None  # keeps a list that scrolls still under a mouse
    watch: Watch = Watch(Stage.ASKING)  # with no pause at first, as the next ROLL scores
    just_entered: bool = False  # real dice

    @classmethod
    def after_entry(cls, turn: Turn) -> "ScoreList":
        return cls(turn, watch=Watch(), just_entered=True)

    def body(self, state: State, age: float) -> DiceView:
        game = self.turn.game(state)
        view = parts.dice_view(state, self.turn.scored_as(game), shown_dice(state, game))
        view = parts.with_cursor(view, self._selected(game), self.anchor)
        note, tone = (self.notice, self.tone) if self.notice else (self.watch.said, Tone.PLAIN)
        view = view._replace(header=parts.header(game), choosing=True, note=note, tone=tone)
        if self.turn.take_back(state) and not state.has_used(game.player.name, Tip.TAKE_BACK):
            view = view._replace(tip=tips.take_back(state))
        return self.turn.with_prompt(state, view)

    def controls(self, state: State) -> Controls:
        turn, game = self.turn, self.turn.game(state)
        box, to_dice = self._selected(game), BLANK
        if game.has_free_throw or game.has_bonus_roll:
            label = pgettext("key", "Back") if game.has_free_throw else pgettext("key", "Bonus")
            to_dice = Control(label, lambda: Replace(turn.dice_screen()))
        arrows = up_and_down(lambda step: self._move_to(parts.cycle(list(game.choices), box, step)))
        if game.card.next_box:
            arrows = BLANK, BLANK
        hint = (lambda: Stay(replace(self, wants_hint=True))) if turn.gives_hints else None
        stop = Control(pgettext("key", "Stop"), turn.on_escape)
        fourth = Control(pgettext("key", "Hint"), hint) if hint else stop
        take_back, points = turn.take_back(state), boxes.choice_label(turn.scored_as(game), box)
        keyboard = {"z": to_dice.action, "?": hint, "escape": turn.on_escape}
        keyboard["backspace"] = take_back
        keyboard["left"] = keyboard["right"] = lambda: self._move_to(_across_from(game, box))
        return Controls(
            (to_dice, *arrows, fourth, Control(pgettext("key", "Card"), turn.on_card)),
            Control(points, partial(turn.on_score, state, box)),
            long_roll=take_back or (lambda: Stay(self)),  # it opens this list, so it must not score
            keyboard=keyboard,
            on_key=partial(on_letter, turn, state, Stay),
            on_click=partial(self._on_click, state),
            deaf_for=OVERRUN if self.just_entered else 0,
        )

    def animation(self, state: State) -> Animation:
        return parts.cheer(self.turn.game(state)) if self.just_entered else Animation(0)

    def timer(self, state: State) -> Timer | None:
        if not is_coached(self.turn, state):
            return None
        busy = max(self.animation(state).seconds, OVERRUN) if self.just_entered else 0
        return self.watch.timer(self._watched, not_before=busy)

    def query(self, state: State) -> Query[Judgement] | None:
        game = self.turn.game(state)
        score = Score(self._selected(game).id)
        if self.wants_hint:
            own = self._own_move(game)
            return Query(JudgeMove(game, own or score), partial(self._show_hint, state, own))
        if self.watch.stage is not Stage.ASKING or not is_coached(self.turn, state):
            return None
        return self.watch.query(game, score, is_marking(state, game), self._watched)

    def on_return(self, state: State) -> Transition:
        if self.turn.game(state).player.computer:
            return Resume()
        return self._watched(Watch(Stage.ASKING))  # the settings may have changed

    def _watched(self, watch: Watch) -> Transition:
        return Stay(replace(self, watch=watch, just_entered=False))

    def _selected(self, game: Game) -> Box:
        return self.cursor or likeliest(game)

    def _move_to(self, box: Box, anchor: Box | None = None) -> Transition:
        return Stay(ScoreList(self.turn, box, anchor=anchor, watch=self.watch.after_press()))

    def _on_click(self, state: State, row: Row) -> Action | None:
        """A click picks a box, and a second one takes it, even if the list opened on that box."""
        game = self.turn.game(state)
        box = clicked_box(game, row)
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
        hint = coach.hint(game, own, judged, is_marking(state, game))
        if isinstance(best, Hold):
            turn, state = self.turn.with_game(state, game.play(best))
            return Replace(turn.dice_screen(hint), state)
        turn, state = self.turn.with_game(state, game)
        box = game.rules.box(best.box)
        return Replace(ScoreList(turn, box, hint, Tone.GOOD, watch=Watch(Stage.DONE)), state)


def likeliest(game: Game) -> Box:
    return boxes.likeliest_first(game.choices)[0]


def _across_from(game: Game, cursor: Box) -> Box:
    """The nearest usable box in the other column, or else the cursor's own."""
    uppers = sum(1 for box in game.rules.boxes if box.face)
    row = {box: n if box.face else n - uppers for n, box in enumerate(game.rules.boxes)}
    across = [box for box in game.choices if bool(box.face) != bool(cursor.face)]
    return min(across, key=lambda box: abs(row[box] - row[cursor]), default=cursor)


def clicked_box(game: Game, row: Row) -> Box | None:
    return next((box for box in game.choices if box.id == row.id), None)


def on_letter(turn: Turn, state: State, show: type[Stay | Replace], key: str) -> Action | None:
    """A keyboard's letter picks a box. If it cannot be used, `show` the list with the reason."""
    game = turn.game(state)
    box = boxes.box_letters(game.rules).get(key.upper())
    if box is None:
        return None
    if box in game.choices:
        return partial(turn.on_score, state, box, by_letter=True)
    reason: TextVariants = _("{box} is filled", box=full_name(box)), _("That box is filled")
    if box in game.card.open_boxes:
        is_joker = game.card.is_joker(game.dice)
        reason = _("The joker can't go there") if is_joker else _("That box comes later")
    return partial(show, ScoreList(turn, notice=reason))
