"""Arguments and options that several commands take."""

import os
from pathlib import Path

import click

from firmware.engine import rules_for

game = click.argument("rules", metavar="GAME", callback=lambda _ctx, _param, name: rules_for(name))
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed = click.option("--seed", type=int, metavar="N", help="Throw the same dice every time.")
board = click.option("--board", metavar="NAME", help="The panel and its wiring. [default: yotbox]")
config = click.option(
    "--config", type=click.Path(path_type=Path), metavar="FILE", help="A configuration file."
)
data_dir = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where games and strategy tables are kept.",
)


def default_data_dir() -> Path:
    """systemd's state directory on the box, and the user's own elsewhere."""
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    from platformdirs import user_data_path

    return user_data_path("yotbox", appauthor=False)


def tables_dir(data_dir: Path | None) -> Path:
    return (data_dir or default_data_dir()) / "tables"
