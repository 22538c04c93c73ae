"""The coach: when it speaks about a move that is yet to be made, and what it says."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import compress

from firmware.engine import Game, Rules
from firmware.engine.dice import POSITIONS, Dice
from firmware.engine.moves import Hint, Hold, Score
from firmware.engine.value import Value
from firmware.facts.advice import Mistake, Reason
from firmware.ui.locale import N_, _, figure
from firmware.ui.requests import Judgement, JudgeMove
from firmware.ui.screens.common.base import Query, Timer, Transition
from firmware.ui.views import NO_BREAK, TextVariants
from firmware.ui.words.names import box_name
from firmware.ui.words.reasons import wordings

WORTH_A_WORD = 1.0  # points; players would turn off a coach that named every slip
# Seconds without a press, before the coach does each of these.
PAUSE = 0.7  # judges, and gives a reason
SHORT_PAUSE = 0.2  # takes back words that a press has made untrue
PATIENCE = 3.0  # speaks of holds that may be on their way to the best one


class Stage(Enum):
    PAUSING = auto()
    ASKING = auto()
    BEING_PATIENT = auto()
    DONE = auto()


class Watch(Value):
    """The coach's eye on the choice that a screen shows. It only ever changes the screen's note."""

    stage: Stage = Stage.PAUSING
    said: TextVariants = ""
    withheld: TextVariants = ""  # while it is being patient
    patience: float = 0  # seconds
    untouched: bool = False  # the holds are left over from the last throw, and not yet a choice

    def after_press(self) -> "Watch":
        """Its words stay for now, so that a player can follow them and a press repaints little."""
        return Watch(said=self.said)

    def timer(self, show: Callable[["Watch"], Transition], not_before: float = 0) -> Timer | None:
        if self.stage is Stage.PAUSING:
            pause = max(SHORT_PAUSE if self.said else PAUSE, not_before)
            return Timer(pause, lambda: show(replace(self, stage=Stage.ASKING)))
        if self.stage is Stage.BEING_PATIENT:
            return Timer(self.patience, lambda: show(Watch(Stage.DONE, self.withheld)))
        return None

    def query(
        self, game: Game, move: Hold | Score, marking: bool, show: Callable[["Watch"], Transition]
    ) -> Query[Judgement]:
        return Query(JudgeMove(game, move), lambda found: show(self._told(game, found[1], marking)))

    def _told(self, game: Game, mistake: Mistake | None, marking: bool) -> "Watch":
        if mistake is None or mistake.cost < WORTH_A_WORD:
            return Watch(Stage.DONE)
        names = choice_name(game, mistake.better, marking)
        better = tuple(_("Better: {move}.", move=name) for name in names)
        advice = _with_reason(better, mistake.why)
        unfinished = self.untouched or _may_be_unfinished(mistake, marking)
        if not (unfinished or self.said):
            return Watch(Stage.DONE, advice)
        # The reason changes with every press, so between presses only the better move stays.
        said, patience = better if self.said else "", PATIENCE if unfinished else PAUSE
        return Watch(Stage.BEING_PATIENT, said, advice, patience)


def _may_be_unfinished(mistake: Mistake, marking: bool) -> bool:
    """Whether more presses of the same kind would lead to the better move."""
    made, better = mistake.made, mistake.better
    if isinstance(made, Score):
        return False
    kept = better.positions if isinstance(better, Hold) else POSITIONS
    held, wanted = (Counter(mistake.dice[p - 1] for p in each) for each in (made.positions, kept))
    return held >= wanted if marking else held <= wanted


def move_name(rules: Rules, dice: Dice, move: Hold | Score, marking: bool) -> tuple[str, ...]:
    """A box, the dice to hold, or, for a player who is `marking`, the dice to throw."""
    if isinstance(move, Score):
        return box_name(rules.box(move.box))
    if not move.positions:
        return (_("Mark all") if marking else _("Throw all"),)
    named = [(position in move.positions) != marking for position in POSITIONS]
    faces = [str(face) if is_named else "_" for face, is_named in zip(dice, named, strict=True)]
    # A face's colour may depend on its die, so places matter when only some like faces are named.
    left_out = {face for face, is_named in zip(dice, named, strict=True) if not is_named}
    if not (rules.face_colours and left_out.intersection(compress(dice, named))):
        faces = list(compress(faces, named))
    if len(faces) == 1:  # "Hold 5" could mean button 5, or five dice
        return (_(N_("Mark the {face}") if marking else N_("Hold the {face}"), face=faces[0]),)
    lists = NO_BREAK.join(faces), "".join(faces)
    return tuple(_("Mark {dice}", dice=d) if marking else _("Hold {dice}", dice=d) for d in lists)


def choice_name(game: Game, move: Hold | Score, marking: bool) -> tuple[str, ...]:
    """Like `move_name`, but with a box's points, and saying if a throw must be bought."""
    names = move_name(game.rules, game.dice, move, marking)
    if isinstance(move, Score):
        points = game.choices[game.rules.box(move.box)]
        return tuple(_("{points} in {box}", points=points, box=name) for name in names)
    if game.has_free_throw:
        return names
    return _("{move} for a bonus roll", move=names[0]), _("Bonus, {move}", move=names[-1])


def hint(game: Game, own: Hold | Score | None, judged: Judgement, marking: bool) -> TextVariants:
    """The best move and its reason, compared with the player's `own` if they had made a choice."""
    best, mistake = judged
    names = choice_name(game, best.move, marking)
    plain = [_("Best: {move}.", move=name) for name in names]
    if own is None:
        return _with_reason(plain, best.why)
    yours = choice_name(game, own, marking)
    if mistake:
        fields = {"move": names[0], "yours": yours[0], "points": figure(mistake.cost)}
        beats = _("{move} beats {yours} by {points} on average.", **fields)
        ahead = _("{move} is {points} better on average.", **fields)
        return _with_reason([beats, ahead, *plain], mistake.why)
    if _kept_faces(game, own) == _kept_faces(game, best.move):
        return _with_reason([_("Yes, {move} is best.", move=names[0]), *plain], best.why)
    equal = [
        _("{move} and {yours} are equally good.", move=name, yours=your)
        for name, your in zip(names, yours, strict=False)
    ]
    return *_with_reason(equal[:1], best.why), *equal, _("Yours was just as good.")


def _kept_faces(game: Game, move: Hold | Score) -> list[int] | Score:
    """What tells one move from another: which of two like dice is held does not."""
    return move if isinstance(move, Score) else sorted(game.dice[p - 1] for p in move.positions)


def _with_reason(verdicts: Sequence[str], why: Reason) -> tuple[str, ...]:
    """Two sentences, in ever less room. The verdict is shortened first, and neither is left out."""
    return tuple(f"{verdict} {reason}" for reason in wordings(why) for verdict in verdicts)


def mark_hinted(game: Game) -> Game:
    return game if game.seat in game.hinted else game.play(Hint())
