"""Which screen goes with a state."""

from firmware.ui.screens.common.base import Screen
from firmware.ui.screens.play.between import BeforeTurn, MatchTable, Result
from firmware.ui.screens.play.computer import ComputerDice
from firmware.ui.screens.play.dice import HumanDice
from firmware.ui.screens.play.live_turn import LiveTurn
from firmware.ui.screens.play.real_dice import are_entered
from firmware.ui.screens.play.score_list import ScoreList
from firmware.ui.screens.play.start import Title, WhoStarts
from firmware.ui.state import State


def resolve(state: State) -> Screen:
    """The screen for wherever play has got to."""
    game = state.game
    if state.match is None:
        return Title()
    if game is None or (state.counted and state.match.games > 1):
        return MatchTable()
    if game.finished:
        return Result(first_look=not state.counted)
    if game.contenders:
        return WhoStarts()
    if not game.throws:
        return BeforeTurn()
    if game.player.computer:
        return ComputerDice()
    is_holding = game.has_free_throw and not are_entered(game)
    return HumanDice(LiveTurn()) if is_holding else ScoreList(LiveTurn())
