"""Running what the screens request, and building the strategy tables that a request needs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from firmware.app.catch_up import CatchUp
from firmware.app.workers import Worker
from firmware.engine import Level
from firmware.engine.rules.catalogue import Catalogue
from firmware.strategy.advisor import Advisor
from firmware.ui.requests import Request, RunsOn, Services, TableSet
from firmware.ui.screens.common.base import Query, Transition
from firmware.ui.state import State
from firmware.ui.words.notices import rule_files_notice, table_rebuilt_notice

PROGRESS_STEPS = 50  # repaints during one build


class Jobs:
    def __init__(
        self,
        services: Services,
        advisor: Advisor,
        workers: Mapping[RunsOn, Worker],
        navigate: Callable[[Transition], None],
        catch_up: CatchUp,
    ) -> None:
        self.notices: list[tuple[str, str]] = []  # titles and texts
        self._services = services
        self._advisor = advisor
        self._workers = workers
        self._navigate = navigate
        self._catch_up = catch_up
        self._query: Query[Any] | None = None
        self._running: Request[Any] | None = None  # the query's request, once it has started
        self._building: dict[TableSet, float] = {}  # each with its progress, from 0 to 1
        self._prefetched: TableSet | None = None
        self._rule_files_read = False

    @property
    def busy(self) -> bool:
        """Whether the screen's request is running, or waiting for a build."""
        return self._running is not None or self._missing_tables(self._query) in self._building

    @property
    def deadline(self) -> float | None:
        """When `prefetch` should next be called, if nothing else happens."""
        return self._catch_up.deadline

    def progress(self, query: Query[Any] | None) -> float | None:
        """How far the tables have got, if this query is waiting for them."""
        tables = self._missing_tables(query)
        return None if tables is None else self._building.get(tables)

    def request(self, query: Query[Any] | None) -> None:
        """Run this query, or first build its tables. Any other query's answer is discarded."""
        self._query = query
        if query is None or query.request != self._running:
            self._running = None
        if query is None or self._running is not None:
            return
        request = query.request
        if tables := self._missing_tables(query):
            self._build(tables)
        elif request.is_due(self._services):
            self._running = request
            self._workers[request.runs_on].submit(
                partial(request.run, self._services),
                partial(self._on_answer, request),
                partial(self._on_error, request),
            )

    def prefetch(self, state: State, now: float) -> None:
        """Start work that no screen has asked for yet: rule files, tables and analyses."""
        self._catch_up.update(state, now)
        if not self._rule_files_read:
            self._rule_files_read = True
            self._workers[RunsOn.BACKGROUND].submit(state.games, self._on_catalogue, _raise)
        tables = _required_tables(state)
        if tables and tables != self._prefetched:
            self._prefetched = tables
            self._build(tables)

    def _on_catalogue(self, catalogue: Catalogue) -> None:
        if catalogue.errors:
            self.notices.append(rule_files_notice(catalogue))

    def _missing_tables(self, query: Query[Any] | None) -> TableSet | None:
        tables = query.request.tables_needed if query else None
        return None if tables is None or self._advisor.is_ready(*tables) else tables

    def _on_answer(self, request: Request[Any], answer: object) -> None:
        if request is self._running and (query := self._query):
            self.request(None)
            self._navigate(query.on_answer(answer))

    def _on_error(self, request: Request[Any], error: Exception) -> None:
        if request is self._running:
            raise error

    def _build(self, tables: TableSet) -> None:
        if tables in self._building or self._advisor.is_ready(*tables):
            return
        self._building[tables] = 0
        worker, reported = self._workers[RunsOn.BACKGROUND], 0

        def report(share: float) -> None:
            nonlocal reported
            if (step := int(share * PROGRESS_STEPS)) > reported:
                reported = step
                worker.call_back(lambda: self._building.update({tables: step / PROGRESS_STEPS}))

        def on_built(was_damaged: bool) -> None:
            del self._building[tables]
            if was_damaged:
                self.notices.append(table_rebuilt_notice(tables.rules))

        def on_error(error: Exception) -> None:
            del self._building[tables]
            raise error

        build = partial(self._advisor.prepare, tables.rules, report, coach=tables.coach)
        worker.submit(build, on_built, on_error)


def _required_tables(state: State) -> TableSet | None:
    """The tables that the game in play will ask for, even if nobody wants a hint."""
    game = state.game
    if game is None or game.finished:
        return None
    coach_on = any(state.settings_of(each).coach for each in game.players if not each.computer)
    above_easy = any(each.level != Level.EASY for each in game.players if each.computer)
    return TableSet(game.rules, coach=coach_on) if coach_on or above_easy else None


def _raise(error: Exception) -> None:
    raise error
