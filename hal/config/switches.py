"""The switches that a configuration leaves a board with, and whether they can play."""

from collections.abc import Mapping
from typing import Any

from hal.boards import HOLDS, Board
from hal.config.keys import SWITCHES
from hal.errors import ConfigError

ROW = (*HOLDS, "roll")
OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}
ENOUGH = "the game needs roll, and either hold1 to hold5, or press with left or right"


def chosen_switches(board: Board, values: dict[str, Any]) -> dict[str, int]:
    """The board's own in their order, then any that are added. "none" leaves one out."""
    names = dict.fromkeys((*board.switches, *SWITCHES))
    pins = {name: values.get(f"pins.{name}", board.switches.get(name)) for name in names}
    switches = {name: pin for name, pin in pins.items() if isinstance(pin, int)}
    _refuse_mixture(board, switches)
    _refuse_too_few(switches, values)
    return {name: switches[name] for name in (switches if "press" in switches else ROW)}


def flipped(switches: Mapping[str, int]) -> dict[str, int]:
    """A stick that is upside down. A row of buttons keeps its order."""
    turned = {OPPOSITE.get(name, name): pin for name, pin in switches.items()}
    return {name: turned[name] for name in (*switches, *turned) if name in turned}


def _refuse_mixture(board: Board, switches: Mapping[str, int]) -> None:
    holds = [name for name in switches if name in HOLDS]
    stick = [name for name in switches if name not in ROW]
    if holds and stick:
        added, own = (holds, stick) if board.has_stick else (stick, holds)
        raise ConfigError(
            f"pins.{added[0]}: the switches of {board.name} are {', '.join(board.switches)};"
            f' remove it, or set {", ".join(own)} to "none"',
            f"pins.{added[0]}",
        )


def _refuse_too_few(switches: Mapping[str, int], values: dict[str, Any]) -> None:
    way = "left" if "left" in switches else "right"
    needed = ROW if switches.keys() & HOLDS else ("roll", "press", way)
    for name in needed:
        if name not in switches:
            key = f"pins.{name}"
            if key in values:
                raise ConfigError(f'{key} cannot be "none": {ENOUGH}', key, needs_advice=True)
            raise ConfigError(f"{key} is missing: {ENOUGH}; add it under [pins]")
