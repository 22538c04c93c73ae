"""The coach's hints and remarks, in words."""

from collections.abc import Callable

from firmware.engine import Game, Rules
from firmware.engine.advice import Advice, Mistake
from firmware.engine.dice import Dice
from firmware.engine.moves import Hint, Hold, Score
from firmware.ui.requests import LastMistake
from firmware.ui.screens import parts
from firmware.ui.screens.base import Query, Screen, Stay
from firmware.ui.views import Row, TextVariants, Tone

SMALLEST_MISTAKE = 1.0  # points; a coach who names every slip is soon turned off


def move_name(rules: Rules, dice: Dice, move: Hold | Score) -> tuple[str, ...]:
    if isinstance(move, Score):
        return parts.box_name(rules.box(move.box))
    faces = [str(dice[position - 1]) for position in sorted(move.positions)]
    if not faces:
        return ("Throw all",)
    if rules.face_colours:  # a face's colour depends on its die, so show the places
        faces = [str(face) if p in move.positions else "·" for p, face in enumerate(dice, 1)]
    return f"Hold {' '.join(faces)}", f"Hold {''.join(faces)}"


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


def remark_query(game: Game, showing: Callable[[TextVariants], Screen]) -> Query[Mistake | None]:
    """Ask about the last move. `showing` gives the asking screen with the remark on it."""
    return Query(LastMistake(game), lambda mistake: Stay(showing(_remark(game.rules, mistake))))


def _remark(rules: Rules, mistake: Mistake | None) -> TextVariants:
    if mistake is None or mistake.cost < SMALLEST_MISTAKE:
        return ""
    names, cost = move_name(rules, mistake.dice, mistake.better), f"{mistake.cost:.1f}"
    return (*(f"{name} was {cost} better" for name in names), f"Better: {names[-1]}")


def mark_hinted(game: Game) -> Game:
    return game if game.seat in game.hinted else game.play(Hint())
