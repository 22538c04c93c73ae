"""Tips about presses that no label shows."""

from firmware.engine import Game
from firmware.ui.locale import _
from firmware.ui.settings import Tip
from firmware.ui.state import State
from firmware.ui.views import TextVariants


def text(state: State, game: Game, marking: bool) -> TextVariants:
    """The tip for someone who is holding dice, unless they have used it."""
    tip, words = _tip(state, game, marking)
    return "" if state.has_used(game.player.name, tip) else words


def take_back(state: State) -> TextVariants:
    """For someone who is entering real dice."""
    if state.has_long_press:
        return _("Long ROLL: take one back"), _("Long ROLL: undo")
    return _("Backspace takes one back"), _("Backspace: undo")


def leave_entry(state: State) -> TextVariants:
    return _("Long ROLL: back") if state.has_long_press else _("Keys 1 to 6; Backspace goes back")


def _tip(state: State, game: Game, marking: bool) -> tuple[Tip, TextVariants]:
    if state.has_long_press:
        if game.has_free_throw:
            return Tip.LONG_ROLL, (_("Long ROLL: score or hint"), _("Long ROLL: score"))
        return Tip.CANCEL, (_("Long ROLL to cancel"), _("Long ROLL: back"))
    if not game.has_free_throw:
        return Tip.CANCEL, _("Z to cancel")
    if marking and game.loose:
        return Tip.ENTER_THROWS, _("Enter throws the marked dice")
    return Tip.ENTER_SCORES, _("Enter to score now")
