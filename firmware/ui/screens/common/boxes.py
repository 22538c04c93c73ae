"""The card's boxes as rows: what they pay for the dice on the table, and the bonuses."""

from functools import lru_cache
from string import ascii_uppercase

from firmware.engine import Box, Card, Game, Rules
from firmware.engine.dice import POSITIONS, Dice
from firmware.ui.locale import _
from firmware.ui.views import BoxState, Row, TextVariants, Tone

FEAT_POINTS = 50  # a box that pays this much is worth a cheer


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
