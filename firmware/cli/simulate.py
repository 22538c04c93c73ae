"""`yotbox simulate`: computer against computer."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from firmware.cli import options
from firmware.cli.solve import prepared, progress_bar
from firmware.engine import Player, Rules
from firmware.engine.players import read_level, read_players
from firmware.strategy.players import simulation

MAX_GAMES = 10**12  # more than anyone could wait for


@click.command(short_help="Play many games between computers.")
@options.game
@click.option(
    "--players",
    default="medium,perfect",
    metavar="LEVEL,..",
    help="One to five of easy, medium, perfect and champion (default medium,perfect).",
)
@click.option(
    "--games",
    type=options.INTEGER,
    default=1000,
    metavar="N",
    help="How many to play (default 1000).",
)
@options.seed
@options.data_dir
@options.as_json
def simulate(
    rules: Rules, players: str, games: int, seed: int | None, data_dir: Path | None, as_json: bool
) -> None:
    """Play games between computers. The start passes round the seats, and a tie is shared.

    GAME is an id that `yotbox games` lists, or the path of a .toml rule file.
    """
    levels = [read_level(level) for level in players.split(",")]
    # This raises if there are too many players.
    read_players(Player("comp", computer=True, level=level) for level in levels)
    if games < 1:
        raise click.UsageError(f"--games must be at least 1, not {games}")
    if games > MAX_GAMES:
        raise click.UsageError(f"--games must be at most {MAX_GAMES:,}")
    tables = prepared(rules, data_dir).tables(rules)
    with progress_bar(f"Playing {rules.name}") as progress:
        seats = simulation.simulate(tables, levels, games, seed, progress)
    if as_json:
        click.echo(json.dumps({"game": rules.id, "games": games, "players": [*map(asdict, seats)]}))
        return
    click.echo(f"{rules.name}, {games:,} game{'s' * (games > 1)}\n")
    click.echo(f"{'Level':10}{'Mean':>7}{'SD':>7}{'Wins':>9}  Standard error")
    for s in seats:
        click.echo(f"{s.level:10}{s.mean:7.1f}{s.sd:7.1f}{s.win_share:9.2%}  {s.win_error:.2%}")
