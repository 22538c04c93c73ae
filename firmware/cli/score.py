"""`yotbox score`: what each box pays for some dice."""

import json

import click

from firmware.cli import columns, options
from firmware.engine import Rules
from firmware.engine.dice import Dice, read_dice
from firmware.ui.views import INITIALS


@click.command(short_help="Show what each box pays for some dice.")
@options.game
@click.argument("dice", nargs=-1, required=True)
@click.option(
    "--throw",
    type=options.INTEGER,
    metavar="N",
    help="The throw that made these dice. Some boxes pay more for throw 1.",
)
@options.as_json
def score(rules: Rules, dice: tuple[str, ...], throw: int | None, as_json: bool) -> None:
    """Show what each box pays on an empty card.

    GAME is an id that `yotbox games` lists, or the path of a .toml rule file. DICE are five
    faces from left to right, such as 35336 or 3,5,3,3,6.
    """
    most = rules.throws + bool(rules.bonus_rolls)
    if throw is not None and not 1 <= throw <= most:
        raise click.UsageError(f"--throw must be from 1 to {most} in {rules.id}, not {throw}")
    rolls = [read_dice(text) for text in dice]
    pays = [rules.pays(roll, first_throw=throw == 1) for roll in rolls]
    lines = _json(rules, rolls, pays) if as_json else _table(rules, rolls, pays)
    click.echo("\n".join(lines))


def _json(rules: Rules, rolls: list[Dice], pays: list[dict[str, int]]) -> list[str]:
    return [
        json.dumps({"dice": roll, "colours": rules.colours(roll), "boxes": paid})
        for roll, paid in zip(rolls, pays, strict=True)
    ]


def _table(rules: Rules, rolls: list[Dice], pays: list[dict[str, int]]) -> list[str]:
    rows = [(rules.name, ["".join(map(str, roll)) for roll in rolls])]
    if rules.face_colours:
        initials = ("".join(INITIALS[each] for each in rules.colours_of(roll)) for roll in rolls)
        rows.append(("Colours", list(initials)))
    rows += [(box.name, [str(paid[box.id]) for paid in pays]) for box in rules.boxes]
    notes = [
        f"{box.name} pays only once {rules.box(box.after).name} holds points."
        for box in rules.boxes
        if box.after
    ]
    return [*columns.table(rows), *notes]
