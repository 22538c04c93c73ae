"""`yotbox history`: the finished games, as a table, JSON or CSV."""

import codecs
import csv
import io
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click
from rich.cells import cell_len

from firmware.cli import options
from firmware.facts.records import Outcome, Standing
from firmware.storage.store import read_history

STANDING = ("computer", "hinted", "head_start", "left", "real_dice")  # a `Standing`'s fields
COLUMNS = ("number", "game", "seat", "name", "total", "winner", *STANDING)
HEADINGS = ("No.", "Game", "Player", "Total", "")
FORMULA_SIGNS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")  # and their wide forms
BATCH = 1_000  # lines to a write; a long history is never held whole as text


@click.command(short_help="List the finished games.")
@options.as_json
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, a row for each player.")
@click.option(
    "--game",
    "number",
    type=options.INTEGER,
    metavar="N",
    help="Print the card and the coach's review of the game with this number.",
)
@options.data_dir
def history(as_json: bool, as_csv: bool, number: int | None, data_dir: Path | None) -> None:
    """List the finished games, oldest first. It can be run while a game is being played."""
    if as_json and as_csv:
        raise click.UsageError("give --json or --csv, not both")
    directory = data_dir or options.default_data_dir()
    if number is not None:
        if as_csv:
            raise click.UsageError("--game prints text or --json, not --csv")
        from firmware.cli.past_game import report  # the list needs no NumPy

        click.echo(report(directory, number, as_json))
        return
    found = read_history(directory)
    if found.damaged:
        click.echo("yotbox: the save file is damaged; these games could be read", err=True)
    if as_json:
        _echo(_json_parts(found.games))
    elif as_csv:
        _echo_csv(found.games)
    elif found.games:
        _echo(_table(found.games))
    else:
        click.echo(f"No finished games in {directory}.")


def _echo(parts: Iterator[str]) -> None:
    while text := "".join(islice(parts, BATCH)):
        click.echo(text, nl=False)


def _json_parts(games: list[Outcome]) -> Iterator[str]:
    yield '{"games": ['
    for index, game in enumerate(games):
        yield (", " if index else "") + json.dumps(_json(game))
    yield "]}\n"


def _json(game: Outcome) -> dict[str, object]:
    players = [
        {key: getattr(each, key) for key in ("name", "total", *STANDING)} for each in game.standings
    ]
    marks = {"winners": game.winners, "real_dice": game.real_dice}
    return {"game": game.rules_id, "players": players, **marks}


def _echo_csv(games: list[Outcome]) -> None:
    """As bytes, so that neither the terminal's encoding nor its line ends can change it."""
    if not all((game.rules_id + each.name).isascii() for game in games for each in game.standings):
        click.echo(codecs.BOM_UTF8, nl=False)  # without it, Excel garbles "Zoë"
    rows = _csv_rows(games)
    while batch := list(islice(rows, BATCH)):
        text = io.StringIO()
        # Text is always quoted, because some programs split at ";".
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(batch)
        click.echo(text.getvalue().encode(), nl=False)


def _csv_rows(games: list[Outcome]) -> Iterator[tuple[str | int, ...]]:
    yield COLUMNS
    for number, game in enumerate(games, 1):
        for seat, each in enumerate(game.standings):
            marks = map(int, (seat in game.winners, *(getattr(each, key) for key in STANDING)))
            yield number, _cell(game.rules_id), seat + 1, _cell(each.name), each.total, *marks


def _cell(text: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the text for a formula."""
    return f"'{text}" if text.lstrip().startswith(FORMULA_SIGNS) else text


def _table(games: list[Outcome]) -> Iterator[str]:
    widths = [0] * len(HEADINGS)
    for row in _table_rows(games):
        widths = list(map(max, widths, map(cell_len, row)))
    return (f"{_line(row, widths)}\n" for row in _table_rows(games))


def _table_rows(games: list[Outcome]) -> Iterator[tuple[str, ...]]:
    yield HEADINGS
    for number, game in enumerate(games, 1):
        for seat, each in enumerate(game.standings):
            heading = ("", "") if seat else (str(number), game.rules_name)
            yield *heading, each.name, str(each.total), _notes(game, seat, each)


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
        f"head start {standing.head_start}": standing.head_start,
        "left": standing.left,
        "real dice": standing.real_dice,
    }
    return ", ".join(note for note, applies in notes.items() if applies)
