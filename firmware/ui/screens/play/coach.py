"""The coach's hints and remarks, in words."""

from collections.abc import Callable
from itertools import compress

from firmware.engine import Game, Rules
from firmware.engine.dice import POSITIONS, Dice
from firmware.engine.moves import Hint, Hold, Score
from firmware.facts.advice import Advice, Mistake
from firmware.ui.locale import _
from firmware.ui.requests import LastMistake
from firmware.ui.screens.common import boxes
from firmware.ui.screens.common.base import Query, Screen, Stay
from firmware.ui.state import State
from firmware.ui.views import Row, TextVariants, Tone, variants
from firmware.ui.words.players import column_names
from firmware.ui.words.reasons import wordings

SMALLEST_MISTAKE = 1.0  # points; players would turn off a coach that named every slip


def move_name(rules: Rules, dice: Dice, move: Hold | Score, marking: bool) -> tuple[str, ...]:
    """A box, the dice to hold, or, for a player who is `marking`, the dice to throw."""
    if isinstance(move, Score):
        return boxes.box_name(rules.box(move.box))
    if not move.positions:
        return (_("Mark all") if marking else _("Throw all"),)
    named = [(position in move.positions) != marking for position in POSITIONS]
    faces = [str(face) if is_named else "·" for face, is_named in zip(dice, named, strict=True)]
    if not rules.face_colours:  # otherwise the places matter: a face's colour depends on its die
        faces = list(compress(faces, named))
    lists = " ".join(faces), "".join(faces)
    return tuple(_("Mark {dice}", dice=d) if marking else _("Hold {dice}", dice=d) for d in lists)


def hint_rows(game: Game, advice: Advice, marking: bool) -> tuple[Row, ...]:
    # Translators: it stands beside the best move.
    best = Row(move_name(game.rules, game.dice, advice.move, marking), _("best"), selected=True)
    if advice.runner_up is None:
        return (best,)
    second = move_name(game.rules, game.dice, advice.runner_up, marking)
    return best, Row(second, f"-{advice.lead:.1f}", Tone.QUIET)


def hint_line(advice: Advice) -> TextVariants:
    """Why the box under the cursor is best. The lead is left out only where no wording has room."""
    if advice.runner_up is None:
        return _("The only move")
    points, reasons = f"{advice.lead:.1f}", wordings(advice.why)
    lead = _("Best by {points}", points=points)
    return *(f"{why.rstrip('.')}. {lead}" for why in reasons), *reasons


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
    texts = [_("{move} was {points} better", move=move, points=cost) for move in moves]
    texts = [*(f"{texts[0]}. {why}" for why in wordings(mistake.why)), *texts]
    if not game.scored or len(game.players) == 1:
        return (*texts, _("Better: {move}", move=moves[-1]))
    # The remark will stand under the next player's name, so it says whose move it was.
    texts += [_("{move} was better", move=moves[-1]), _("{move}!", move=moves[-1])]
    names = variants(column_names(game.players)[game.scored.seat])
    return (
        *(_("{name}: {remark}", name=player.name, remark=text) for text in texts),
        *(_("{name}: {remark}", name=name, remark=texts[-1]) for name in names[1:]),
    )


def mark_hinted(game: Game) -> Game:
    return game if game.seat in game.hinted else game.play(Hint())
