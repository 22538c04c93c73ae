"""The tables of each format.

Step n turns format n into format n + 1. Add to the end, and never change a released step. Each
step must change the tables: that is how format 3 is told from a 2 with a flipped bit.

A step only adds empty tables, in the schema that it is given. So it takes no longer with many past
games, and a reader can put them in `temp`, and leave an older file as it is.
"""

import sqlite3

APPLICATION_ID = int.from_bytes(b"yotb")
ROW = "(id INTEGER PRIMARY KEY, json TEXT, crc INTEGER)"


def _format_1(db: sqlite3.Connection, schema: str) -> None:
    db.execute(f"PRAGMA {schema}.application_id = {APPLICATION_ID}")
    for table in ("present", "records", "games"):
        db.execute(f"CREATE TABLE {schema}.{table} {ROW}")


def _format_2(db: sqlite3.Connection, schema: str) -> None:
    for statement in (
        "TABLE {}.rulebooks " + ROW,
        "TABLE {}.listing (id INTEGER PRIMARY KEY, number INTEGER, tag TEXT, unanalysed INTEGER)",
        "INDEX {}.listing_by_number ON listing (number)",
        "INDEX {}.listing_by_tag ON listing (tag)",
        "INDEX {}.listing_unanalysed ON listing (id) WHERE unanalysed",
        "TABLE {}.costs (tag TEXT, name TEXT, rules TEXT, place INTEGER, cost REAL,"
        " UNIQUE (tag, name))",
        "INDEX {}.costs_by_person ON costs (name, rules, place)",
        "TABLE {}.positions (tag TEXT, move INTEGER, name TEXT, cost REAL,"
        " PRIMARY KEY (tag, move)) WITHOUT ROWID",
        "INDEX {}.positions_by_cost ON positions (name, cost)",
    ):
        db.execute(f"CREATE {statement.format(schema)}")


MIGRATIONS = [_format_1, _format_2]
