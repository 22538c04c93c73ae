"""The coach's hints and remarks, in words."""

from collections.abc import Callable
from itertools import compress

from firmware.engine import Game, Rules
from firmware.engine.dice import POSITIONS, Dice
from firmware.engine.moves import Hint, Hold, Score
from firmware.facts.advice import Advice, Mistake, Reason
from firmware.ui.paging import Paragraph
from firmware.ui.requests import LastMistake
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import Query, Screen, Stay
from firmware.ui.state import State
from firmware.ui.views import Row, TextVariants, Tone, variants

SMALLEST_MISTAKE = 1.0  # points; a coach who names every slip is soon turned off


def move_name(rules: Rules, dice: Dice, move: Hold | Score, marking: bool) -> tuple[str, ...]:
    """A box, the dice to hold, or, for a player who is `marking`, the dice to throw."""
    if isinstance(move, Score):
        return parts.box_name(rules.box(move.box))
    if not move.positions:
        return ("Mark all" if marking else "Throw all",)
    verb = "Mark" if marking else "Hold"
    named = [(position in move.positions) != marking for position in POSITIONS]
    faces = [str(face) if is_named else "·" for face, is_named in zip(dice, named, strict=True)]
    if not rules.face_colours:  # otherwise the places matter: a face's colour depends on its die
        faces = list(compress(faces, named))
    return f"{verb} {' '.join(faces)}", f"{verb} {''.join(faces)}"


def reason_lines(state: State, why: Reason, room: int) -> Paragraph:
    """The fullest wording that fits in `room` lines of a page, or none."""
    wordings = (state.page_size.wrap(text) for text in why)
    return next((lines for lines in wordings if len(lines) <= room), [])


def hint_rows(game: Game, advice: Advice, marking: bool) -> tuple[Row, ...]:
    best = Row(move_name(game.rules, game.dice, advice.move, marking), "best", selected=True)
    if advice.runner_up is None:
        return (best,)
    second = move_name(game.rules, game.dice, advice.runner_up, marking)
    return best, Row(second, f"-{advice.lead:.1f}", Tone.QUIET)


def hint_line(advice: Advice) -> TextVariants:
    """Why the box under the cursor is best. The lead is left out only where no wording has room."""
    if advice.runner_up is None:
        return "The only move"
    lead = f"Best by {advice.lead:.1f}"
    return *(f"{why.rstrip('.')}. {lead}" for why in advice.why), *advice.why


def remark_query(state: State, showing: Callable[[TextVariants], Screen]) -> Query[Mistake | None]:
    """Ask about the last move. `showing` gives the asking screen with the remark on it."""
    return Query(
        LastMistake(state.current_game), lambda found: Stay(showing(_remark(state, found)))
    )


def _remark(state: State, mistake: Mistake | None) -> TextVariants:
    if mistake is None or mistake.cost < SMALLEST_MISTAKE:
        return ""
    game = state.current_game
    player = game.scored.player if game.scored else game.player
    marking, cost = state.settings_of(player).mark_to_throw, f"{mistake.cost:.1f}"
    moves = move_name(game.rules, mistake.dice, mistake.better, marking)
    texts = [f"{move} was {cost} better" for move in moves]
    texts = [*(f"{texts[0]}. {why}" for why in mistake.why), *texts]
    if not game.scored or len(game.players) == 1:
        return (*texts, f"Better: {moves[-1]}")
    # The remark will stand under the next player's name, so it says whose move it was.
    texts += [f"{moves[-1]} was better", f"{moves[-1]}!"]
    names = variants(parts.column_names(game.players)[game.scored.seat])
    return (
        *(f"{player.name}: {text}" for text in texts),
        *(f"{n}: {texts[-1]}" for n in names[1:]),
    )


def mark_hinted(game: Game) -> Game:
    return game if game.seat in game.hinted else game.play(Hint())
