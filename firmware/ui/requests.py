"""What a screen can ask for. A `Request[T]` runs outside the screen, and is answered with a `T`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from firmware.engine import Game, Level, Rules
from firmware.engine.advice import Advice, Mistake, Outlook, Review
from firmware.engine.moves import Hold, Score, Throw
from firmware.engine.records import Records
from firmware.engine.value import Value
from hal.buttons.report import SwitchReport

T = TypeVar("T")


class Strategy(Protocol):
    """The part of `firmware.strategy.advisor.Advisor` that screens use, without importing it."""

    def choose(self, game: Game) -> Hold | Score: ...
    def hint(self, game: Game) -> Advice: ...
    def outlook(self, game: Game) -> tuple[Outlook, ...]: ...
    def mistake(self, game: Game, move: Hold | Score) -> Mistake | None: ...
    def review(self, game: Game) -> tuple[Review, ...]: ...


class Hardware(NamedTuple):
    """What the self-test shows."""

    switches: tuple[SwitchReport, ...] = ()
    battery_is_silent: bool = False


class Services(NamedTuple):
    """Everything that a request may call."""

    strategy: Strategy
    read_records: Callable[[bool], Records]  # with the game on the table, or without
    read_hardware: Callable[[], Hardware]
    shut_down: Callable[[], str | None]
    copy_saves: Callable[[], str] | None


class RunsOn(Enum):
    LOOP = auto()  # the console's own thread: only for what takes no time
    DISK = auto()
    BACKGROUND = auto()


class Request(Value, Generic[T]):
    """Equal requests are one request: it runs once, however long a screen goes on asking."""

    runs_on: ClassVar[RunsOn] = RunsOn.LOOP

    @property
    def tables_needed(self) -> Rules | None:
        """The game whose strategy tables must be ready first."""
        return None

    def is_due(self, services: Services) -> bool:
        return True

    def run(self, services: Services) -> T:
        raise NotImplementedError


class GameRequest(Request[T]):
    game: Game

    runs_on = RunsOn.BACKGROUND

    @property
    def tables_needed(self) -> Rules | None:
        return self.game.rules


class ComputerMove(GameRequest[Hold | Score]):
    @property
    def tables_needed(self) -> Rules | None:
        return None if self.game.player.level == Level.EASY else self.game.rules

    def run(self, services: Services) -> Hold | Score:
        return services.strategy.choose(self.game)


class BestMove(GameRequest[Advice]):
    def run(self, services: Services) -> Advice:
        return services.strategy.hint(self.game)


class Odds(GameRequest[tuple[Outlook, ...]]):
    def run(self, services: Services) -> tuple[Outlook, ...]:
        return services.strategy.outlook(self.game)


class Reviews(GameRequest[tuple[Review, ...]]):
    def run(self, services: Services) -> tuple[Review, ...]:
        return services.strategy.review(self.game)


class LastMistake(GameRequest[Mistake | None]):
    """The coach's verdict on the game's last throw or score."""

    def run(self, services: Services) -> Mistake | None:
        moves = self.game.moves
        last = max(index for index, move in enumerate(moves) if isinstance(move, Throw | Score))
        before, move = self.game.origin.replay(moves[:last]), moves[last]
        decision = move if isinstance(move, Score) else Hold(before.held)
        return services.strategy.mistake(before, decision)


class ReadRecords(Request[Records]):
    runs_on = RunsOn.DISK

    def run(self, services: Services) -> Records:
        return services.read_records(True)


class EarlierRecords(Request[Records]):
    """The records without the game on the table."""

    runs_on = RunsOn.DISK

    def run(self, services: Services) -> Records:
        return services.read_records(False)


class CopySaves(Request[str]):
    """Copy the saved games to where a PC can read them. Answered with what to tell the player."""

    runs_on = RunsOn.DISK

    def run(self, services: Services) -> str:
        assert services.copy_saves is not None
        return services.copy_saves()


class WatchHardware(Request[Hardware]):
    """Answered once the hardware differs from what the screen has `seen`."""

    seen: Hardware

    def is_due(self, services: Services) -> bool:
        return services.read_hardware() != self.seen

    def run(self, services: Services) -> Hardware:
        return services.read_hardware()


class Shutdown(Request[str | None]):
    """Power off under systemd, and quit elsewhere. Answered with the reason if it is refused."""

    def run(self, services: Services) -> str | None:
        return services.shut_down()
