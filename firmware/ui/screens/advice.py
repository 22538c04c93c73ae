"""The coach's findings, in words."""

from dataclasses import dataclass, replace

from firmware.engine import Game, Rules
from firmware.engine.advice import Advice, Mistake
from firmware.engine.dice import Dice
from firmware.engine.moves import Hint, Hold, Score
from firmware.ui.requests import Check
from firmware.ui.screens import parts
from firmware.ui.screens.base import Next, Screen
from firmware.ui.state import State
from firmware.ui.views import Row, TextVariants, Tone

WORTH_SAYING = 1.0  # points; a coach who names every slip is soon turned off


@dataclass(frozen=True, kw_only=True)
class Coached(Screen):
    """A screen that follows a person's move, and has room for a word about it."""

    check: Check | None = None
    slip: TextVariants = ""

    @property
    def ask(self) -> Check | None:
        return self.check

    def receive(self, answer: Mistake | None) -> Next:
        return replace(self, check=None, slip=_mistake_line(self.game.rules, answer))


def move_name(rules: Rules, dice: Dice, move: Hold | Score) -> tuple[str, ...]:
    if isinstance(move, Score):
        return parts.box_name(rules.box(move.box))
    faces = [str(dice[position - 1]) for position in sorted(move.positions)]
    if not faces:
        return ("Throw all",)
    if not rules.face_colours:
        return f"Hold {' '.join(faces)}", f"Hold {''.join(faces)}"
    # Which die a face is on matters when it has a colour.
    places = [str(face) if p in move.positions else "·" for p, face in enumerate(dice, 1)]
    return f"Hold {' '.join(places)}", f"Hold {''.join(places)}"


def hint_rows(game: Game, advice: Advice) -> tuple[Row, ...]:
    best = Row(move_name(game.rules, game.dice, advice.move), "best", selected=True)
    if advice.runner_up is None:
        return (best,)
    second = move_name(game.rules, game.dice, advice.runner_up)
    return best, Row(second, f"-{advice.lead:.1f}", Tone.QUIET)


def hint_line(game: Game, advice: Advice) -> TextVariants:
    if advice.runner_up is None:
        return "The only move"
    names = move_name(game.rules, game.dice, advice.move)
    lead = f"by {advice.lead:.1f}"
    return (*(f"{name} is best, {lead}" for name in names), f"Best {lead}")


def _mistake_line(rules: Rules, mistake: Mistake | None) -> TextVariants:
    if mistake is None or mistake.cost < WORTH_SAYING:
        return ""
    names, cost = move_name(rules, mistake.dice, mistake.better), f"{mistake.cost:.1f}"
    return (*(f"{name} was {cost} better" for name in names), f"Better: {names[-1]}")


def watched(state: State, move: Hold | Score) -> tuple[Game, Check | None]:
    """The game in which to make a move, and the coach's check of it, if the coach is on."""
    game = state.game
    assert game is not None
    if not state.settings.coach or game.player.computer or not game.throws:
        return game, None
    return hinted(game), Check(game, move)


def hinted(game: Game) -> Game:
    return game if game.seat in game.hinted else game.play(Hint())
