"""What "How to play" says at each step. Its dice are set, so the texts name them."""

from collections.abc import Iterator

from firmware.engine import Box
from firmware.ui.locale import _
from firmware.ui.views import Row, TextVariants
from firmware.ui.words.names import full_name


def hold_the_fives(throw: int, has_keyboard: bool) -> TextVariants:
    if throw > 1:
        return _("Another 5! Hold it too. One throw is left."), _("Another 5! Hold it too.")
    if has_keyboard:
        full = _("Hold the three 5s with keys 1, 3 and 5. Esc leaves.")
        return full, _("Hold the 5s: keys 1, 3, 5. Esc leaves.")
    full = _("Hold the 5s: press under each. Long ROLL to leave.")
    return full, _("Press under each 5. Long ROLL to leave.")


def mark_the_rest(throw: int, has_keyboard: bool) -> TextVariants:
    if throw > 1:
        return _("Another 5! Mark the 3 for your last throw."), _("Another 5! Mark the 3.")
    if has_keyboard:
        full = _("Keep the 5s. Mark with keys 2 and 4. Esc leaves.")
        return full, _("Mark with keys 2 and 4. Esc leaves.")
    full = _("Mark the 2 and 1: press under each. Long ROLL to leave.")
    return full, _("Mark the 2 and the 1. Long ROLL to leave.")


def take_back(face: int, marking: bool) -> TextVariants:
    if marking:
        return _("Keep that 5: press its button again."), _("Unmark the 5")
    full = _("Let the {face} go: press its button again.", face=face)
    return full, _("Let the {face} go", face=face)


def throw_again(roll: str, marking: bool, helped: bool) -> TextVariants:
    """`roll` names the ROLL button, or its key."""
    short = _("Now press {roll}", roll=roll)
    if helped and marking:
        return _("First mark dice, like this. Now press {roll}.", roll=roll), short
    if helped:
        return _("First hold the 5s, like this. Now press {roll}.", roll=roll), short
    if marking:
        return _("Good! Now {roll} throws only what is marked.", roll=roll), short
    return _("Good! Held dice stay. {roll} throws the rest.", roll=roll), short


def too_soon() -> TextVariants:
    return _("You can still throw! Go Back, or Stop to leave."), _("Go Back to throw")


def choose_a_box(cursor: Row | None, roll: str) -> TextVariants:
    if cursor is None:
        return _("That was the last of three throws."), _("No throws left")
    if not cursor.value:
        return _("These dice score 0 there. Try another box."), _("0 here. Try another")
    return _("Pick a box with the arrows. {roll} fills it.", roll=roll), _("Pick a box")


def what_comes_next(
    box: Box, choices: dict[Box, int], has_long_press: bool, marking: bool
) -> Iterator[str]:
    yield _("You scored {points} in {box}.", points=choices[box], box=full_name(box))
    if not choices[box]:
        richest = max(choices, key=choices.__getitem__)
        yield _("{box} would have paid {points}.", box=full_name(richest), points=choices[richest])
    yield _("Now the next player throws.")
    yield _("Each box is filled once, for 0 if you must.")
    if has_long_press:
        yield _("To score before the third throw, keep ROLL down.")
    elif marking:
        yield _("To score before the third throw, mark no dice.")
    else:
        yield _("To score before the third throw, press Enter.")
    yield _("Hint, beside the arrows, shows the best move.")
    yield _("When the cards are full, the highest total wins.")
