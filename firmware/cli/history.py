"""`yotbox history`: the finished games, as a table, JSON or CSV."""

import csv
import io
import json
from pathlib import Path

import click
from rich.cells import cell_len

from firmware.cli import options
from firmware.engine import rules_for
from firmware.engine.records import Outcome, Standing
from firmware.storage.history import read_history

COLUMNS = ("number", "game", "seat", "name", "total", "winner", "computer", "hinted")
FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")  # and their wide forms


@click.command(short_help="List the finished games.")
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, a row for each player.")
@options.data_dir
def history(as_json: bool, as_csv: bool, data_dir: Path | None) -> None:
    """List the finished games, oldest first. It can be run while a game is being played."""
    if as_json and as_csv:
        raise click.UsageError("give --json or --csv, not both")
    directory = data_dir or options.default_data_dir()
    found = read_history(directory)
    if found.damaged:
        click.echo("yotbox: the save file is damaged; these games could be read", err=True)
    if as_json:
        click.echo(json.dumps({"games": [_json(game) for game in found.games]}))
    elif as_csv:
        click.echo(_csv(found.games), nl=False)
    else:
        click.echo(_table(found.games) if found.games else f"No finished games in {directory}.")


def _json(game: Outcome) -> dict[str, object]:
    players = [
        {"name": each.name, "total": each.total, "computer": each.computer, "hinted": each.hinted}
        for each in game.standings
    ]
    return {"game": game.rules, "players": players, "winners": game.winners}


def _csv(games: list[Outcome]) -> bytes:
    """As bytes, so that neither the terminal's encoding nor its line ends can change it."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)  # some spreadsheets split at ";"
    writer.writerow(COLUMNS)
    for number, game in enumerate(games, 1):
        for seat, each in enumerate(game.standings):
            marks = map(int, (seat in game.winners, each.computer, each.hinted))
            writer.writerow((number, game.rules, seat + 1, _cell(each.name), each.total, *marks))
    # Without the byte order mark, Excel garbles "Zoë".
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _cell(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the name for a formula."""
    name = _harmless(name)
    return f"'{name}" if name.lstrip().startswith(FORMULA_SIGNS) else name


def _table(games: list[Outcome]) -> str:
    rows = [("No.", "Game", "Player", "Total", "")]
    for number, game in enumerate(games, 1):
        for seat, each in enumerate(game.standings):
            heading = ("", "") if seat else (str(number), rules_for(game.rules).name)
            rows.append((*heading, _harmless(each.name), str(each.total), _notes(game, seat, each)))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(_line(row, widths) for row in rows)


def _line(row: tuple[str, ...], widths: list[int]) -> str:
    gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
    number, game, name, total, notes = row
    return (
        f"{gaps[0]}{number}  {game}{gaps[1]}  {name}{gaps[2]}  {gaps[3]}{total}  {notes}".rstrip()
    )


def _notes(game: Outcome, seat: int, standing: Standing) -> str:
    notes = {
        "won" if len(game.winners) == 1 else "tied": seat in game.winners,
        "computer": standing.computer,
        "hinted": standing.hinted,
    }
    return ", ".join(note for note, applies in notes.items() if applies)


def _harmless(name: str) -> str:
    """The engine refuses control characters, but a save file can come from anywhere."""
    return "".join(character if character.isprintable() else "?" for character in name)
