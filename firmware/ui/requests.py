"""What a screen can ask for. A `Request[T]` runs outside the screen, and is answered with a `T`."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from firmware.engine import Game, Level, Rules
from firmware.engine.moves import Hold, Score
from firmware.engine.value import Value
from firmware.facts.advice import Advice, Mistake, Outlook, Review
from firmware.facts.edits import Edit, Person
from firmware.facts.past import PastGame, Practice
from firmware.facts.records import Records
from firmware.facts.saves import ReplayError, SaveNotice
from hal.buttons.report import SwitchReport

T = TypeVar("T")
Judgement = tuple[Advice, Mistake | None]


class Strategy(Protocol):
    """The part of `firmware.strategy.advisor.Advisor` that screens use, without importing it."""

    def choose(self, game: Game) -> Hold | Score: ...
    def average(self, rules: Rules, level: Level | None) -> float: ...
    def hint(self, game: Game) -> Advice: ...
    def outlook(self, game: Game) -> tuple[Outlook, ...]: ...
    def mistake(self, game: Game, move: Hold | Score) -> Mistake | None: ...
    def review(self, game: Game) -> tuple[Review, ...]: ...


class Archive(Protocol):
    """The past games, the current one among them once it is finished."""

    def records(self, with_present_game: bool) -> Records: ...
    def past_games(self, before: int | None, count: int) -> list[PastGame]: ...
    def past_game(self, number: int) -> Game: ...
    def recent_costs(self, name: str, record_key: str, count: int) -> list[float]: ...
    def practice_positions(self, name: str, count: int) -> list[Practice]: ...
    def mark_mastered(self, position: Practice) -> None: ...
    def people(self) -> list[Person]: ...
    def edit(self, edit: Edit) -> SaveNotice | None: ...


class Hardware(NamedTuple):
    """What the self-test shows."""

    switches: tuple[SwitchReport, ...] = ()
    battery_is_silent: bool = False


class Services(NamedTuple):
    """Everything that a request may call."""

    strategy: Strategy
    archive: Archive
    read_hardware: Callable[[], Hardware]
    shut_down: Callable[[], str | None]
    copy_saves: Callable[[], SaveNotice] | None


class RunsOn(Enum):
    LOOP = auto()  # the console's own thread: only for what takes no time
    DISK = auto()
    BACKGROUND = auto()


class TableSet(NamedTuple):
    """A game's strategy tables: those that the computer plays by, and perhaps the coach's too."""

    rules: Rules
    coach: bool


class Request(Value, Generic[T]):
    """Equal requests are one request: it runs once, however long a screen goes on asking."""

    runs_on: ClassVar[RunsOn] = RunsOn.LOOP

    @property
    def tables_needed(self) -> TableSet | None:
        """The strategy tables that must be ready first."""
        return None

    def is_due(self, services: Services) -> bool:
        return True

    def run(self, services: Services) -> T:
        raise NotImplementedError


class GameRequest(Request[T]):
    game: Game

    runs_on = RunsOn.BACKGROUND

    @property
    def tables_needed(self) -> TableSet | None:
        return TableSet(self.game.rules, coach=True)


class ComputerMove(GameRequest[Hold | Score]):
    @property
    def tables_needed(self) -> TableSet | None:
        is_easy = self.game.player.level == Level.EASY
        return None if is_easy else TableSet(self.game.rules, coach=False)

    def run(self, services: Services) -> Hold | Score:
        return services.strategy.choose(self.game)


class Odds(GameRequest[tuple[Outlook, ...]]):
    def run(self, services: Services) -> tuple[Outlook, ...]:
        return services.strategy.outlook(self.game)


class Reviews(GameRequest[tuple[Review, ...]]):
    def run(self, services: Services) -> tuple[Review, ...]:
        return services.strategy.review(self.game)


class JudgeMove(GameRequest[Judgement]):
    """The best move in a position, and what is wrong with `move` if anything is."""

    move: Hold | Score

    def run(self, services: Services) -> Judgement:
        return services.strategy.hint(self.game), services.strategy.mistake(self.game, self.move)


class Averages(Request[dict[Level | None, float]]):
    """What each of these levels scores in a game. None stands for a beginner."""

    rules: Rules
    levels: frozenset[Level | None]

    runs_on = RunsOn.BACKGROUND

    @property
    def tables_needed(self) -> TableSet | None:
        return None if self.levels <= {None, Level.EASY} else TableSet(self.rules, coach=False)

    def run(self, services: Services) -> dict[Level | None, float]:
        return {level: services.strategy.average(self.rules, level) for level in self.levels}


class DiskRequest(Request[T]):
    runs_on = RunsOn.DISK


class ReadRecords(DiskRequest[Records]):
    with_present_game: bool = True

    def run(self, services: Services) -> Records:
        return services.archive.records(self.with_present_game)


class ReadPastGames(DiskRequest[list[PastGame]]):
    """The newest games, or those with numbers below `before`."""

    before: int | None
    count: int

    def run(self, services: Services) -> list[PastGame]:
        return services.archive.past_games(self.before, self.count)


class ReadPastGame(DiskRequest[Game | SaveNotice]):
    """Answered with the game, or with why it cannot be shown."""

    number: int

    def run(self, services: Services) -> Game | SaveNotice:
        try:
            return services.archive.past_game(self.number)
        except ReplayError as error:
            return error.notice


class ReadCosts(DiskRequest[list[float]]):
    """What a person's decisions cost in each of their recent games, oldest first."""

    name: str
    record_key: str
    count: int

    def run(self, services: Services) -> list[float]:
        return services.archive.recent_costs(self.name, self.record_key, self.count)


class ReadPractice(DiskRequest[list[Practice]]):
    name: str
    count: int

    def run(self, services: Services) -> list[Practice]:
        return services.archive.practice_positions(self.name, self.count)


class MarkMastered(DiskRequest[None]):
    position: Practice

    def run(self, services: Services) -> None:
        services.archive.mark_mastered(self.position)


class ReadPeople(DiskRequest[list[Person]]):
    def run(self, services: Services) -> list[Person]:
        return services.archive.people()


class EditSaves(DiskRequest[SaveNotice | None]):
    """Answered once the state has followed the edit, or with why it was not made."""

    edit: Edit

    def run(self, services: Services) -> SaveNotice | None:
        return services.archive.edit(self.edit)


class CopySaves(DiskRequest[SaveNotice]):
    """Copy the saved games to where a PC can read them."""

    def run(self, services: Services) -> SaveNotice:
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
