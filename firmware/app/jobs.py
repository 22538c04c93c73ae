"""Running what the screens request, and building the strategy tables that a request needs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from firmware.app.workers import Worker
from firmware.engine import Level, Player, Rules
from firmware.engine.catalogue import Catalogue
from firmware.strategy.advisor import Advisor
from firmware.ui.requests import Request, RunsOn, Services
from firmware.ui.screens.base import Query, Transition
from firmware.ui.state import State

PROGRESS_STEPS = 50  # repaints during one build


class Jobs:
    def __init__(
        self,
        services: Services,
        advisor: Advisor,
        workers: Mapping[RunsOn, Worker],
        navigate: Callable[[Transition], None],
    ) -> None:
        self.notices: list[tuple[str, str]] = []  # titles and texts
        self._services = services
        self._advisor = advisor
        self._workers = workers
        self._navigate = navigate
        self._query: Query[Any] | None = None
        self._running: Request[Any] | None = None  # the query's request, once it has started
        self._building: dict[Rules, float] = {}  # each with its progress, from 0 to 1
        self._prefetched: Rules | None = None
        self._games_read = False

    @property
    def busy(self) -> bool:
        """Whether the screen's answer is on its way."""
        return self._running is not None or self._awaited(self._query) in self._building

    def progress(self, query: Query[Any] | None) -> float | None:
        """How far the tables have got, if this query is waiting for them."""
        rules = self._awaited(query)
        return None if rules is None else self._building.get(rules)

    def request(self, query: Query[Any] | None) -> None:
        """Work towards this query's answer. The answer to any other is thrown away."""
        self._query = query
        if query is None or query.request != self._running:
            self._running = None
        if query is None or self._running is not None:
            return
        request = query.request
        if rules := self._awaited(query):
            self._build(rules)
        elif request.is_due(self._services):
            self._running = request
            self._workers[request.runs_on].submit(
                partial(request.run, self._services),
                partial(self._on_answer, request),
                partial(self._on_error, request),
            )

    def prefetch(self, state: State) -> None:
        """Read the rule files, and get the tables ready if the game is sure to need them."""
        if not self._games_read:
            self._games_read = True
            self._workers[RunsOn.BACKGROUND].submit(state.games, self._on_games_read, _raise)
        game = state.game
        if game is None or game.rules == self._prefetched or game.finished:
            return
        if any(_needs_tables(state, player) for player in game.players):
            self._prefetched = game.rules
            self._build(game.rules)

    def _on_games_read(self, catalogue: Catalogue) -> None:
        if catalogue.errors:
            self.notices.append(
                ("House rules", " ".join(f"{error}." for error in catalogue.errors))
            )

    def _awaited(self, query: Query[Any] | None) -> Rules | None:
        rules = query.request.tables_needed if query else None
        return None if rules is None or self._advisor.is_ready(rules) else rules

    def _on_answer(self, request: Request[Any], answer: object) -> None:
        if request is self._running and (query := self._query):
            self.request(None)
            self._navigate(query.on_answer(answer))

    def _on_error(self, request: Request[Any], error: Exception) -> None:
        if request is self._running:
            raise error

    def _build(self, rules: Rules) -> None:
        if rules in self._building or self._advisor.is_ready(rules):
            return
        self._building[rules] = 0
        worker, reported = self._workers[RunsOn.BACKGROUND], 0

        def report(share: float) -> None:
            nonlocal reported
            if (step := int(share * PROGRESS_STEPS)) > reported:
                reported = step
                worker.call_back(lambda: self._building.update({rules: step / PROGRESS_STEPS}))

        def on_built(was_damaged: bool) -> None:
            del self._building[rules]
            if was_damaged:
                text = f"The {rules.name} table was damaged, so it has been rebuilt."
                self.notices.append(("Computer", text))

        def on_error(error: Exception) -> None:
            del self._building[rules]
            raise error

        worker.submit(partial(self._advisor.prepare, rules, report), on_built, on_error)


def _needs_tables(state: State, player: Player) -> bool:
    return player.level != Level.EASY if player.computer else state.settings_of(player).coach


def _raise(error: Exception) -> None:
    raise error
