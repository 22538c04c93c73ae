"""All that is needed to carry on after a power cut."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from firmware.engine import Game, Match
from firmware.engine.moves import Move, Throw, ThrowForStart

Settings = Mapping[str, bool | int | str]


@dataclass(frozen=True)
class Snapshot:
    match: Match | None = None
    game: Game | None = None
    counted: bool = False  # the game is in the match table, so it is past undoing
    names: tuple[str, ...] = ()
    settings: Settings = field(default_factory=dict)

    def continues(self, earlier: "Snapshot") -> bool:
        """Whether both hold the same game. Undo rewrites moves, but never takes back a throw."""
        if self.game is None or earlier.game is None or (earlier.counted and not self.counted):
            return False
        before = throws_in(earlier.game)
        alike = self.game.origin == earlier.game.origin
        return alike and throws_in(self.game)[: len(before)] == before


def throws_in(game: Game) -> list[Move]:
    return [move for move in game.moves if isinstance(move, Throw | ThrowForStart)]
