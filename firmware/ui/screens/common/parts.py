"""Pieces of view that several screens share."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from random import Random
from string import ascii_uppercase
from typing import TypeVar

from firmware.engine import Box, Card, Game, Player, Rules
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.ui.locale import _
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


def box_name(box: Box) -> tuple[str, str]:
    return box.name, box.short_name


def likeliest_first(choices: dict[Box, int]) -> list[Box]:
    """The usable boxes, led by the one that pays most above its typical score."""
    return sorted(choices, key=lambda box: (box.typical - choices[box], -choices[box]))


def offers(game: Game) -> tuple[Row, ...]:
    """The likeliest box that pays, and the richest of the others, bonuses included."""
    rows = _offers(game.card, game.dice, first_throw=game.throws == 1)
    return rows or (Row((_("Nothing pays yet"), _("Nothing yet")), tone=Tone.QUIET),)


@lru_cache(maxsize=1)  # a hold press leaves the result the same
def _offers(card: Card, faces: Dice, first_throw: bool) -> tuple[Row, ...]:
    choices, gains = card.choices(faces, first_throw), card.gains(faces, first_throw)
    paying = [box for box in likeliest_first(choices) if gains[box]]
    richest = sorted(paying[1:], key=lambda box: -gains[box])
    best = sorted(paying[:1] + richest[:1], key=lambda box: -gains[box])
    return tuple(_open_row(box, choices[box], gains[box]) for box in best)


def _open_row(box: Box, points: int, gain: int) -> Row:
    tone = Tone.GOOD if points else Tone.PLAIN
    return Row(box_name(box), points, tone, box=BoxState.OPEN, id=box.id, bonus=gain - points)


def choice_row(game: Game, box: Box) -> Row:
    """What a usable box pays for the dice on the table, and the bonuses that it wins."""
    return _open_row(box, game.choices[box], game.gains[box])


def choice_label(game: Game, box: Box) -> tuple[str, ...]:
    """The ROLL bar's label for filling a box. In the least room, it gives one sum."""
    row = choice_row(game, box)
    if not row.bonus:
        return row.one_line
    in_full = _("{box} +{points}, bonus +{bonus}", box=box.name, points=row.value, bonus=row.bonus)
    return in_full, *row.one_line, f"{box.short_name} +{game.gains[box]}"


def feat_banner(game: Game) -> TextVariants:
    """The cheer for dice that make a high-paying box, or nothing."""
    box = _feat(game.card, game.dice, first_throw=game.throws == 1)
    return tuple(_("{box}!", box=name.upper()) for name in box_name(box)) if box else ""


@lru_cache(maxsize=1)
def _feat(card: Card, faces: Dice, first_throw: bool) -> Box | None:
    if card.is_joker(faces):
        return card.rules.joker_box
    choices = card.choices(faces, first_throw)
    feats = [box for box, points in choices.items() if points >= FEAT_POINTS]
    return max(feats, key=choices.__getitem__, default=None)


def box_letters(rules: Rules) -> dict[str, Box]:
    """The keyboard's letter for each box, in card order."""
    return dict(zip(ascii_uppercase, rules.boxes, strict=False))


def score_rows(
    game: Game, cursor: Box, anchor: Box | None = None
) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    """The score list's upper and lower sections. Either may be empty."""
    card, choices, gains, filled = game.card, game.choices, game.gains, game.card.boxes
    upper: list[Row] = []
    lower: list[Row] = []
    for letter, box in box_letters(game.rules).items():
        if box in choices:
            row = _open_row(box, choices[box], gains[box])
        else:
            state = BoxState.FILLED if box.id in filled else BoxState.BLOCKED
            row = Row(box_name(box), filled.get(box.id, 0), Tone.SPENT, box=state, id=box.id)
        row = row._replace(selected=box == cursor, anchor=box == anchor, key=letter)
        (upper if box.face else lower).append(row)
    if game.rules.upper_tiers:
        upper.append(upper_bonus_row(card))
    elif game.rules.bonus_rolls or game.rules.joker_bonus:
        (upper or lower).append(Row(_("Bonus"), card.bonus, Tone.BONUS))
    return tuple(upper), tuple(lower)


def upper_bonus_row(card: Card) -> Row:
    """Whether the upper bonus is won or lost, or else ahead or behind for its next tier."""
    rules, total, won = card.rules, card.upper_total, card.upper_bonus
    unfilled = [box for box in card.open_boxes if box.face]
    best_cases = (rules.points(b, (b.face,) * len(POSITIONS), first_throw=True) for b in unfilled)
    most = total + sum(best_cases)
    target = next((at for at, _bonus in rules.upper_tiers if total < at <= most), None)
    if target is None:
        if won:
            return Row((_("Bonus won"), _("Bonus")), f"✓{won}", Tone.GOOD)
        return Row((_("Bonus lost"), _("No bonus")), tone=Tone.SPENT)
    progress = f"{total}/{target}"
    if won:
        # Translators: "next at" is followed by the top boxes' sum and their target, as in 70/78.
        texts = _("Won {bonus}, next at", bonus=won), _("Won {bonus}", bonus=won), f"✓{won}"
        return Row(texts, progress, Tone.GOOD)
    # Par shares the target among the boxes by their faces: three of each, for 63.
    faces = sum(box.face for box in rules.boxes)
    lead = total - round(target * (faces - sum(box.face for box in unfilled)) / faces)
    if lead > 0:
        texts = _("Bonus: {by} ahead", by=lead), _("{by} ahead", by=lead), _("Ahead")
        return Row(texts, progress, Tone.GOOD)
    if lead < 0:
        texts = _("Bonus: {by} behind", by=-lead), _("{by} behind", by=-lead), _("Behind")
        return Row(texts, progress, Tone.WARNING)
    label = (_("Bonus: on par"), _("On par")) if total else (_("Bonus at"), _("Bonus"))
    return Row(label, progress, Tone.BONUS)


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
        others = [_abbreviations(other) for other in names if other != name]
        taken = {*names, *(short for other in others for pair in other for short in pair)}
        own = (next((s for s in pair if s not in taken), None) for pair in _abbreviations(name))
        short = [text for text in own if text]
        is_short = min(map(len, (name, *short))) <= 2 and name.isascii()
        columns.append((name, *short) if is_short else (name, *short, f"P{seat + 1}"))
    return tuple(columns)


def _abbreviations(name: str) -> list[tuple[str, str]]:
    """For each length, from the longest: the name's start, and a stand-in (Grandma's "Gma")."""
    stem, number = (name[:-1].rstrip(), name[-1]) if name[-1].isdigit() else (name, "")
    pairs = []
    for length in range(len(stem), 0, -1):
        start = stem[:length].rstrip()
        ends = stem[0] + stem[len(stem) - length + 1 :] if length <= 3 else start
        if length != len(stem) - 1 or length <= 3:  # "Grandm" would look like a misprint
            pairs.append((start + number, ends + number))
    return pairs
