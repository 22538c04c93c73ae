"""`yotbox script`: press buttons on the mock device."""

import json
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from firmware.app.wiring import Dependencies
from firmware.cli import options
from firmware.cli.scripted.console import ScriptedConsole
from firmware.cli.scripted.recorder import Recording, save_screenshot
from firmware.cli.scripted.settings import SCRIPT_DEFAULTS, read_assignments
from firmware.cli.scripted.steps import read_steps, take_steps
from firmware.engine import Cup, Game, InvalidInputError, Match, Player
from firmware.engine.match import MATCH_GAMES, MATCH_LENGTHS
from firmware.engine.players import MAX_HEAD_START, read_name, read_players
from firmware.languages import ENGLISH
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.locale import using
from firmware.ui.text.sheet import plain_lines
from hal.config.load import load_config
from hal.mock.clock import VirtualClock
from hal.mock.device import MockDevice

PICTURE = click.Path(dir_okay=False, path_type=Path)
NO_GAME: dict[str, Any] = {
    "game": None,
    "finished": False,
    "player": None,
    "throw": 0,
    "dice": [],
    "held": [],
    "players": [],
    "winners": [],
}


@click.command(short_help="Press buttons on the mock box, for tests and pictures.")
@click.argument("steps", nargs=-1)
@click.option("--new", metavar="GAME", help="Begin just before this game's first throw.")
@click.option("--players", metavar="NAME,..", help="Who plays the new game. [default: Player,comp]")
@click.option(
    "--games",
    type=click.Choice([str(length) for length in MATCH_LENGTHS]),
    help="How many games a new match has. [default: 6]",
)
@click.option(
    "--head-start",
    "head_starts",
    multiple=True,
    metavar="NAME=POINTS",
    help="Extra points for a player of the new game.",
)
@click.option("--dice", default="", metavar="FACES", help="The faces that thrown dice take.")
@click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="KEY=VALUE",
    help="Change a setting, as in text=large.",
)
@click.option("--screenshot", type=PICTURE, metavar="F.png", help="Save the last picture.")
@click.option("--gif", type=PICTURE, metavar="F.gif", help="Record the panel.")
@options.battery
@options.board
@options.config
@options.data_dir
@options.seed
@options.as_json
def script(
    steps: tuple[str, ...],
    new: str | None,
    players: str | None,
    games: str | None,
    head_starts: tuple[str, ...],
    dice: str,
    assignments: tuple[str, ...],
    screenshot: Path | None,
    gif: Path | None,
    battery: int | None,
    board: str | None,
    config: Path | None,
    data_dir: Path | None,
    seed: int | None,
    as_json: bool,
) -> None:
    """Press buttons on the mock box, and print what it then shows.

    STEPS are 1 to 5, roll, long-roll, choose:LABEL, key:X, click:X,Y,
    stick:left|right|up|down|press, battery:PERCENT|plug|unplug|button and wait:MS; roll*4 repeats
    one. After each step a virtual clock runs until the box waits for a person, unless a wait:MS
    comes next.
    Without --data-dir no saved game is read or written.
    """
    click.get_current_context().with_resource(using(ENGLISH))  # which the console may change
    loaded, cup = load_config(config, board), Cup(seed, loaded=dice)
    if battery is not None:
        loaded = options.with_battery(loaded)
    to_take, chosen = read_steps(steps, loaded.board), read_assignments(assignments)
    if games:
        chosen["match_games"] = int(games)
    match = _new_match(new, players, int(games or MATCH_GAMES), head_starts, config)
    advisor = Advisor(options.tables_dir(data_dir))
    device = MockDevice(loaded.board, VirtualClock(), charge=battery)
    with closing(Store.open(data_dir)) as store:
        scripted = ScriptedConsole(
            Dependencies(
                loaded,
                cup,
                store,
                advisor,
                new_match=match,
                games_dir=options.games_dir(config),
                assumed_settings=SCRIPT_DEFAULTS,
                new_settings=chosen,
            ),
            device,
        )
        recording = Recording(device) if gif else None
        take_steps(scripted, to_take)
        store.back_up()
    if screenshot:
        save_screenshot(device, screenshot)
    if recording and gif:
        recording.save(gif)
    console, view = scripted.console, scripted.view
    screen, gauge = plain_lines(view), view.status.battery
    power = {"battery": gauge.percent if gauge else None, "powered_off": not console.running}
    state = _describe(console.state.game) | power | {"screen": screen}
    click.echo(json.dumps(state) if as_json else "\n".join(screen))


def _new_match(
    game_id: str | None,
    players: str | None,
    games: int,
    head_starts: Sequence[str],
    config: Path | None,
) -> Match | None:
    if game_id is None:
        if players is not None or head_starts:
            option = "--head-start" if players is None else "--players"
            raise click.UsageError(f"{option} needs --new GAME")
        return None
    rules = options.resolve_game(game_id, config)
    seated = read_players(("Player,comp" if players is None else players).split(","))
    return Match.new(rules, _with_head_starts(seated, head_starts), games)


def _with_head_starts(players: Sequence[Player], texts: Sequence[str]) -> list[Player]:
    by_name = {player.name.casefold(): player for player in players}
    for text in texts:
        given = re.fullmatch(r"(.*\S)\s*=\s*\+?0*([0-9]{1,3})\s*", text)
        if not given or int(given[2]) > MAX_HEAD_START:
            raise InvalidInputError(
                f"--head-start {text!r} needs a name and 0 to {MAX_HEAD_START} points, as in Ann=40"
            )
        key = read_name(given[1]).casefold()
        if key not in by_name:
            known = ", ".join(player.name for player in players)
            raise InvalidInputError(f"--head-start {text!r} names none of the players: {known}")
        by_name[key] = replace(by_name[key], head_start=int(given[2]))
    return list(by_name.values())


def _describe(game: Game | None) -> dict[str, Any]:
    if game is None:
        return NO_GAME
    return {
        "game": game.rules.id,
        "finished": game.finished,
        "player": game.seat,
        "throw": game.throws,
        "dice": game.dice,
        "held": sorted(game.held),
        "players": [
            {
                "name": player.name,
                "computer": player.computer,
                "boxes": card.boxes,
                "bonus": card.bonus,
                "head_start": player.head_start,
                "total": game.totals[seat],
                "left": seat in game.left,
            }
            for seat, (player, card) in enumerate(zip(game.players, game.cards, strict=True))
        ],
        "winners": game.winners,
    }
