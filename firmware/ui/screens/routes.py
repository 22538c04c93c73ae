"""Which screen each place is."""

from dataclasses import replace

from firmware.engine.rules import ALL_RULES
from firmware.ui.screens.base import Next, Place, Screen
from firmware.ui.screens.card import CardPages, MatchTable
from firmware.ui.screens.dice import ComputerDice, HumanDice
from firmware.ui.screens.menu import MainMenu
from firmware.ui.screens.scores import ScoreList
from firmware.ui.screens.setup import ChooseGame, Title
from firmware.ui.screens.start import ThrowForStart
from firmware.ui.screens.turns import AfterScore, BeforeTurn, Result
from firmware.ui.state import State


def arrive(target: Next) -> Screen:
    if isinstance(target, Screen):
        return target
    origin, state = target.origin, target.origin.state
    match target.place:
        case Place.GAME:
            screen = resume(state)
            return replace(screen, check=target.check) if isinstance(screen, AfterScore) else screen
        case Place.DICE:
            return HumanDice(state, hint=target.hint)
        case Place.CARD:
            return CardPages(state, origin)
        case Place.MENU:
            return MainMenu(state, origin)
        case Place.NEW_GAME:
            return ChooseGame(
                state, origin, ALL_RULES.index(state.match.rules) if state.match else 0
            )


def resume(state: State) -> Screen:
    """The screen for wherever play has got to."""
    game = state.game
    if state.match is None:
        return Title(state)
    if game is None or state.counted:
        return MatchTable(state)
    if game.finished:
        return Result(state)
    if game.contenders:
        return ThrowForStart(state)
    if not game.throws:
        return BeforeTurn(state)
    if game.player.computer:
        return ComputerDice(state)
    return HumanDice(state) if game.has_free_throw else ScoreList(state)
