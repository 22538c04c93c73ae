"""The `yotbox` command. Each subcommand is a module here, imported only when it is run."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from firmware import __version__
from firmware.engine import IllegalMoveError, InvalidInputError
from firmware.storage.errors import StorageError
from hal.errors import HardwareError

COMMANDS = (
    "play",
    "script",
    "score",
    "advise",
    "solve",
    "simulate",
    "history",
    "doctor",
)
WRONG_INPUT = 2
INTERRUPTED = 130


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            known = ", ".join(COMMANDS)
            raise click.UsageError(f"unknown command {cmd_name!r}; the commands are {known}")
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="yotbox", message="%(prog)s %(version)s")
def yotbox() -> None:
    """A handheld dice console: Super Yot and Yahtzee. With no command, it plays."""


def main(args: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        return yotbox.main(args, "yotbox", standalone_mode=False) or 0
    except click.ClickException as error:
        return _refuse(error.format_message())
    except (InvalidInputError, IllegalMoveError, HardwareError, StorageError) as error:
        return _refuse(str(error))
    except click.Abort:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit would flush
        return 0


def _refuse(cause: str) -> int:
    click.echo(f"yotbox: {' '.join(cause.split())}", err=True)
    return WRONG_INPUT
