"""What the box knows, whichever screen is up."""

from dataclasses import dataclass, field, replace
from typing import Self

from firmware.engine import Cup, Game, Match
from firmware.ui.views import Room

PACES = {"Slow": 1.6, "Normal": 1.0, "Fast": 0.5}


@dataclass(frozen=True)
class Settings:
    mark_to_throw: bool = False
    pace: str = "Normal"


@dataclass(frozen=True)
class State:
    cup: Cup = field(repr=False)
    room: Room = field(repr=False)
    match: Match | None = None
    game: Game | None = None
    counted: bool = False  # the game is in the match table, so it is past undoing
    names: tuple[str, ...] = ()
    settings: Settings = field(default_factory=Settings)

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def in_match(self) -> bool:
        return self.match is not None and not self.match.finished

    def with_game(self, game: Game) -> Self:
        return replace(self, game=game)

    def begin_game(self, match: Match, first: int | None = None) -> Self:
        return replace(self, match=match, game=match.next_game(first=first), counted=False)

    def count_game(self) -> Self:
        """Put a finished game in the match table."""
        if self.match is None or self.game is None or self.counted or self.in_play:
            return self
        return replace(self, match=self.match.record(self.game), counted=True)

    def end_match(self) -> Self:
        state = self.count_game()
        match = state.match.end() if state.match and state.match.results else None
        return replace(state, match=match, game=None if self.in_play else self.game)
