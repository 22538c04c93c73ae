"""Arguments and options that several commands take."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from firmware.engine import Rules, load_rules, rules_for


class Integer(click.types.IntParamType):
    """Like click's own, but it names Python's limit on digits rather than deny an integer."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        limit = sys.get_int_max_str_digits()
        if limit and sum(map(str.isdecimal, str(value))) > limit:
            self.fail(f"a number may have {limit} digits at most", param, ctx)
        return int(super().convert(value, param, ctx))


INTEGER = Integer()

game = click.argument("rules", metavar="GAME", callback=lambda _ctx, _param, name: rules_for(name))
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
seed = click.option("--seed", type=INTEGER, metavar="N", help="Throw the same dice every time.")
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


def games_dir(config_path: Path | None) -> Path | None:
    """The folder of house rules, beside the configuration."""
    return config_path.parent / "games" if config_path else None


def resolve_game(text: str, config_path: Path | None) -> Rules:
    """The game with this id, built in or in the games folder, or at this path."""
    if text.lower().endswith(".toml"):
        return load_rules(text)
    folder = games_dir(config_path)
    if folder and (folder / f"{text}.toml").is_file():
        return load_rules(folder / f"{text}.toml")
    return rules_for(text)


def default_data_dir() -> Path:
    """systemd's state directory on the device, and the user's own elsewhere."""
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    from platformdirs import user_data_path

    try:
        return user_data_path("yotbox", appauthor=False)
    except RuntimeError as error:
        raise click.UsageError("there is no home directory; set HOME or give --data-dir") from error


def tables_dir(data_dir: Path | None) -> Path:
    return (data_dir or default_data_dir()) / "tables"
