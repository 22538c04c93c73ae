"""Moves, as the commands print them."""

from firmware.engine import Game
from firmware.engine.moves import Hold, Score


def as_json(move: Hold | Score) -> dict[str, object]:
    return {"score": move.box} if isinstance(move, Score) else {"hold": sorted(move.positions)}


def label(game: Game, move: Hold | Score) -> str:
    if isinstance(move, Score):
        box = game.rules.box(move.box)
        return f"Score {game.choices[box]} in {box.name}"
    held = (str(face) if p in move.positions else "-" for p, face in enumerate(game.dice, 1))
    return f"Hold  {' '.join(held)}" + ("" if game.has_free_throw else "  (bonus roll)")


def dice(game: Game) -> str:
    colours = game.rules.colours(game.dice)
    return " ".join(map(str, game.dice)) + (f" ({', '.join(colours)})" if colours else "")
