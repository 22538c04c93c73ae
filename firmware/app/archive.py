"""Past games, as the screens read and edit them."""

from collections.abc import Callable
from functools import partial

from firmware.app.save_gate import SaveGate
from firmware.engine import Game
from firmware.facts.edits import Edit, EraseEverything, Person
from firmware.facts.past import PastGame, Practice
from firmware.facts.records import Records
from firmware.facts.saves import SaveCode, SaveNotice
from firmware.storage.errors import StorageError
from firmware.storage.store import Store
from firmware.ui.state import State


class StoreArchive:
    """The screens' `Archive`: the store, together with whatever the gate has not yet saved."""

    def __init__(
        self,
        store: Store,
        gate: SaveGate,
        on_edited: Callable[[State], None],
        erase_copies: Callable[[], None] | None,
    ) -> None:
        self._store = store
        self._gate = gate
        self._on_edited = on_edited
        self._erase_copies = erase_copies

    def records(self, with_present_game: bool) -> Records:
        snapshot = self._gate.snapshot
        if snapshot.game and not with_present_game:
            snapshot = snapshot._replace(game=snapshot.game.origin)
        return self._store.records(snapshot)

    def past_games(self, before: int | None, count: int) -> list[PastGame]:
        return self._store.past_games(self._gate.snapshot, before, count)

    def past_game(self, number: int) -> Game:
        return self._store.past_game(self._gate.snapshot, number)

    def recent_costs(self, name: str, record_key: str, count: int) -> list[float]:
        return self._store.recent_costs(name, record_key, count)

    def practice_positions(self, name: str, count: int) -> list[Practice]:
        return self._store.practice_positions(name, count)

    def mark_mastered(self, position: Practice) -> None:
        self._store.mark_mastered(position)

    def people(self) -> list[Person]:
        return self._store.people(self._gate.snapshot)

    def edit(self, edit: Edit) -> SaveNotice | None:
        try:
            if self._erase_copies and isinstance(edit, EraseEverything):
                self._erase_copies()
            self._gate.rewrite(partial(self._store.edit, edit=edit), self._on_edited)
        except StorageError as error:
            return SaveNotice(SaveCode.NOT_EDITED, detail=str(error.__cause__ or error))
        return None
