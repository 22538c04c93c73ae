"""`yotbox score`: what each box pays for some dice."""

import json

import click

from firmware.cli import options
from firmware.engine import Rules
from firmware.engine.dice import Dice, read_dice

COLUMN = 7


@click.command(short_help="Show what each box pays for some dice.")
@options.game
@click.argument("dice", nargs=-1, required=True)
@options.as_json
def score(rules: Rules, dice: tuple[str, ...], as_json: bool) -> None:
    """Show what each box pays on an empty card.

    GAME is superyot, yahtzee or yahtzee-official. DICE are five faces from left to right,
    such as 35336 or 3,5,3,3,6.
    """
    rolls = [read_dice(text) for text in dice]
    lines = [_json(rules, roll) for roll in rolls] if as_json else _table(rules, rolls)
    click.echo("\n".join(lines))


def _json(rules: Rules, roll: Dice) -> str:
    return json.dumps({"dice": roll, "colours": rules.colours(roll), "boxes": rules.pays(roll)})


def _table(rules: Rules, rolls: list[Dice]) -> list[str]:
    rows = [(rules.name, ["".join(map(str, roll)) for roll in rolls])]
    if rules.face_colours:
        initials = ("".join(colour[0] for colour in rules.colours(roll) or ()) for roll in rolls)
        rows.append(("Colours", [text.upper() for text in initials]))
    pays = [rules.pays(roll) for roll in rolls]
    rows += [(box.name, [str(paid[box.id]) for paid in pays]) for box in rules.boxes]
    width = max(len(label) for label, _ in rows)
    return [label.ljust(width) + "".join(c.rjust(COLUMN) for c in cells) for label, cells in rows]
