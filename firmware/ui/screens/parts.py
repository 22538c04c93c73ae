"""Pieces of view that several screens share."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from random import Random
from string import ascii_uppercase
from typing import TypeVar

from firmware.engine import Box, Card, Game, Player, Rules
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.ui.views import BoxState, Die, Header, Row, TextVariants, Tone

FEAT_POINTS = 50  # a box that pays this much is worth a cheer
TUMBLE_FACES = 6  # how many faces a die shows during a tumble

T = TypeVar("T")


def cycle(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)]


def header(game: Game) -> Header:
    player, card = game.player, game.card
    return Header(
        player.name,
        game.seat,
        card.total,
        game.turn,
        len(game.rules.boxes),
        game.throws,
        game.rules.throws,
        card.bonus_rolls if game.rules.bonus_rolls else None,
        player.computer,
    )


def dice(
    rules: Rules, faces: Dice, held: Collection[int] = (), marked: Collection[int] = ()
) -> tuple[Die, ...]:
    return tuple([_die(rules, p, face, p in held, p in marked) for p, face in enumerate(faces, 1)])


@cache
def _die(rules: Rules, position: int, face: int, held: bool = False, marked: bool = False) -> Die:
    colour = rules.face_colours[position - 1][face - 1] if rules.face_colours else None
    return Die(face, colour, held, marked)


def tumbling_dice(rules: Rules, progress: float, seed: int) -> tuple[Die, ...]:
    """Dice in the air. Their faces are random decoration, unrelated to the game's."""
    choose = Random(seed * TUMBLE_FACES + int(progress * TUMBLE_FACES)).choice
    return tuple(_die(rules, p, choose(FACES))._replace(tumble=progress) for p in POSITIONS)


def box_name(box: Box, suffix: str = "") -> tuple[str, str]:
    return box.name + suffix, box.short_name + suffix


def ranked_choices(card: Card, faces: Dice) -> list[tuple[Box, int]]:
    """The usable boxes, led by the one that pays most above its typical score."""
    choices = card.choices(faces)
    return sorted(choices.items(), key=lambda c: (c[0].typical - c[1], -c[1]))


@lru_cache(maxsize=1)  # a hold press leaves the result the same
def offers(card: Card, faces: Dice) -> tuple[Row, ...]:
    """The likeliest box that pays, and the richest of the others."""
    paying = [(box, points) for box, points in ranked_choices(card, faces) if points]
    richest = sorted(paying[1:], key=lambda choice: -choice[1])
    best = sorted(paying[:1] + richest[:1], key=lambda choice: -choice[1])
    rows = tuple(
        Row(box_name(box), points, Tone.GOOD, box=BoxState.OPEN, id=box.id) for box, points in best
    )
    return rows or (Row("Nothing pays yet", tone=Tone.QUIET),)


def feat_banner(game: Game) -> TextVariants:
    """The cheer for dice that make a high-paying box, or nothing."""
    return _feat_banner(game.card, game.dice)


@lru_cache(maxsize=1)
def _feat_banner(card: Card, faces: Dice) -> TextVariants:
    feats = (box for box, points in card.choices(faces).items() if points >= FEAT_POINTS)
    box = card.rules.joker_box if card.is_joker(faces) else next(feats, None)
    return tuple(f"{name.upper()}!" for name in box_name(box)) if box else ""


def box_letters(rules: Rules) -> dict[str, Box]:
    """The keyboard's letter for each box, in card order."""
    return dict(zip(ascii_uppercase, rules.boxes, strict=False))


def score_rows(card: Card, faces: Dice, cursor: Box) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    """The score list's upper and lower sections."""
    choices, filled = card.choices(faces), card.boxes
    upper: list[Row] = []
    lower: list[Row] = []
    for letter, box in box_letters(card.rules).items():
        if box in choices:
            state, points = BoxState.OPEN, choices[box]
            tone = Tone.GOOD if points else Tone.PLAIN
        else:
            state = BoxState.FILLED if box.id in filled else BoxState.BLOCKED
            points, tone = filled.get(box.id, 0), Tone.SPENT
        row = Row(box_name(box), points, tone, box == cursor, box=state, key=letter, id=box.id)
        (upper if box.face else lower).append(row)
    return (*upper, _bonus_row(card)), tuple(lower)


def _bonus_row(card: Card) -> Row:
    target = card.rules.upper_target
    if card.upper_total < target and any(box.face for box in card.open_boxes):
        return Row(("Bonus at", "Top"), f"{card.upper_total}/{target}", Tone.BONUS)
    return Row("Bonus", card.bonus, Tone.BONUS)


def standings(game: Game, lit: Sequence[int]) -> tuple[Row, ...]:
    return tuple(
        Row(name, total, selected=seat in lit, seat=seat)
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
