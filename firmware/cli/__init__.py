"""The `yotbox` command. Each subcommand is a module here, imported only when it is run."""

import io
import os
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import TextIO

import click

from firmware import __version__
from firmware.app.startup import gc_paused
from firmware.engine import IllegalMoveError, InvalidInputError
from firmware.storage.errors import StorageError
from hal.errors import HardwareError

COMMANDS = (
    "play",
    "script",
    "games",
    "score",
    "advise",
    "solve",
    "simulate",
    "history",
    "doctor",
)
FAILED, WRONG_INPUT, INTERRUPTED = 1, 2, 130  # exit statuses


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            known = ", ".join(COMMANDS)
            raise click.UsageError(f"unknown command {cmd_name!r}; the commands are {known}")
        with gc_paused():
            command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="yotbox", message="%(prog)s %(version)s")
def yotbox() -> None:
    """A handheld console for games with five dice. With no command, it plays."""


def main(args: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Every error becomes one line."""
    sys.stdout, sys.stderr = _usable(sys.stdout), _usable(sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name may not fit the terminal's encoding
    try:
        return yotbox.main(args, "yotbox", standalone_mode=False) or 0
    except click.ClickException as error:
        return _report(error.format_message(), WRONG_INPUT)
    except (InvalidInputError, IllegalMoveError, HardwareError, StorageError) as error:
        return _report(str(error), WRONG_INPUT)
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except Exception as error:
        return _report_failure(error)
    finally:
        _flush_or_discard(sys.stdout)
        _flush_or_discard(sys.stderr)


def _report_failure(error: Exception) -> int:
    """The last resort. Under systemd the traceback is printed too, for the journal."""
    if os.environ.get("YOTBOX_TRACEBACK") or "NOTIFY_SOCKET" in os.environ:
        with suppress(OSError):
            traceback.print_exception(error)
    if isinstance(error, MemoryError):
        return _report("out of memory", FAILED)
    if isinstance(error, OSError):
        callers = (frame.f_code for frame, _ in traceback.walk_tb(error.__traceback__))
        subject = "cannot write the output" if click.echo.__code__ in callers else error.filename
        if subject:
            return _report(f"{subject}: {error.strerror}", FAILED)
    cause = f"unexpected {type(error).__name__}: {error}"
    return _report(f"{cause} (set YOTBOX_TRACEBACK=1 to see where)", FAILED)


def _report(cause: str, status: int) -> int:
    with suppress(OSError):  # with no standard error, only the exit status reports it
        click.echo(f"yotbox: {' '.join(cause.split())}", err=True)
    return status


def _usable(stream: TextIO | None) -> TextIO:
    """Python gives None for a stream that the shell has closed; discard what is written to it."""
    return stream or open(os.devnull, "w", errors="replace")  # noqa: PTH123


def _flush_or_discard(stream: TextIO) -> None:
    """Drop output that cannot be written, or Python would complain of it again as it exits."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
