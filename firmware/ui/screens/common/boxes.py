"""The card's boxes as rows: what they pay for the dice on the table, and the bonuses."""

from string import ascii_uppercase
from typing import NamedTuple

from firmware.engine import Box, Card, Game, Rules
from firmware.engine.dice import POSITIONS, Dice
from firmware.ui.locale import N_, _
from firmware.ui.views import NO_BREAK, BoxState, Row, TextVariants, Tone
from firmware.ui.words.names import box_name, full_name, short_name

FEAT_POINTS = 50  # a box that pays this much is worth confetti
NO_JOKER = 1, 2, 3, 4, 6  # dice to ask the card about, while the real ones must not be told

Sections = tuple[tuple[Row, ...], tuple[Row, ...]]


class Feat(NamedTuple):
    """A throw that is cheered, and kept."""

    box: Box
    grand: bool

    @property
    def banner(self) -> TextVariants:
        names = box_name(self.box)
        return tuple(_("{box}!", box=name.upper() if self.grand else name) for name in names)


def likeliest_first(choices: dict[Box, int]) -> list[Box]:
    """The usable boxes, led by the one that pays most above its typical score."""
    return sorted(choices, key=lambda box: (box.typical - choices[box], -choices[box]))


def offers(card: Card, faces: Dice, first_throw: bool) -> tuple[Row, ...]:
    """The likeliest box that pays, and the richest of the others, bonuses included."""
    choices, gains = card.choices(faces, first_throw), card.gains(faces, first_throw)
    paying = [box for box in likeliest_first(choices) if gains[box]]
    if not paying:
        return (Row((_("Nothing pays yet"), _("Nothing yet")), tone=Tone.QUIET),)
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
    in_full = _(
        "{box} +{points}, bonus +{bonus}", box=full_name(box), points=row.value, bonus=row.bonus
    )
    return in_full, *row.one_line, f"{short_name(box)} +{game.gains[box]}"


def feat(game: Game) -> Feat | None:
    return feat_on(game.card, game.dice, first_throw=game.throws == 1)


def feat_on(card: Card, faces: Dice, first_throw: bool) -> Feat | None:
    """The best open box that the dice complete, if it needs all five of them or pays a lot."""
    if card.rules.joker_box and card.is_joker(faces):
        return Feat(card.rules.joker_box, grand=True)
    choices = card.choices(faces, first_throw)
    feats = [b for b, pays in choices.items() if pays >= FEAT_POINTS or (pays and b.needs_five)]
    if not feats:
        return None
    box = max(feats, key=choices.__getitem__)
    return Feat(box, grand=choices[box] >= FEAT_POINTS or box.alike == len(POSITIONS))


def box_letters(rules: Rules) -> dict[str, Box]:
    """The keyboard's letter for each box, in card order."""
    return dict(zip(ascii_uppercase, rules.boxes, strict=False))


def score_rows(card: Card, faces: Dice, first_throw: bool) -> Sections:
    """The card's two sections; either may be empty. With no faces, nothing pays."""
    rules = card.rules
    upper, lower = _box_rows(card, faces, first_throw)
    if rules.upper_tiers:
        upper += (upper_bonus_row(card),)
    elif rules.bonus_rolls:
        lower += (_bonus_rolls_row(card),)
    elif rules.joker_bonus:
        lower += (Row(_("Bonus"), card.bonus, Tone.BONUS),)
    return upper, lower


def _bonus_rolls_row(card: Card) -> Row:
    count, points = card.bonus_rolls, card.rules.bonus_roll_points
    # Translators: how many bonus rolls are left, times the points for each.
    in_full = _("Bonus rolls: {count} × {points}", count=count, points=points)
    return Row((in_full, f"★{count} × {points}"), card.bonus, Tone.BONUS)


def _box_rows(card: Card, faces: Dice, first_throw: bool) -> Sections:
    asked, filled = (faces or NO_JOKER, first_throw), card.boxes
    choices, gains = card.choices(*asked), card.gains(*asked)
    upper: list[Row] = []
    lower: list[Row] = []
    for letter, box in box_letters(card.rules).items():
        if box not in choices:
            state = BoxState.FILLED if box.id in filled else BoxState.BLOCKED
            row = Row(box_name(box), filled.get(box.id, 0), Tone.SPENT, box=state, id=box.id)
        elif faces:
            row = _open_row(box, choices[box], gains[box])
        else:
            row = Row(box_name(box), box=BoxState.OPEN, id=box.id)
        (upper if box.face else lower).append(row._replace(key=letter))
    return tuple(upper), tuple(lower)


def still_open(card: Card) -> TextVariants:
    """The open boxes in a few words. Early in a game, it is shorter to name the others."""
    if box := card.next_box:
        return tuple(_("This turn: {box}", box=name) for name in box_name(box))
    named, all_but = _fewest_to_name(card)
    if not named:
        return _("Every box is open"), _("All open")
    # Translators: the box for one face, such as 6s for Sixes.
    faces = " ".join([_("{face}s", face=box.face) for box in named if box.face])
    in_full = {box: short_name(box).replace(" ", NO_BREAK) for box in named}
    brief = filter(None, [faces, *(name for box, name in in_full.items() if not box.face)])
    text = N_("Open: all but {boxes}") if all_but else N_("Open: {boxes}")
    return _(text, boxes=", ".join(in_full.values())), _(text, boxes=", ".join(brief))


def _fewest_to_name(card: Card) -> tuple[list[Box], bool]:
    usable = list(card.choices(NO_JOKER))
    others = [box for box in card.rules.boxes if box not in usable]
    return (others, True) if len(others) + 1 < len(usable) else (usable, False)


def upper_bonus_row(card: Card) -> Row:
    """Whether the upper bonus is won or lost, or else ahead or behind for its next tier."""
    total, (won, target, lead) = card.upper_total, _upper_standing(card)
    if target is None:
        if won:
            return Row((_("Bonus won"), _("Bonus")), f"✓{won}", Tone.GOOD)
        return Row((_("Bonus lost"), _("No bonus")), tone=Tone.SPENT)
    progress = f"{total}/{target}"
    if won:
        # Translators: "next at" is followed by the top boxes' sum and their target, as in 70/78.
        texts = _("Won {bonus}, next at", bonus=won), _("Won {bonus}", bonus=won), f"✓{won}"
        return Row(texts, progress, Tone.GOOD)
    if lead > 0:
        return Row((_("Bonus: {by} ahead", by=lead), _("Bonus")), progress, Tone.GOOD)
    if lead < 0:
        return Row((_("Bonus: {by} behind", by=-lead), _("Bonus")), progress, Tone.WARNING)
    if total:
        return Row((_("Bonus: on par"), _("Bonus")), progress, Tone.BONUS)
    # Translators: it is followed by the sum that the top boxes must reach, such as 63.
    return Row((_("Bonus needs"), _("Bonus at")), target, Tone.BONUS)


def _upper_standing(card: Card) -> tuple[int, int | None, int]:
    """The bonus that is won, the next sum that is within reach, and the lead over par for it."""
    rules, total = card.rules, card.upper_total
    unfilled = [box for box in card.open_boxes if box.face]
    best_cases = (rules.points(b, (b.face,) * len(POSITIONS), first_throw=True) for b in unfilled)
    most = total + sum(best_cases)
    target = next((at for at, _bonus in rules.upper_tiers if total < at <= most), None)
    # Par shares the target among the boxes by their faces: three of each, for 63.
    faces = sum(box.face for box in rules.boxes)
    par = round((target or 0) * (faces - sum(box.face for box in unfilled)) / faces)
    return card.upper_bonus, target, total - par
