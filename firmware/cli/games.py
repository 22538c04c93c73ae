"""`yotbox games`: list the built-in games and the house rules."""

import json
from pathlib import Path

import click

from firmware.cli import WRONG_INPUT, options
from firmware.cli.columns import padded
from firmware.engine import Rules
from firmware.engine.rules.catalogue import load_games
from firmware.tomlfile.errors import printable


@click.command(short_help="List the games, and check the house rules.")
@options.config
@options.as_json
def games(config: Path | None, as_json: bool) -> int:
    """List the built-in games, and the house rules in the games folder beside the configuration.

    Each file that cannot be played gets a line on standard error, and the exit status is then 2.
    A file whose names may have been misread gets a line too, but it plays.
    """
    options.check_config_exists(config)
    folder = options.games_dir(config)
    catalogue = load_games(folder)
    if as_json:
        click.echo(json.dumps({"games": [_json(rules) for rules in catalogue.games]}))
    else:
        click.echo("\n".join(_table(catalogue.games)))
        if folder:
            click.echo(f"\nHouse rules go in {printable(str(folder))}")
    for problem in (*catalogue.errors, *catalogue.warnings):
        click.echo(f"yotbox: {problem}", err=True)
    return WRONG_INPUT if catalogue.errors else 0


def _json(rules: Rules) -> dict[str, object]:
    return {"id": rules.id, "name": rules.name, "boxes": [box.id for box in rules.boxes]}


def _table(found: tuple[Rules, ...]) -> list[str]:
    ids = padded([rules.id for rules in found])
    names = padded([rules.name for rules in found])
    rows = zip(ids, names, found, strict=True)
    return [f"{game_id}  {name}  {rules.summary}".rstrip() for game_id, name, rules in rows]
