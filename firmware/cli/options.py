"""Arguments and options that several commands take."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import click
import platformdirs

from firmware.engine import Rules, load_rules
from firmware.engine.rules.catalogue import find_game
from firmware.tomlfile.files import ADDED_SUFFIXES
from hal.boards import PISUGAR_3
from hal.config.load import Config, find_config, search_path


class Integer(click.types.IntParamType):
    """Of a number with too many digits for Python, click would say that it is not an integer."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        limit = sys.get_int_max_str_digits()
        if limit and sum(map(str.isdecimal, str(value))) > limit:
            self.fail(f"a number may have {limit} digits at most", param, ctx)
        return int(super().convert(value, param, ctx))


INTEGER = Integer()
GAMES_FOLDER = "games"

Command = TypeVar("Command", bound=Callable[..., Any])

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
battery = click.option(
    "--battery",
    type=click.IntRange(0, 100),
    metavar="PERCENT",
    help="Give the mock box a battery with this charge.",
)


def with_battery(settings: Config) -> Config:
    return replace(settings, board=replace(settings.board, battery=PISUGAR_3))


def game(command: Command) -> Command:
    """Add the argument GAME, passed as `rules`, and the --config that house rules are found by."""

    def remember(ctx: click.Context, _param: click.Parameter, path: Path | None) -> None:
        ctx.meta["yotbox.config"] = path

    def resolve(ctx: click.Context, _param: click.Parameter, text: str) -> Rules:
        return resolve_game(text, ctx.meta["yotbox.config"])

    with_config = click.option(
        "--config",
        type=click.Path(path_type=Path),
        metavar="FILE",
        is_eager=True,  # so that it is known before GAME is looked up
        expose_value=False,
        callback=remember,
        help="A configuration file, with house rules in the games folder beside it.",
    )
    return click.argument("rules", metavar="GAME", callback=resolve)(with_config(command))


def games_dir(config_path: Path | None) -> Path | None:
    """The folder of house rules, which need not exist, beside the configuration.

    With no configuration, it is beside one of the places where that is looked for.
    """
    if path := config_path or find_config():
        return path.parent / GAMES_FOLDER
    *system, user = (place.parent / GAMES_FOLDER for place in search_path())
    return next(filter(os.path.isdir, system), user)


def check_config_exists(config_path: Path | None) -> None:
    """For commands that need only its place, and would otherwise hide a mistyped path."""
    if config_path and (os.path.isdir(config_path) or not os.path.exists(config_path)):  # noqa: PTH110, PTH112
        raise click.UsageError(f"--config {config_path}: there is no such file; check the path")


def resolve_game(text: str, config_path: Path | None) -> Rules:
    """The game with this id, built in or among the house rules, or in the file at this path."""
    check_config_exists(config_path)
    is_path = text.lower().endswith((".toml", *ADDED_SUFFIXES)) or "/" in text or os.sep in text
    return load_rules(text) if is_path else find_game(text, games_dir(config_path))


def default_data_dir() -> Path:
    """systemd's state directory on the device, and the user's own elsewhere."""
    if state := os.environ.get("STATE_DIRECTORY"):
        return Path(state)
    try:
        return platformdirs.user_data_path("yotbox", appauthor=False)
    except RuntimeError as error:
        raise click.UsageError("there is no home directory; set HOME or give --data-dir") from error


def tables_dir(data_dir: Path | None) -> Path:
    return (data_dir or default_data_dir()) / "tables"
