"""A person's turn: the dice, and the score list."""

from dataclasses import replace
from functools import partial

from firmware.engine import Box
from firmware.engine.dice import POSITIONS
from firmware.engine.moves import Hold, Score
from firmware.facts.advice import Advice, Mistake
from firmware.ui.requests import BestMove
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
    BLANK,
    CHEER,
    STILL,
    Action,
    Animation,
    Control,
    Controls,
    Push,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Timer,
    Transition,
    up_and_down,
)
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.play import coach
from firmware.ui.screens.play.keys import CARD, open_menu
from firmware.ui.screens.play.tumble import Tumble, throw_picture
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, Row, ScoresView, TextVariants, Tone
from firmware.ui.words.reasons import wordings

LAST_LOOK = 0.4  # seconds for which the last throw is shown, before the score list opens


def throw(state: State) -> Transition:
    before, settings = state.current_game, state.turn_settings
    coached = settings.coach and before.throws > 0
    game = (coach.mark_hinted(before) if coached else before).throw(state.cup)
    if settings.mark_to_throw:
        game = game.hold(*POSITIONS)  # nothing is marked yet
    state = state.with_game(game)
    landing = HumanDice(True, not game.has_free_throw, remark=None if coached else "")
    tumble = Tumble(
        landing, throw_picture(game, before.loose, _dice(state)), keys=_idle_keys(state)
    )
    if settings.keep_winners and game.has_free_throw and parts.feat_banner(game):
        state = state.with_game(game.hold(*POSITIONS))  # after the tumble is made: it must not tell
    return Replace(tumble, state)


class HumanDice(Screen):
    """With no free throw left, this is the `last_look`, or else a bonus roll not yet spent."""

    just_landed: bool = False
    last_look: bool = False
    remark: TextVariants | None = ""  # the coach's, on the throw; None until it has come
    hint: Advice | None = None

    def body(self, state: State, age: float) -> DiceView:
        game = state.current_game
        offers, banner = parts.offers(game), parts.feat_banner(game)
        if self.hint:
            offers, banner = coach.hint_rows(game, self.hint, state.turn_settings.mark_to_throw), ""
        elif not (game.has_free_throw or self.last_look):
            banner = "Bonus roll?", "Bonus?"
        coaching = wordings(self.hint.why) if self.hint else self.remark
        tip = "" if self.last_look else coaching or _tip(state)
        return DiceView(
            parts.header(game), _dice(state), offers, banner, tip, bool(tip and coaching)
        )

    def controls(self, state: State) -> Controls:
        if self.last_look:
            roll = Control("Choose a score", self._end_last_look)
            return Controls(_idle_keys(state), roll, keyboard={"escape": open_menu})
        roll = _roll(state)
        keyboard: dict[str, Action | None] = {
            "enter": roll.action if state.turn_settings.mark_to_throw else _open_score_list,
            "z": None if state.current_game.has_free_throw else _open_score_list,
            "?": lambda: Replace(ScoreList(wants_hint=True)),
            "escape": open_menu,
        }
        on_key, on_click = partial(_box_key, state), partial(_click_offer, state)
        return Controls(
            _hold_keys(state), roll, _open_score_list, keyboard, on_key, False, on_click
        )

    def animation(self, state: State) -> Animation:
        return CHEER if self.just_landed and parts.feat_banner(state.current_game) else STILL

    def timer(self, state: State) -> Timer | None:
        if not self.last_look or self.remark is None:
            return None
        return Timer(self.animation(state).seconds or LAST_LOOK, self._end_last_look)

    def query(self, state: State) -> Query[Mistake | None] | None:
        if self.remark is not None:
            return None
        return coach.remark_query(state, lambda text: replace(self, remark=text))

    def on_return(self, state: State) -> Transition:
        handed_over = state.current_game.player.computer
        return Resume() if handed_over else Stay(replace(self, just_landed=False))

    def _end_last_look(self) -> Transition:
        return Replace(ScoreList(notice=self.remark or ""))


def _dice(state: State) -> tuple[Die, ...]:
    game = state.current_game
    if state.turn_settings.mark_to_throw:
        return parts.dice(game.rules, game.dice, marked=game.loose)
    return parts.dice(game.rules, game.dice, held=game.held)


def _tip(state: State) -> TextVariants:
    game = state.current_game
    enter_throws = state.turn_settings.mark_to_throw and bool(game.loose)
    if not game.has_free_throw:
        return "Long ROLL to cancel" if state.has_long_press else "Z to cancel"
    if state.has_long_press:
        return "Long ROLL: score or hint", "Long ROLL: score"
    return "Enter throws the marked dice" if enter_throws else "Enter to score now"


def _hold_keys(state: State) -> tuple[Control, ...]:
    held, marking = state.current_game.held, state.turn_settings.mark_to_throw
    off, on = ("mark", "TOSS") if marking else ("hold", "HELD")
    lit = [(position in held) != marking for position in POSITIONS]
    return tuple(
        [
            Control(on if is_lit else off, partial(_toggle, state, p), is_lit)
            for p, is_lit in enumerate(lit, 1)
        ]
    )


def _idle_keys(state: State) -> tuple[Control, ...]:
    """The labels without their actions, so that nobody holds a die unseen."""
    return tuple(key._replace(action=None) for key in _hold_keys(state))


def _toggle(state: State, position: int) -> Transition:
    game = state.current_game
    return Stay(HumanDice(), state.with_game(game.play(Hold(game.held ^ {position}))))


def _roll(state: State) -> Control:
    game = state.current_game
    count = len(POSITIONS) - len(game.held)
    if not count:
        return Control("Choose a score", _open_score_list)
    label: TextVariants = f"Throw {count} {'die' if count == 1 else 'dice'}"
    if not game.has_free_throw:
        price = game.rules.bonus_roll_points
        label = f"Bonus roll, costs {price}", f"Bonus: costs {price}"
    return Control(label, partial(throw, state))


def _open_score_list() -> Transition:
    return Replace(ScoreList())


class ScoreList(Screen):
    cursor: Box | None = None  # None starts it on the likeliest box
    notice: TextVariants = ""
    tone: Tone = Tone.WARNING
    wants_hint: bool = False
    anchor: Box | None = None  # keeps the list still under a mouse

    def body(self, state: State, age: float) -> ScoresView:
        game = state.current_game
        upper, lower = parts.score_rows(game, self._selected(state))
        if box := self.anchor:
            upper, lower = (
                tuple(row._replace(anchor=row.id == box.id) for row in rows)
                for rows in (upper, lower)
            )
        dice = parts.dice(game.rules, game.dice)
        return ScoresView(
            parts.header(game), dice, upper, lower, self.notice, self.tone, state.has_keyboard
        )

    def controls(self, state: State) -> Controls:
        game, box = state.current_game, self._selected(state)
        to_dice = BLANK
        if game.has_free_throw or game.has_bonus_roll:
            label = "Back" if game.has_free_throw else "Bonus"
            to_dice = Control(label, lambda: Replace(HumanDice()))
        hint = Control("Hint", lambda: Stay(replace(self, wants_hint=True)))
        cross = partial(_other_column, state, box)
        choice = parts.choice_label(game, box)
        return Controls(
            (to_dice, *up_and_down(partial(_move_cursor, state, box)), hint, CARD),
            Control(choice, partial(_take, state, box)),
            lambda: Stay(self),  # elsewhere a long press opens this list, so here it must not score
            {"z": to_dice.action, "?": hint.action, "escape": open_menu}
            | {"left": cross, "right": cross},
            partial(_box_key, state, on_list=True),
            on_click=partial(_click_box, state, self.cursor, self.anchor or box),
        )

    def query(self, state: State) -> Query[Advice] | None:
        if not self.wants_hint:
            return None
        return Query(BestMove(state.current_game), partial(_show_hint, state))

    def on_return(self, state: State) -> Transition:
        return Resume() if state.current_game.player.computer else Stay(self)

    def _selected(self, state: State) -> Box:
        game = state.current_game
        return self.cursor or parts.ranked_choices(game)[0][0]


def _show_hint(state: State, hint: Advice) -> Transition:
    """Set the cursor or the holds, for ROLL to accept.

    It is a new screen, because a ROLL that began before the hint came meant something else.
    """
    game = coach.mark_hinted(state.current_game)
    if isinstance(hint.move, Score):
        box = game.rules.box(hint.move.box)
        line = coach.hint_line(hint)
        return Replace(ScoreList(box, line, Tone.GOOD), state.with_game(game))
    return Replace(HumanDice(hint=hint), state.with_game(game.play(hint.move)))


def _move_cursor(state: State, box: Box, step: int) -> Transition:
    game = state.current_game
    return Stay(ScoreList(parts.cycle(list(game.choices), box, step)))


def _other_column(state: State, cursor: Box) -> Transition:
    """Move to the nearest usable box in the other column."""
    game = state.current_game
    uppers = sum(1 for box in game.rules.boxes if box.face)
    row = {box: n if box.face else n - uppers for n, box in enumerate(game.rules.boxes)}
    across = [box for box in game.choices if bool(box.face) != bool(cursor.face)]
    return Stay(ScoreList(min(across, key=lambda box: abs(row[box] - row[cursor]), default=cursor)))


def _clicked_box(state: State, row: Row) -> Box | None:
    game = state.current_game
    return next((box for box in game.choices if box.id == row.id), None)


def _click_offer(state: State, row: Row) -> Action:
    return partial(Replace, ScoreList(_clicked_box(state, row)))


def _click_box(state: State, picked: Box | None, anchor: Box, row: Row) -> Action | None:
    """A click picks a box, and a second one takes it, even if the list opened on that box."""
    box = _clicked_box(state, row)
    if box is None:
        return None
    if box == picked:
        return partial(_take, state, box)
    return partial(Stay, ScoreList(box, anchor=anchor))


def _box_key(state: State, key: str, on_list: bool = False) -> Action | None:
    """A keyboard's letter picks a box, and asks before it scores."""
    game = state.current_game
    box = parts.box_letters(game.rules).get(key.upper())
    if box is None:
        return None
    if box not in game.choices:
        is_open = box in game.card.open_boxes
        reason = "The joker can't go there" if is_open else f"{box.name} is filled"
        refusal = ScoreList(notice=(reason, "That box is filled"))
        return partial(Stay if on_list else Replace, refusal)
    return partial(_verify, state, box)


def _take(state: State, box: Box) -> Transition:
    return (_verify if state.is_classic(state.current_game.rules) else _score)(state, box)


def _verify(state: State, box: Box) -> Transition:
    game = state.current_game
    points = game.choices[box]
    title, text = parts.box_name(box, "?"), f"Score {points} in {box.name}?"
    score = partial(_score, state, box)
    return Push(Question(title, text, score, f"Yes, score {points}", roll_agrees=True))


def _score(state: State, box: Box) -> Transition:
    game = state.current_game
    game = coach.mark_hinted(game) if state.turn_settings.coach else game
    return Resume(state.with_game(game.score(box.id)))
