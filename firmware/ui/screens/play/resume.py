"""Which screen goes with a state."""

from firmware.ui.screens.common.base import Screen
from firmware.ui.screens.play.between import BeforeTurn, MatchTable, Result
from firmware.ui.screens.play.computer import ComputerDice
from firmware.ui.screens.play.live_turn import LiveTurn
from firmware.ui.screens.play.start import Title, WhoStarts
from firmware.ui.screens.play.turn import HumanDice, ScoreList
from firmware.ui.state import State


def resolve(state: State) -> Screen:
    """The screen for wherever play has got to."""
    game = state.game
    if state.match is None:
        return Title()
    if game is None or state.counted:
        return MatchTable()
    if game.finished:
        return Result()
    if game.contenders:
        return WhoStarts()
    if not game.throws:
        return BeforeTurn()
    if game.player.computer:
        return ComputerDice()
    return HumanDice(LiveTurn()) if game.has_free_throw else ScoreList(LiveTurn())
