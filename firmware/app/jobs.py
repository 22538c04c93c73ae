"""Finding the answers to what screens ask, off the loop's thread."""

from dataclasses import dataclass
from functools import partial

from firmware.app.workers import Done, Failed, Job, Worker
from firmware.engine import Level, Rules
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui import requests as asks
from firmware.ui.state import State
from hal.events import Event

PROGRESS_STEPS = 50


@dataclass(frozen=True)
class Progress(Event):
    share: float


class Errands:
    def __init__(self, advisor: Advisor, store: Store, worker: Worker) -> None:
        self.pending: asks.Errand | None = None
        self.notice: str | None = None
        self._advisor = advisor
        self._store = store
        self._worker = worker
        self._preparing: set[Rules] = set()
        self._anticipated: set[Rules] = set()
        self._progress = 0.0

    @property
    def getting_ready(self) -> float | None:
        """How far the tables have got, if a screen is waiting for them."""
        return self._progress if self.pending and self._preparing else None

    def pursue(self, ask: asks.Errand | None) -> None:
        if ask == self.pending:
            return
        self.pending = ask
        if isinstance(ask, asks.AboutGame) and _needs_tables(ask):
            self._prepare(ask.game.rules)
        if ask:
            self._worker.start(ask, self._job(ask))

    def anticipate(self, state: State) -> None:
        """Get the tables ready while people play, if the game is sure to need them."""
        game = state.game
        if game is None or game.finished or game.rules in self._anticipated:
            return
        if state.settings.coach or any(p.computer and p.level != Level.EASY for p in game.players):
            self._anticipated.add(game.rules)
            self._prepare(game.rules)

    def on_event(self, event: Event) -> None:
        match event:
            case Progress(share):
                self._progress = share
            case Done(Rules() as rules, rebuilt):
                self._preparing.discard(rules)
                self._progress = 0
                if rebuilt:
                    self.notice = f"The {rules.name} table was damaged, so it has been rebuilt."
            case Failed(Rules() as rules, error):
                self._preparing.discard(rules)
                raise error
            case Failed(ask, error) if ask == self.pending:
                raise error

    def _prepare(self, rules: Rules) -> None:
        if rules not in self._preparing and not self._advisor.is_ready(rules):
            self._preparing.add(rules)
            self._worker.start(rules, partial(self._load, rules))

    def _load(self, rules: Rules) -> bool:
        told = 0

        def report(share: float) -> None:
            nonlocal told
            if (step := int(share * PROGRESS_STEPS)) > told:
                told = step
                self._worker.post(Progress(step / PROGRESS_STEPS))

        return self._advisor.prepare(rules, report)

    def _job(self, ask: asks.Errand) -> Job:
        match ask:
            case asks.Think(game):
                return partial(self._advisor.choose, game)
            case asks.Advise(game):
                return partial(self._advisor.hint, game)
            case asks.Foresee(game):
                return partial(self._advisor.outlook, game)
            case asks.Review(game):
                return partial(self._advisor.review, game)
            case asks.Check(game, move):
                return partial(self._advisor.mistake, game, move)
            case asks.ReadRecords():
                return self._store.records


def _needs_tables(ask: asks.AboutGame) -> bool:
    return not (isinstance(ask, asks.Think) and ask.game.player.level == Level.EASY)
