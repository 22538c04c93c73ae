"""The one state that all screens share. The navigator owns it, and it is never changed in place."""

import os
from typing import NamedTuple

from firmware.engine import Cup, Game, Match, Player
from firmware.ui.paging import PageSize
from firmware.ui.settings import Settings


class State(NamedTuple):
    cup: Cup
    page_sizes: tuple[PageSize, PageSize]  # in normal and in large print
    has_long_press: bool = True  # a terminal cannot tell how long a key is down
    has_keyboard: bool = False
    can_power_off: bool = False
    can_copy_saves: bool = False
    match: Match | None = None
    game: Game | None = None
    game_id: str = ""  # tells storage one game from the next
    counted: bool = False  # the game is in the match table, so it is past undoing
    names: tuple[str, ...] = ()
    seating: tuple[Player, ...] = ()  # players chosen for a match that has not begun
    settings: Settings = Settings()

    @property
    def page_size(self) -> PageSize:
        return self.page_sizes[self.settings.large_print]

    @property
    def current_game(self) -> Game:
        """The game, for screens that exist only when there is one."""
        assert self.game is not None
        return self.game

    @property
    def current_match(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def in_match(self) -> bool:
        return self.match is not None and not self.match.finished

    @property
    def next_players(self) -> tuple[Player, ...]:
        """Whom to offer for a new match."""
        last = self.game or self.match
        return self.seating or (last.players if last else ())

    def with_game(self, game: Game) -> "State":
        return self._replace(game=game)

    def begin_game(self, match: Match, first: int | None = None) -> "State":
        game, game_id = match.next_game(first=first), os.urandom(8).hex()
        return self._replace(match=match, game=game, game_id=game_id, counted=False, seating=())

    def count_game(self) -> "State":
        """Put a finished game in the match table."""
        if self.match is None or self.game is None or self.counted or self.in_play:
            return self
        return self._replace(match=self.match.record(self.game), counted=True)

    def end_match(self) -> "State":
        state = self.count_game()
        match = state.match.end() if state.match and state.match.results else None
        state = state._replace(match=match, seating=self.next_players)
        return state._replace(game=None, game_id="") if self.in_play else state
