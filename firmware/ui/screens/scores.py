"""The score list, where a person fills a box."""

from dataclasses import dataclass, replace
from functools import partial
from string import ascii_lowercase

from firmware.engine import Box, Card
from firmware.engine.advice import Advice
from firmware.engine.moves import Score
from firmware.ui.requests import Advise
from firmware.ui.screens import advice, parts
from firmware.ui.screens.base import BLANK, Action, Control, Controls, Next, Place, Screen
from firmware.ui.screens.question import Question
from firmware.ui.state import State
from firmware.ui.views import DOWN, UP, Row, ScoresView, TextVariants, Tone


@dataclass(frozen=True)
class Seated(Screen):
    """A screen in mid-turn, which suits only a person or only the computer."""

    def resumed(self, state: State) -> Next:
        if state.game and state.game.player.computer != self.game.player.computer:
            return self.go(Place.GAME, state)
        return super().resumed(state)


def box_key(screen: Screen, key: str) -> Action | None:
    """A to M pick the boxes, in card order."""
    box = dict(zip(ascii_lowercase, screen.game.rules.boxes, strict=False)).get(key.lower())
    return partial(_verify, screen, box) if box else None


def _verify(screen: Screen, box: Box) -> Next:
    card = screen.game.card
    points = card.choices(screen.game.dice).get(box)
    if points is None:
        reason = "The joker can't go there" if box in card.open_boxes else f"{box.name} is filled"
        return ScoreList(screen.state, notice=(reason, "That box is filled"))
    return Question(
        screen.state,
        screen,
        title=parts.box_name(box, "?"),
        text=f"Score {points} in {box.name}?",
        yes=partial(_score, screen, box),
        roll=f"Yes, score {points}",
        roll_agrees=True,
    )


def _score(screen: Screen, box: Box) -> Next:
    game, check = advice.watched(screen.state, Score(box.id))
    return replace(screen.go(Place.GAME, screen.state.with_game(game.score(box.id))), check=check)


@dataclass(frozen=True)
class ScoreList(Seated):
    moved_to: Box | None = None
    notice: TextVariants = ""
    tone: Tone = Tone.WARNING
    wants_hint: bool = False

    @property
    def ask(self) -> Advise | None:
        return Advise(self.game) if self.wants_hint else None

    def receive(self, answer: Advice) -> Next:
        """Set the cursor or the holds, for the player to accept."""
        game = advice.hinted(self.game)
        if isinstance(answer.move, Score):
            box, line = game.rules.box(answer.move.box), advice.hint_line(game, answer)
            return ScoreList(self.state.with_game(game), box, line, Tone.GOOD)
        held = self.state.with_game(game.play(answer.move))
        return replace(self.go(Place.DICE, held), hint=answer)

    def take_hint(self) -> Next:
        return replace(self, wants_hint=True)

    @property
    def cursor(self) -> Box:
        return self.moved_to or parts.ranked_choices(self.game.card, self.game.dice)[0][0]

    def body(self, age: float) -> ScoresView:
        game, cursor = self.game, self.cursor
        choices, filled = game.card.choices(game.dice), game.card.boxes
        upper, lower = [], []
        for letter, box in zip(ascii_lowercase.upper(), game.rules.boxes, strict=False):
            if box in choices:
                value, tone = f"+{choices[box]}", Tone.GOOD if choices[box] else Tone.PLAIN
            else:
                value, tone = str(filled.get(box.id, "-")), Tone.SPENT
            row = Row(parts.box_name(box), value, tone, selected=box is cursor, key=letter)
            if box.face:
                upper.append(row)
            else:
                lower.append(row)
        dice, bonus = parts.dice(game.rules, game.dice), _bonus_row(game.card)
        header = parts.header(game)
        return ScoresView(header, dice, (*upper, bonus), tuple(lower), self.notice, self.tone)

    def controls(self) -> Controls:
        game, box = self.game, self.cursor
        to_dice = BLANK
        if game.has_free_throw or game.has_bonus_roll:
            to_dice = Control("Back" if game.has_free_throw else "Bonus", self.opens(Place.DICE))
        keys = (
            to_dice,
            Control(UP, partial(self._move, -1)),
            Control(DOWN, partial(self._move, 1)),
            Control("Hint", self.take_hint),
            Control("Card", self.opens(Place.CARD)),
        )
        label = parts.box_name(box, f" +{game.card.choices(game.dice)[box]}")
        keyboard = {
            "z": to_dice.action,
            "?": self.take_hint,
            "left": self._cross,
            "right": self._cross,
            "escape": self.opens(Place.MENU),
        }
        # Elsewhere a long press opens this list or cancels, so here it must not score.
        return Controls(keys, Control(label, partial(_score, self, box)), lambda: self, keyboard)

    def on_key(self, key: str) -> Action | None:
        return box_key(self, key) or super().on_key(key)

    def _move(self, step: int) -> Next:
        usable = list(self.game.card.choices(self.game.dice))
        return ScoreList(self.state, usable[(usable.index(self.cursor) + step) % len(usable)])

    def _cross(self) -> Next:
        """Move to the nearest usable box in the other column."""
        boxes, cursor = self.game.rules.boxes, self.cursor
        uppers = sum(1 for box in boxes if box.face)
        row = {box: index if box.face else index - uppers for index, box in enumerate(boxes)}
        across = [
            b for b in self.game.card.choices(self.game.dice) if bool(b.face) != bool(cursor.face)
        ]
        nearest = min(across, key=lambda box: abs(row[box] - row[cursor]), default=cursor)
        return ScoreList(self.state, nearest)


def _bonus_row(card: Card) -> Row:
    target = card.rules.upper_target
    if card.upper_total < target and any(box.face for box in card.open_boxes):
        return Row(("Bonus at", "Top"), f"{card.upper_total}/{target}", Tone.BONUS)
    return Row("Bonus", str(card.bonus), Tone.BONUS)
