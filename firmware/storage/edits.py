"""Renaming and removing people, and deleting games, in the rows themselves.

No past game is replayed, so an edit is quick and reaches even the games whose rules are lost.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, TypeAlias, TypeVar

from firmware.engine import IllegalMoveError
from firmware.facts.edits import DeleteGame, Person, Remove, Rename, is_nameless, nameless
from firmware.facts.records import Outcome, Records
from firmware.storage import current_state, formats, past_games, rows
from firmware.storage.current_state import LoadedKeys, PutAside, Snapshot
from firmware.storage.formats import StoredGame, game_id, read_outcome
from firmware.storage.past_games import tag
from firmware.storage.rows import Data, Slot

SEAT_LISTS = {"players": 1, "standings": 2}  # a seat has its name first, and `computer` here

RowEdit: TypeAlias = Rename | Remove | DeleteGame
Open = TypeVar("Open", Snapshot, PutAside)


def people(db: sqlite3.Connection, snapshot: Snapshot, newer: list[Data]) -> list[Person]:
    """Everybody with a finished game, a seat or a remembered name, in the order of the alphabet."""
    names, met = dict[str, str](), defaultdict[str, Counter[str]](Counter)
    games, alone, matches_alone = Counter[str](), Counter[str](), Counter[str]()

    def count(data: Data, is_game: bool) -> None:
        seated, humans = _names(data), _people_in(data)
        for key in humans:
            names[key] = seated[key]
            met[key].update(seated.keys() - {key})
            games[key] += is_game
            (alone if is_game else matches_alone)[key] += len(humans) == 1

    for data in chain((data for _, data in rows.numbered_games(db)), newer):
        if data.get("finished"):
            count(data, is_game=True)
    for each in snapshot.matches:
        if each.match and not each.match.finished:
            count(formats.write_match(each.match), is_game=False)
    names |= {name.casefold(): name for name in (*snapshot.people, *snapshot.names)}
    return [Person(names[k], games[k], alone[k], matches_alone[k], met[k]) for k in sorted(names)]


def apply(db: sqlite3.Connection, edit: RowEdit) -> None:
    current = rows.get(db, Slot.GAME), rows.get(db, Slot.MATCH)
    matches = [current, *map(formats.aside_parts, rows.get_aside(db))]
    (game, match), *aside = (_edit_match(edit, *each) for each in matches)
    rows.put(db, Slot.GAME, game)
    rows.put(db, Slot.MATCH, match)
    rows.put_aside(db, [{"game": game, "match": match} for game, match in aside if match])
    rows.put(db, Slot.RECORDS, formats.write_records(Records().after(_edit_past(db, edit))))
    _edit_analysis(db, edit)
    past_games.restart_progress(db)
    if not isinstance(edit, DeleteGame):
        _edit_preferences(db, edit)
    if isinstance(edit, Remove):
        _unseat_nameless(db)


def _unseat_nameless(db: sqlite3.Connection) -> None:
    saved, loaded = current_state.read(db)[0], LoadedKeys()
    loaded.add(saved)
    snapshot = _without_nameless(saved)._replace(put_aside=())
    for aside in saved.put_aside:
        snapshot = _with_aside(snapshot, _without_nameless(aside))
    current_state.write(db, snapshot, loaded)


def _with_aside(snapshot: Snapshot, aside: PutAside) -> Snapshot:
    """Only what is unfinished stays aside. A removal may have ended the game, and so the match."""
    match, game, key, counted = aside
    if game and game.finished:
        snapshot = snapshot._replace(replaced=(*snapshot.replaced, StoredGame(key, game)))
        aside = PutAside(match if counted else match.record(game))
    if aside.match.finished:
        return snapshot._replace(ended=(*snapshot.ended, aside.match))
    return snapshot._replace(put_aside=(*snapshot.put_aside, aside))


def _without_nameless(unfinished: Open) -> Open:
    """The others play on without a person who was removed."""
    match, game = unfinished.match, unfinished.game
    if match is None or match.finished:
        return unfinished
    with suppress(IllegalMoveError):  # the last player cannot leave
        for seat in (n for n, each in enumerate(match.players) if is_nameless(each.name)):
            if game and not game.finished:
                if seat not in game.left:
                    return unfinished._replace(game=game.leave(seat))
            elif game and not unfinished.counted:
                counted = unfinished._replace(match=match.record(game), counted=True)
                return _without_nameless(counted)
            else:
                return unfinished._replace(match=match.leave(seat))
    return unfinished


def _edit_past(db: sqlite3.Connection, edit: RowEdit) -> Iterator[Outcome]:
    """Rewrite the past games without gaps, and yield the outcomes of those that stay."""
    kept = 0
    for place, old in rows.numbered_games(db):
        (new,) = _edited(edit, old)
        if new is None:
            if place == kept + 1:  # from the first gap on, the listing is made again
                db.execute("DELETE FROM listing WHERE id > ?", (kept,))
            continue
        kept += 1
        if new is not old or kept != place:  # a row without a tag has its id from its content
            rows.put_game(db, kept, new | {"tag": game_id(old)})
        yield read_outcome(new)
    db.execute("DELETE FROM games WHERE id > ?", (kept,))


def _edited(edit: RowEdit, *parts: Any) -> tuple[Any, ...]:
    """Rows that share their seats, as they become. None stands for one that goes."""
    if isinstance(edit, DeleteGame):
        return tuple(None if game_id(part) == edit.id else part for part in parts)
    key, seated = edit.name.casefold(), _names(*parts)
    if key not in seated:
        return parts
    if isinstance(edit, Remove):
        if not _people_in(*parts) - {key}:
            return (None,) * len(parts)
        to = nameless(seated)
    elif (to := edit.to).casefold() in seated.keys() - {key}:
        return parts  # nobody has two seats
    return tuple(part and _renamed(part, key, to) for part in parts)


def _renamed(data: Data, key: str, to: str) -> Data:
    changed = dict(data)
    for field in SEAT_LISTS.keys() & data.keys():
        changed[field] = [
            [to, *seat[1:]] if _is_seat(seat) and seat[0].casefold() == key else seat
            for seat in _list(data[field])
        ]
    if isinstance(data.get("match"), dict):
        changed["match"] = _renamed(data["match"], key, to)
    return changed


def _edit_match(edit: RowEdit, old_game: Any, old_match: Any) -> tuple[Any, Any]:
    """The rows of a game and a match that are current or put aside."""
    game, match = _edited(edit, old_game, old_match)
    if old_game and not game and match and len(match["results"]) <= bool(old_game.get("counted")):
        return None, None  # the deleted game was all that the match had
    if match and "filed" in match and match is not old_match:
        match = match | {"filed": game_id({k: v for k, v in match.items() if k != "filed"})}
    return game, match


def _edit_analysis(db: sqlite3.Connection, edit: RowEdit) -> None:
    for table in ("costs", "positions"):
        if isinstance(edit, DeleteGame):
            db.execute(f"DELETE FROM {table} WHERE tag = ?", (tag(edit.id),))
        elif isinstance(edit, Remove):
            db.execute(f"DELETE FROM {table} WHERE name = ?", (edit.name.casefold(),))
        else:
            names = edit.to.casefold(), edit.name.casefold()
            db.execute(f"UPDATE OR IGNORE {table} SET name = ? WHERE name = ?", names)


def _edit_preferences(db: sqlite3.Connection, edit: Rename | Remove) -> None:
    """Where two people are joined, the settings of the one who keeps their name prevail."""
    key, to = edit.name.casefold(), edit.to if isinstance(edit, Rename) else ""
    names = formats.read_names(rows.get(db, Slot.NAMES))
    renamed = (to if name.casefold() in (key, to.casefold()) else name for name in names)
    rows.put(db, Slot.NAMES, list(dict.fromkeys(filter(None, chain(renamed, [to])))))
    settings, own = formats.read_people(rows.get(db, Slot.PEOPLE)), dict[str, object]()
    for wanted in (key, to.casefold()):
        for name in [name for name in settings if name.casefold() == wanted]:
            own |= settings.pop(name)
    rows.put(db, Slot.PEOPLE, settings | {to: own} if to and own else settings)


def _names(*parts: Data | None) -> dict[str, str]:
    """Every seat's name, by its folded case."""
    return {name.casefold(): name for part in parts for name, _ in _seats(part)}


def _people_in(*parts: Data | None) -> set[str]:
    """The folded names of the seats that a person began or finished."""
    named = (name for part in parts for name, is_person in _seats(part) if is_person)
    return {name.casefold() for name in named if not is_nameless(name)}


def _seats(data: Any) -> Iterator[tuple[str, bool]]:
    """Each name in the row of a game or a match, and whether it is a person's."""
    if not isinstance(data, dict):
        return
    for field, computer in SEAT_LISTS.items():
        for place, seat in enumerate(_list(data.get(field))):
            if _is_seat(seat):
                yield seat[0], not seat[computer] or place in _list(data.get("people"))
    yield from _seats(data.get("match"))


def _list(value: Any) -> list[Any]:
    """Nothing has checked the seats of a game that is not replayed."""
    return value if isinstance(value, list) else []


def _is_seat(seat: Any) -> bool:
    return isinstance(seat, list | tuple) and len(seat) > 2 and isinstance(seat[0], str)
