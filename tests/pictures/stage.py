"""Consoles for the scenes to be played on."""

from functools import cache
from unittest.mock import patch

from firmware.app.display import panel_display
from firmware.cli.options import with_battery
from firmware.engine import Cup
from firmware.engine.match import MATCH_GAMES
from firmware.languages import ENGLISH
from firmware.ui.screens.common.base import Resume
from hal.boards import BOARDS
from hal.config.load import load_config
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice
from tests.support.handheld import Handheld


class Stage:
    """A board, a print size and a language. Only the frames worth a picture are painted."""

    def __init__(self, board, large_print, language=ENGLISH):
        self._board, self._settings = board, {"large_print": large_print, "language": language}
        self._device = MockDevice(BOARDS[board], VirtualClock())
        self._display = panel_display(self._device)

    def handheld(self, *args, keyboard=False, charge=None, settings=(), **others):
        unlit = self._display._replace(show=lambda view: None, has_keyboard=keyboard)
        settings = self._settings | dict(settings)
        if charge is not None:
            others["config"] = with_battery(load_config(None, self._board))
            others["device"] = MockDevice(others["config"].board, VirtualClock(), charge=charge)
        with patch("firmware.cli.scripted.console.panel_display", lambda device: unlit):
            return Handheld(*args, board=self._board, settings=settings, **others)

    def at_the_end(self, players, games_before=MATCH_GAMES - 1):
        """The result of a game of a match."""
        handheld = self.handheld("yahtzee", players)
        match, game = played_to_the_end(handheld.console.state.match, games_before)
        state = handheld.console.state._replace(match=match, game=game)
        handheld.console.navigator.apply(Resume(state))
        return handheld.play("5 1")  # a look at the card ends the confetti

    def picture(self, view):
        """What the panel shows, decoded from the bytes that it was sent."""
        self._display.show(view)
        return self._device.picture()


@cache
def played_to_the_end(match, games_before):
    """The match before a game is recorded, and that game."""
    cup = Cup(seed=3)
    for _ in range(games_before):
        match = match.record(played_greedily(match.next_game(first=0), cup))
    return match, played_greedily(match.next_game(first=0), cup)


def played_greedily(game, cup):
    while not game.finished:
        game = game.throw(cup)
        game = game.score(max(game.gains, key=game.gains.get).id)
    return game
