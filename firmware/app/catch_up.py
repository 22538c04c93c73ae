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

log = logging.getLogger(__name__)


class CatchUp:
    """Brings the store's statistics up to date, then has the coach analyse each past game."""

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
        self._last_id = ""

    def update(self, state: State, now: float) -> None:
        if self._current_game_key != (state.game_id, state.counted):
            self._current_game_key, self.deadline = (state.game_id, state.counted), now + FIRST_STEP
        if self.deadline is None or now < self.deadline:
            return
        if self._stepping or self._gate.state is not SaveState.SAVED:
            self.deadline = now + FIRST_STEP
        else:
            self._stepping, self.deadline = True, None
            self._disk.submit(self._find_work, self._on_work, self._on_error)

    def _find_work(self) -> StoredGame | bool:
        """On the disk's thread. A game to analyse, or else whether to look again."""
        return self._store.catch_up() or next(iter(self._store.unanalysed(1)), False)

    def _on_work(self, work: StoredGame | bool) -> None:
        if isinstance(work, bool) or work.id == self._last_id:  # its analysis could not be kept
            self._end_step(again=work is True)
            return
        self._last_id = work.id
        analyse = partial(self._advisor.analyse, work.game)
        self._background.submit(analyse, partial(self._on_analysed, work.id), self._on_error)

    def _on_analysed(self, game_id: str, seats: tuple[Analysis, ...]) -> None:
        keep = partial(self._store.put_analysis, game_id, seats)
        self._disk.submit(keep, lambda _: self._end_step(again=True), self._on_error)

    def _on_error(self, error: Exception) -> None:
        log.warning("cannot analyse the past games: %s", error)
        self._end_step(again=False)

    def _end_step(self, again: bool) -> None:
        self._stepping = False
        if again:
            self.deadline = self._clock.now() + NEXT_STEP
        else:
            self._last_id = ""
            self._advisor.end_analysis()
