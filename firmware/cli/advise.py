"""`yotbox advise`: every legal move in a position, best first."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from firmware.cli import moves, options
from firmware.cli.solve import prepared
from firmware.engine import Game, Rules
from firmware.facts.advice import Option
from firmware.strategy.coach import judge
from firmware.strategy.coach.position import position
from firmware.strategy.solver.induction import DECIMALS
from firmware.ui.words.reasons import wordings

CHANCE_DECIMALS = 4


@click.command(short_help="Rank every move in a position.")
@options.game
@click.argument("dice")
@click.option(
    "--throw",
    "throws",
    type=options.INTEGER,
    default=1,
    metavar="N",
    help="Throws made so far (default 1).",
)
@click.option("--open", "open_ids", metavar="ID,..", help="The open boxes (default all).")
@click.option(
    "--upper",
    type=options.INTEGER,
    default=0,
    metavar="N",
    help="Points in the upper boxes (default 0).",
)
@click.option(
    "--bonus-rolls", type=options.INTEGER, metavar="N", help="Bonus rolls left now (default all)."
)
@click.option(
    "--yahtzee-scored", is_flag=True, help="The box that a joker or an after names holds points."
)
@options.data_dir
@options.as_json
def advise(
    rules: Rules,
    dice: str,
    throws: int,
    open_ids: str | None,
    upper: int,
    bonus_rolls: int | None,
    yahtzee_scored: bool,
    data_dir: Path | None,
    as_json: bool,
) -> None:
    """Rank every legal move by the points still to come under perfect play.

    GAME is an id that `yotbox games` lists, or the path of a .toml rule file. DICE are five
    faces from left to right, such as 35336 or 3,5,3,3,6.
    """
    game = position(
        rules,
        dice,
        throws=throws,
        open_boxes=None if open_ids is None else open_ids.replace(",", " ").split(),
        upper=upper,
        bonus_rolls=bonus_rolls,
        yahtzee_scored=yahtzee_scored,
    )
    tables = prepared(rules, data_dir, coach=True).tables(rules, coach=True)
    ranked = judge.options(tables, game)
    notes = judge.notes(tables, game, ranked)
    if as_json:
        click.echo(json.dumps({"moves": [_json(option, notes[option.move]) for option in ranked]}))
    else:
        click.echo("\n".join(_table(game, ranked, notes[ranked[0].move])))


def _json(option: Option, note: judge.Note) -> dict[str, object]:
    data = moves.as_json(option.move)
    data |= {"expected": round(option.expected, DECIMALS), "why": wordings(note.why)[0]}
    if note.bonus_chance is not None:
        data["bonus_chance"] = round(note.bonus_chance, CHANCE_DECIMALS)
    return data


def _table(game: Game, ranked: list[Option], best: judge.Note) -> Iterator[str]:
    yield f"{game.rules.name}, throw {game.throws}: {moves.dice(game)}"
    yield ""
    yield f"{'Move':30}To come    Cost"
    equals = []
    for option in judge.distinct(game, ranked):
        label, cost = moves.label(game, option.move), f"{ranked[0].expected - option.expected:.2f}"
        if option != ranked[0] and not float(cost):
            cost = "equal"
            equals.append(label)
        yield f"{label:30}{option.expected:7.2f}{cost:>8}"
    yield ""
    yield f"Best: {moves.label(game, ranked[0].move)}"
    yield from (f"  or  {label}, which is just as good" for label in equals)
    yield wordings(best.why)[0]
