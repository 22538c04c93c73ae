"""What the box knows, whichever screen is up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from firmware.engine import Cup, Game, Match, Player
from firmware.ui.views import PageSize

PACES = {"Slow": 1.6, "Normal": 1.0, "Fast": 0.5}
BRIGHTNESS = {1: 0.2, 2: 0.35, 3: 0.55, 4: 0.75, 5: 1.0}
# Each setting's values, and what they are called.
OPTIONS: dict[str, dict[Any, str]] = {
    "mark_to_throw": {False: "Hold", True: "Mark"},
    "pace": {pace: pace for pace in PACES},
    "coach": {False: "Off", True: "On"},
    "sound": {False: "Off", True: "On"},
    "brightness": {step: f"{step}/{len(BRIGHTNESS)}" for step in BRIGHTNESS},
}


@dataclass(frozen=True)
class Settings:
    mark_to_throw: bool = False
    pace: str = "Normal"
    coach: bool = False  # it points out mistakes as they are made
    sound: bool = True
    brightness: int = 5

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        """The settings among these that this release knows, and its defaults for the rest."""
        return cls(**{name: stored[name] for name in OPTIONS if stored.get(name) in OPTIONS[name]})


@dataclass(frozen=True)
class State:
    cup: Cup = field(repr=False)
    room: PageSize = field(repr=False)
    can_power_off: bool = False
    match: Match | None = None
    game: Game | None = None
    counted: bool = False  # the game is in the match table, so it is past undoing
    names: tuple[str, ...] = ()
    table: tuple[Player, ...] = ()  # who was last seated, if that was not for the present game
    settings: Settings = field(default_factory=Settings)

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def in_match(self) -> bool:
        return self.match is not None and not self.match.finished

    @property
    def players(self) -> tuple[Player, ...]:
        """Whom to offer for a new match."""
        last = self.game or self.match
        return self.table or (last.players if last else ())

    def with_game(self, game: Game) -> Self:
        return replace(self, game=game)

    def begin_game(self, match: Match, first: int | None = None) -> Self:
        game = match.next_game(first=first)
        return replace(self, match=match, game=game, counted=False, table=())

    def count_game(self) -> Self:
        """Put a finished game in the match table."""
        if self.match is None or self.game is None or self.counted or self.in_play:
            return self
        return replace(self, match=self.match.record(self.game), counted=True)

    def end_match(self) -> Self:
        state = self.count_game()
        match = state.match.end() if state.match and state.match.results else None
        return replace(
            state, match=match, game=None if self.in_play else self.game, table=self.players
        )
