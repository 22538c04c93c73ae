"""Games for the store to keep, and ways to look at what it has kept."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import replace
from zlib import crc32

from firmware.engine import Cup, Game, Level, Match
from firmware.engine.moves import Hint
from firmware.engine.rules.data import rules_from_data
from firmware.facts.player_stats import progress_after
from firmware.facts.records import Outcome, Records
from firmware.storage import formats
from firmware.storage.rows import Rulebooks
from firmware.storage.store import Snapshot, Store, StoredGame
from firmware.ui.words.saves import save_notice


def thrown(faces="35336", players=("Ann", "Bob"), rules="yahtzee"):
    return Game.new(rules, players, first=0).throw(Cup(loaded=faces))


def finished(seed=0, players=("Ann", "Bob"), rules="yahtzee"):
    return played_out(Game.new(rules, players, first=0), Cup(seed))


def played_out(game, cup):
    """Each turn is one throw, scored in the first box that takes it."""
    while not game.finished:
        game = game if game.throws else game.throw(cup)
        game = game.score(next(iter(game.card.offers(game.dice))))
    return game


def wander(game, seed):
    """Every position of a game in which all kinds of move are made."""
    chance, cup = random.Random(seed), Cup(seed)
    while not game.finished:
        luck = chance.random()
        if game.contenders:
            game = game.throw_for_start(cup)
        elif luck < 0.03:
            seat, level = chance.randrange(len(game.players)), chance.choice(list(Level))
            game = game.switch(seat, computer=chance.random() < 0.5, level=level)
        elif game.scored and luck < 0.2:
            game = game.undo()
        elif game.throws and luck < 0.06:
            game = game.play(Hint())
        elif game.throws and luck < 0.4:
            game = game.hold(*chance.sample(range(1, 6), chance.randrange(5)))
        elif not game.throws or (luck < 0.8 and (game.has_free_throw or game.has_bonus_roll)):
            game = game.throw(cup)
        else:
            game = game.score(chance.choice(list(game.card.offers(game.dice))))
        yield game


def at(game, **rest):
    """A snapshot of the game. Unless an id is given, games with the same first move share one."""
    match = Match.new(game.rules, game.origin.players)
    match = match.record(game) if rest.get("counted") else match
    opening = repr((game.rules, game.origin.players, game.moves[:1]))
    return Snapshot(match, game, **({"game_id": f"{crc32(opening.encode()):08x}"} | rest))


def unsaved(*snapshots):
    """The snapshots as a caller gives them while no save succeeds: each lists the games before."""
    games = {}
    for snapshot in snapshots:
        games.pop(snapshot.game_id, None)
        yield snapshot._replace(replaced=tuple(StoredGame(*each) for each in games.items()))
        games[snapshot.game_id] = snapshot.game


def keep(directory, *snapshots):
    with closing(Store.open(directory)) as store:
        for snapshot in snapshots:
            store.save(snapshot)


def reopened(directory):
    """A store that has been opened and closed, for its snapshot and notices."""
    with closing(Store.open(directory)) as store:
        return store


def told(store):
    """What the screen would say of the saves, if anything."""
    return " ".join(map(save_notice, store.notices)) or None


def back_up(directory):
    """As a start does. A backup that meets damage leads to a rescue."""
    with closing(Store.open(directory)) as store:
        if store.back_up():
            store.repair()
        return store


def catch_up(store):
    while store.catch_up():
        pass


def records_in(directory):
    with closing(Store.open(directory)) as store:
        store.records(store.snapshot)  # a rescue on the way leaves more to catch up
        catch_up(store)
        return store.records(store.snapshot)


def past_games(directory):
    with closing(sqlite3.connect(directory / "yotbox.db")) as db:
        return [json.loads(text) for (text,) in db.execute("SELECT json FROM games ORDER BY id")]


def replayed(data):
    """The game in a row, by built-in rules."""
    return formats.read_game(data, Rulebooks({}.get))


def records_of(*games):
    records = Records().after(map(Outcome.of, games))
    return replace(records, progress=progress_after((), games))


def house_rules(name="Short", chance_plus=0):
    """A game of three boxes, always with the id `short`."""
    boxes = [
        {"id": "sixes", "name": "Sixes", "short_name": "6s", "face": 6},
        {"id": "pair", "name": "Pair", "short_name": "2k", "groups": [2]},
        {"id": "chance", "name": "Chance", "short_name": "Ch", "plus": chance_plus},
    ]
    bonus = [{"at": 12, "points": 20}]
    return rules_from_data({"id": "short", "name": name, "boxes": boxes, "upper_bonus": bonus})


def run_sql(directory, script):
    with closing(sqlite3.connect(directory / "yotbox.db")) as db:
        db.executescript(script)


def row_in(directory, table, number):
    with closing(sqlite3.connect(directory / "yotbox.db")) as db:
        return json.loads(
            db.execute(f"SELECT json FROM {table} WHERE id = ?", (number,)).fetchone()[0]
        )


def forge(directory, table, number, content):
    """Replace a row's JSON, given as data or as bytes, and give it a good checksum."""
    text = content if isinstance(content, bytes) else json.dumps(content).encode()
    with closing(sqlite3.connect(directory / "yotbox.db")) as db, db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute(
            f"REPLACE INTO {table} VALUES (?, CAST(? AS TEXT), ?)", (number, text, crc32(text))
        )


def files_in(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.is_file()}
