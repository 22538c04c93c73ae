"""`yotbox solve`: build a game's strategy tables."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from firmware.cli import options
from firmware.engine import Rules
from firmware.strategy.advisor import Advisor
from firmware.strategy.solver.induction import DECIMALS


@click.command(short_help="Build a game's strategy tables.")
@options.game
@click.option("--force", is_flag=True, help="Build them even if they are already there.")
@options.data_dir
@options.as_json
def solve(rules: Rules, force: bool, data_dir: Path | None, as_json: bool) -> None:
    """Build the tables that the computer players and the coach use, and keep them.

    GAME is an id that `yotbox games` lists, or the path of a .toml rule file.
    """
    start = time.perf_counter()
    par = prepared(rules, data_dir, coach=True, force=force).tables(rules).par
    seconds = round(time.perf_counter() - start, 3)
    if as_json:
        expected = round(par, DECIMALS)
        click.echo(json.dumps({"game": rules.id, "expected": expected, "seconds": seconds}))
    else:
        click.echo(f"{rules.name}: perfect play averages {par:.2f}. Ready in {seconds:.1f} s.")


def prepared(
    rules: Rules, data_dir: Path | None, *, coach: bool = False, force: bool = False
) -> Advisor:
    """An advisor with this game's tables loaded or built. A damaged file is reported."""
    advisor = Advisor(options.tables_dir(data_dir))
    with progress_bar(f"Solving {rules.name}") as progress:
        rebuilt = advisor.prepare(rules, progress, coach=coach, force=force, play_first=False)
    if rebuilt:
        click.echo(
            f"yotbox: the tables for {rules.id} were damaged and have been rebuilt", err=True
        )
    return advisor


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A progress callback whose bar appears at its first call, and only on a terminal."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=1, visible=False)
        yield lambda done: bar.update(task, completed=done, visible=True)
