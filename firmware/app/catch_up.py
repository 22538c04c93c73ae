"""Analysing past games in the background."""

import logging
from functools import partial

from firmware.app.save_gate import SaveGate, SaveState
from firmware.app.workers import Worker
from firmware.facts.past import Analysis
from firmware.storage.store import Store, StoredGame
from firmware.strategy.advisor import Advisor
from firmware.ui.state import State
from hal.clock import Clock

FIRST_STEP = 3.0  # seconds after start-up or the end of a game
NEXT_STEP = 0.1  # seconds between steps, which leave the disk and the CPU to the game
MOST_READ = 64  # games at once: reading replays each, and a save would wait for that

log = logging.getLogger(__name__)


class CatchUp:
    """Brings the store's statistics up to date, then has the coach analyse each past game.

    A game that cannot be analysed is passed over, until the next game begins or ends.
    """

    def __init__(
        self,
        store: Store,
        advisor: Advisor,
        gate: SaveGate,
        disk: Worker,
        background: Worker,
        clock: Clock,
    ) -> None:
        self.deadline: float | None = None  # of the next step
        self._store = store
        self._advisor = advisor
        self._gate = gate
        self._disk = disk
        self._background = background
        self._clock = clock
        self._current_game_key: tuple[str, bool] | None = None  # a change may mean a new past game
        self._stepping = False
        self._queue: list[StoredGame] = []
        self._passed_over: set[str] = set()
        self._last_analysed = ""

    def update(self, state: State, now: float) -> None:
        if self._current_game_key != (state.game_id, state.counted):
            self._current_game_key = state.game_id, state.counted
            self.restart(now)
        if self.deadline is None or now < self.deadline:
            return
        if self._stepping or self._gate.state is not SaveState.SAVED:
            self.deadline = now + FIRST_STEP
            return
        self._stepping, self.deadline = True, None
        if self._queue:
            self._analyse(self._queue.pop(0))
        else:
            # Reading ahead means that the games passed over are not read again for each game.
            count = min(2 * len(self._passed_over) + 1, MOST_READ)
            self._disk.submit(partial(self._read_games, count), self._on_games, self._on_error)

    def restart(self, now: float) -> None:
        """The past games may have changed."""
        self.deadline = now + FIRST_STEP
        self._queue, self._passed_over, self._last_analysed = [], set(), ""

    def _read_games(self, count: int) -> list[StoredGame] | None:
        """Games to analyse, or None while the statistics are behind. On the disk's thread."""
        return None if self._store.catch_up() else self._store.unanalysed(count)

    def _on_games(self, games: list[StoredGame] | None) -> None:
        self._queue = [game for game in games or () if game.id not in self._passed_over]
        # If the last game analysed is listed again, the store is not keeping analyses.
        if self._queue and all(game.id != self._last_analysed for game in self._queue):
            self._analyse(self._queue.pop(0))
        else:
            self._end_step(again=games is None)

    def _analyse(self, stored: StoredGame) -> None:
        def on_analysed(seats: tuple[Analysis, ...]) -> None:
            self._last_analysed = stored.id
            put = partial(self._store.put_analysis, stored.id, seats)
            self._disk.submit(put, lambda _: self._end_step(again=True), self._on_error)

        def pass_over(error: Exception) -> None:
            log.warning("a past game is not analysed for now: %s", error)
            self._passed_over.add(stored.id)
            self._end_step(again=True)

        self._background.submit(partial(self._advisor.analyse, stored.game), on_analysed, pass_over)

    def _on_error(self, error: Exception) -> None:
        log.warning("cannot analyse the past games: %s", error)
        self._end_step(again=False)

    def _end_step(self, again: bool) -> None:
        self._stepping = False
        if again:
            self.deadline = self._clock.now() + NEXT_STEP
