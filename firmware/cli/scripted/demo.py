"""What `yotbox` does when nobody can play: one game between computers."""

import click

from firmware.app.wiring import Dependencies
from firmware.cli.scripted.console import ScriptedConsole
from firmware.engine import Cup, Level, Match, Player
from firmware.engine.rules.catalogue import built_in_ids
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from firmware.ui.screens.common.grids import card_pages
from firmware.ui.text.lines import plain
from firmware.ui.text.sheet import PAGE_SIZE, body_lines
from firmware.ui.views import variants
from firmware.ui.words.players import who_won
from hal.config.load import Config

# The easy level needs no tables, so nothing is written anywhere.
PLAYERS = tuple(Player(f"Comp {number}", computer=True, level=Level.EASY) for number in (1, 2))
FRAME_TIME = 1.0  # seconds between frames: nobody sees the dice tumble


def demonstrate(config: Config, cup: Cup) -> None:
    click.echo("There is no display and no terminal to play on, so the computer plays one game.\n")
    match = Match.new(built_in_ids()[0], PLAYERS)
    scripted = ScriptedConsole(
        Dependencies(
            config, cup, Store.open(None), Advisor(None), new_match=match, frame_time=FRAME_TIME
        )
    )
    scripted.settle()
    game = scripted.console.state.game
    assert game is not None
    for page in card_pages(game, PAGE_SIZE.card_rows):
        click.echo("\n".join(plain(line).rstrip() for line in body_lines(page)))
    headline = who_won([(game.players[seat], False) for seat in game.winners])
    click.echo(f"\n{variants(headline)[0]}")
