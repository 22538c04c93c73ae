"""Pieces of view that several screens share."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from random import Random

from firmware.engine import Box, Card, Game, Player, Rules
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.engine.rules import FREE_THROWS
from firmware.ui.views import Die, Header, Row, TextVariants, Tone

FEAT_POINTS = 50  # a box with a prize this large is worth a cheer
TUMBLE_FACES = 6  # how many faces a die shows on its way


def header(game: Game, throw: str = "") -> Header:
    if not throw:
        throw = f"Throw {game.throws}/{FREE_THROWS}" if game.throws <= FREE_THROWS else "Bonus roll"
    return Header(
        game.player.name,
        game.seat,
        game.card.total,
        f"Turn {game.turn}/{len(game.rules.boxes)}",
        throw,
        f"★{game.card.bonus_rolls}" if game.rules.bonus_rolls else "",
    )


def die(rules: Rules, position: int, face: int, tumble: float | None = None) -> Die:
    colour = rules.face_colours[position - 1][face - 1] if rules.face_colours else None
    return Die(face, colour, tumble=tumble)


def dice(
    rules: Rules, faces: Dice, held: Collection[int] = (), marked: Collection[int] = ()
) -> tuple[Die, ...]:
    return tuple(
        _still_die(rules, position, face, position in held, position in marked)
        for position, face in zip(POSITIONS, faces, strict=True)
    )


@cache
def _still_die(rules: Rules, position: int, face: int, held: bool, marked: bool) -> Die:
    return replace(die(rules, position, face), held=held, marked=marked)


def tumbling_dice(rules: Rules, progress: float, salt: int) -> tuple[Die, ...]:
    """Dice in the air. Their faces are for show: they neither use nor betray the game's."""
    show = Random(salt * TUMBLE_FACES + int(progress * TUMBLE_FACES))
    return tuple(die(rules, position, show.choice(FACES), progress) for position in POSITIONS)


def box_name(box: Box, suffix: str = "") -> tuple[str, str]:
    return box.name + suffix, box.short_name + suffix


def ranked_choices(card: Card, faces: Dice) -> list[tuple[Box, int]]:
    """The usable boxes, led by the one that pays most above its typical score."""
    choices = card.choices(faces)
    return sorted(choices.items(), key=lambda c: (c[0].typical - c[1], -c[1]))


@lru_cache(maxsize=1)  # like the feat, they are the same after every hold
def offers(card: Card, faces: Dice) -> tuple[Row, ...]:
    """The likeliest box that pays, and the richest of the others."""
    paying = [(box, points) for box, points in ranked_choices(card, faces) if points]
    richest = sorted(paying[1:], key=lambda choice: -choice[1])
    best = sorted(paying[:1] + richest[:1], key=lambda choice: -choice[1])
    rows = tuple(Row(box_name(box), f"+{points}", Tone.GOOD) for box, points in best)
    return rows or (Row("Nothing pays yet", tone=Tone.QUIET),)


@lru_cache(maxsize=1)
def feat(card: Card, faces: Dice) -> Box | None:
    """The great box that the dice on the table have made, if it can still pay."""
    if card.is_joker(faces):
        return card.rules.joker_box
    choices = card.choices(faces).items()
    return next((box for box, points in choices if points >= FEAT_POINTS), None)


def standings(game: Game, lit: Sequence[int]) -> tuple[Row, ...]:
    return tuple(
        Row(name, str(total), selected=seat in lit, seat=seat)
        for seat, (name, total) in enumerate(
            zip(column_names(game.players), game.totals, strict=True)
        )
    )


def column_names(players: Sequence[Player]) -> tuple[TextVariants, ...]:
    """Each name with its abbreviations, which never read the same as another player's."""
    names = [player.name for player in players]
    columns = []
    for seat, name in enumerate(names):
        others = [short for n in names if n != name for short in _abbreviations(n)]
        own = [short for short in _abbreviations(name) if short not in others]
        columns.append((name, *own, f"P{seat + 1}"))
    return tuple(columns)


def _abbreviations(name: str) -> list[str]:
    stem, number = (name[:-1].rstrip(), name[-1]) if name[-1].isdigit() else (name, "")
    return [stem[:length].rstrip() + number for length in range(len(stem), 0, -1)]


def who_won(players: Sequence[Player], winners: Sequence[int], prize: str = "") -> TextVariants:
    names = [players[seat].name for seat in winners]
    if len(names) == 1:
        return f"{names[0]} wins{prize}!", f"{names[0]} wins!"
    return f"{' and '.join(names)} tie!", "It's a tie!"
