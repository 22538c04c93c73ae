"""The coach's reasons, in words. Each kind of reason has some sentences and some short notes.

A wording follows the better move's name, before or after the player has moved, and stands alone.
The best sentence is first, and the last must fit with the longest short names that rules may have.
The longest note is first, and the last names no box, so that it always fits.
No text says "hold", which would be wrong for a player who marks the dice to throw.
"""

from collections.abc import Callable
from typing import Any

from firmware.facts import reasons
from firmware.facts.reasons import Reason
from firmware.ui.locale import N_, _, ngettext
from firmware.ui.words import coach_phrases as phrases
from firmware.ui.words.coach_phrases import BoxName, full_percent, percent, plural_count, rounded
from firmware.ui.words.names import full_name, short_name

SENTENCE, NOTE = 75, 21  # the most characters in a reason's first wording, and in its last

Texts = tuple[list[str], list[str]]  # the sentences and the notes


def wordings(why: Reason) -> tuple[str, ...]:
    """The first sentence that fits, then ever shorter wordings down to a note."""
    sentences, notes = _TEXTS[type(why)](why, full_name)
    short_sentences, short_notes = _TEXTS[type(why)](why, short_name)
    # In a translation, it may be that no sentence fits.
    first, *others = _fitting(sentences) or _fitting(short_sentences) or short_sentences[-1:]
    kept = [first]
    for text in (*others, *notes[:-1], *short_notes):
        if len(kept[-1]) > max(len(text), NOTE):
            kept.append(text)
    # A translation may begin with a goal, which has no capital of its own.
    return tuple(text[:1].upper() + text[1:] for text in kept)


def _fitting(sentences: list[str]) -> list[str]:
    return [text for text in sentences if len(text) <= SENTENCE]


def _goes_for(fact: reasons.GoesFor, name: BoxName) -> Texts:
    goals = phrases.goal_names(fact.goal, name)
    plans = [_("Try for {goal}.", goal=goals[0])]
    notes = [
        _("Try for {goal}", goal=goals[-1]),
        _("For {goal}", goal=goals[-1]),
        _("Try for more"),
    ]
    if fact.goal.high and fact.goal.box:
        mean = round(fact.chance_or_mean)
        result = ngettext("Expect about {count} point.", "Expect about {count} points.", mean)
        notes = [_("Try for more in {box}", box=name(fact.goal.box)), notes[-1]]
    else:
        result = _("It works {how_often}.", how_often=phrases.how_often(fact.chance_or_mean))
        odds = phrases.odds(fact.chance_or_mean)
        notes.insert(0, _("Try for {goal} ({odds} chance)", goal=goals[-1], odds=odds))
    if fact.buys_roll:
        plans.insert(0, _("Buy a bonus roll for {goal}.", goal=goals[0]))
        notes = [_("Worth a bonus roll, for {goal}", goal=goals[-1]), _("Worth a bonus roll")]
    elif fact.colour:
        colour = phrases.colour_name(fact.colour)
        plans = [_("Collect {colour} dice for {goal}.", colour=colour, goal=goals[-1])]
        notes = _colour_notes(colour, goals[-1])
    elif fact.safe:
        plans.insert(0, _("{box} is safe, so try for {goal}.", box=name(fact.safe), goal=goals[0]))
    return [f"{plan} {result}" for plan in plans], notes


def _colour_notes(colour: str, goal: str) -> list[str]:
    texts = (
        N_("Collect {colour} dice for {goal}"),
        N_("Get {colour} for {goal}"),
        N_("Collect {colour} dice"),
    )
    return [_(text, colour=colour, goal=goal) for text in texts]


def _two_ways(fact: reasons.TwoWays, name: BoxName) -> Texts:
    sentence, *notes = (
        _(text, first=name(fact.first), second=name(fact.second))
        for text in (
            N_("This leaves two ways to score: {first} or {second}."),
            N_("Try for {first} or {second}"),
            N_("For {first} or {second}"),
            N_("Two ways to score"),
        )
    )
    return [sentence], notes


def _better_at_goal(fact: reasons.BetterAtGoal, name: BoxName) -> Texts:
    goals = phrases.goal_names(fact.goal, name)
    if fact.goal.high and fact.goal.box:
        goals, (best, other) = [name(fact.goal.box)], rounded(*fact.chance_or_mean)
        full = N_("This scores more in {goal}: about {best} instead of {other}.")
        brief = N_("More in {goal}: about {best}, not {other}.")
        notes = [
            _("More points in {box}", box=goals[0]),
            _("More in {box}", box=goals[0]),
            _("Likely to score more"),
        ]
    else:
        best, other = map(full_percent, fact.chance_or_mean)
        full = N_("This gives a better chance of {goal}: {best} instead of {other}.")
        brief = N_("Chance of {goal}: {best}, up from {other}.")
        notes = [
            _(text, goal=goals[-1])
            for text in (
                N_("Better chance of {goal}"),
                N_("Better for {goal}"),
                N_("For {goal}"),
                N_("Better chances"),
            )
        ]
    colour = fact.colour and phrases.colour_name(fact.colour)
    if colour and not fact.goal.high:
        full = N_("Collect {colour} for a better chance of {goal}: {best} instead of {other}.")
        brief = N_("Collect {colour} for {goal}: {best}, not {other}.")
        notes = _colour_notes(colour, goals[-1])
    sentences = [
        _(text, goal=goal, best=best, other=other, colour=colour)
        for text, goal in ((full, goals[0]), (brief, goals[-1]))
    ]
    if fact.spare:
        faces, box = fact.spare.faces, name(fact.spare.box)
        rest = _("The rest are for {box}.", box=box)
        if len(faces) == 1:
            rest = _("The {face} is for {box}.", face=faces[0], box=box)
        sentences = [*(f"{sentence} {rest}" for sentence in sentences), sentences[-1]]
    return sentences, notes


def _fills_box(fact: reasons.FillsBox, name: BoxName) -> Texts:
    box, score = name(fact.entry.box), fact.entry.points
    if fact.is_forced:
        only = _("{box} is the only box you can use. It scores {score}.", box=box, score=score)
        return [only], [_("The only box to use") if score else _("0, but no other box")]
    uses = ngettext(
        "This uses up {box} for {count} point.",
        "This uses up {box} for {count} points.",
        score,
        box=box,
    )
    return [uses], [ngettext("Scores {count} point", "Scores {count} points", score)]


def _wins_bonus(fact: reasons.WinsBonus, name: BoxName) -> Texts:
    sentence = ngettext(
        "Scoring {score} in {box} also wins {count} bonus point.",
        "Scoring {score} in {box} also wins {count} bonus points.",
        fact.bonus,
        score=fact.entry.points,
        box=name(fact.entry.box),
    )
    note = ngettext("Wins {count} bonus point", "Wins {count} bonus points", fact.bonus)
    if not fact.entry.points:
        return [sentence], [_("0, but wins a bonus")]
    return [sentence], [note, _("Wins the bonus")]


def _better_for_bonus(fact: reasons.BetterForBonus, name: BoxName) -> Texts:
    texts = [N_("This gives a better chance of the bonus: {best} instead of {other}.")]
    notes = [N_("Better bonus chance: {best}, not {other}"), N_("Better for the bonus")]
    if fact.entry and not fact.entry.points:
        texts = [N_("Take 0 here for a better chance of the bonus: {best} instead of {other}.")]
        notes = [N_("Take 0 here for a better bonus chance"), N_("0, to help the bonus")]
    elif fact.face:
        texts = [N_("Collect {face}s for a better chance of the bonus: {best} instead of {other}.")]
    elif fact.saved:
        texts = [N_("Save {saved} for a better chance of the bonus: {best} instead of {other}.")]
    fields = {"face": fact.face, "saved": fact.saved and name(fact.saved)}
    best, other = map(percent, fact.chance)
    return (
        [_(text, best=best, other=full_percent(fact.chance.other), **fields) for text in texts],
        [_(note, best=best, other=other) for note in notes],
    )


def _bonus_roll_not_worth_it(fact: reasons.BonusRollNotWorthIt, name: BoxName) -> Texts:
    sentences = [
        ngettext(
            "A bonus roll costs {count} point, and is not worth that here.",
            "A bonus roll costs {count} points, and is not worth that here.",
            fact.price,
        )
    ]
    if fact.long_shot:
        text = N_("A bonus roll costs {price} and gets {box} only {how_often}.")
        how_often = phrases.how_often(fact.chance, with_about=False)
        sentences = [
            _(text, price=fact.price, box=name(fact.long_shot), how_often=how_often),
            *sentences,
        ]
    if fact.entry.points:
        return sentences, [_("A bonus roll is not worth its price"), _("Save your bonus roll")]
    take = _("Take the 0.")
    return [f"{take} {sentence}" for sentence in sentences], [
        _("Take the 0 and save your bonus roll"),
        _("0 beats a bonus roll"),
    ]


def _pays_more(fact: reasons.PaysMore, name: BoxName) -> Texts:
    best, other = fact.entry.points, fact.other.points
    box, other_box = name(fact.entry.box), name(fact.other.box)
    if other:
        text = N_("These dice score {best} in {box}, but only {other} in {other_box}.")
    else:
        text = N_("These dice score {best} in {box}, but 0 in {other_box}.")
    return [_(text, best=best, box=box, other=other, other_box=other_box)], [
        _(
            "Scores {best}, but {other_box} scores {other}",
            best=best,
            other=other,
            other_box=other_box,
        ),
        _("Scores {best}, not {other}", best=best, other=other),
    ]


def _saves_box(fact: reasons.SavesBox, name: BoxName) -> Texts:
    more, less = rounded(fact.more_later, fact.less_now)
    if fact.entry and not fact.entry.points:
        sentences = [N_("A 0 here saves {saved}, which is worth more later.")]
        notes = [
            N_("Take 0 here to save {saved}"),
            N_("0, but saves {saved}"),
            N_("0 saves a better box"),
        ]
    else:
        sentences = [N_("Save {saved}, which is worth more later.")]
        if fact.less_now >= 1:
            sentences.insert(
                0, N_("Save {saved}. You get about {less} less now, but {more} more later.")
            )
        notes = [N_("Save {saved} for later"), N_("Saves {saved}"), N_("Saves a better box")]
    return (
        [_(text, saved=name(fact.saved), less=less, more=more) for text in sentences],
        [_(note, saved=name(fact.saved)) for note in notes],
    )


def _more_points_now(fact: reasons.MorePointsNow, _name: BoxName) -> Texts:
    best, other = rounded(*fact.mean)
    if fact.entry:
        text = N_("Take the sure {best}. Throwing again scores only about {other}.")
        return [_(text, best=best, other=other)], [
            _("A sure {best} beats throwing again", best=best),
            _("Take the sure {best}", best=best),
        ]
    sentence = ngettext(
        "This scores about {best} point this turn, instead of {other}.",
        "This scores about {best} points this turn, instead of {other}.",
        plural_count(best),
        best=best,
        other=other,
    )
    return [sentence], [_("Likely to score more this turn"), _("Likely to score more")]


def _best_on_average(_fact: reasons.BestOnAverage, _name: BoxName) -> Texts:
    sentence = _("On average, this leads to the highest score at the end of the game.")
    return [sentence], [_("Leads to the best final score"), _("Best on average")]


_TEXTS: dict[type, Callable[[Any, BoxName], Texts]] = {
    reasons.GoesFor: _goes_for,
    reasons.TwoWays: _two_ways,
    reasons.BetterAtGoal: _better_at_goal,
    reasons.FillsBox: _fills_box,
    reasons.WinsBonus: _wins_bonus,
    reasons.BetterForBonus: _better_for_bonus,
    reasons.BonusRollNotWorthIt: _bonus_roll_not_worth_it,
    reasons.PaysMore: _pays_more,
    reasons.SavesBox: _saves_box,
    reasons.MorePointsNow: _more_points_now,
    reasons.BestOnAverage: _best_on_average,
}
