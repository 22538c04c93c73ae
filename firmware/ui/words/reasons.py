"""The coach's reasons, in words. Each kind of reason has some sentences and some short notes.

The best sentence is first, and the last must fit with the longest short names that rules may have.
The longest note is first, and the last names no box, so that it always fits.
No text says "hold", which would be wrong for a player who marks the dice to throw.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from firmware.facts import reasons
from firmware.facts.advice import Reason
from firmware.ui.locale import N_, _, ngettext
from firmware.ui.words import coach_phrases as phrases
from firmware.ui.words.coach_phrases import BoxName, full_percent, percent, plural_count, rounded

SENTENCE, NOTE = 75, 21  # the most characters in a reason's first wording, and in its last

Texts = tuple[list[str], list[str]]  # the sentences and the notes

_PLANS: dict[reasons.Plan, str] = {
    "hold": N_("This goes for {goal}."),
    "throw-all": N_("Start again and try for {goal}."),
    "throw-again": N_("Throw again and try for {goal}."),
    "bonus-roll": N_("Buy a bonus roll for {goal}."),
}


def wordings(why: Reason) -> tuple[str, ...]:
    """The first sentence that fits, then ever shorter wordings down to a note."""
    sentences, notes = _TEXTS[type(why)](why, attrgetter("name"))
    short_sentences, short_notes = _TEXTS[type(why)](why, attrgetter("short_name"))
    # In a translation, it may be that no sentence fits.
    first, *others = _fitting(sentences) or _fitting(short_sentences) or short_sentences[-1:]
    kept = [first]
    for text in (*others, *notes[:-1], *short_notes):
        if len(kept[-1]) > max(len(text), NOTE):
            kept.append(text)
    return tuple(kept)


def _fitting(sentences: list[str]) -> list[str]:
    return [text for text in sentences if len(text) <= SENTENCE]


def _goes_for(fact: reasons.GoesFor, name: BoxName) -> Texts:
    goals = phrases.goal_names(fact.goal, name)
    plans = [_(_PLANS[fact.plan], goal=goals[0]), _("Try for {goal}.", goal=goals[0])]
    if fact.safe:
        plans.insert(0, _("{box} is safe, so try for {goal}.", box=name(fact.safe), goal=goals[0]))
    if fact.goal.high and fact.goal.box:
        mean = round(fact.chance_or_mean)
        result = ngettext("Expect about {count} point.", "Expect about {count} points.", mean)
        notes = [
            _("{box}, about {mean}", box=name(fact.goal.box), mean=mean),
            ngettext("About {count} point", "About {count} points", mean),
        ]
    else:
        result = _("It works {how_often}.", how_often=phrases.how_often(fact.chance_or_mean))
        odds = phrases.odds(fact.chance_or_mean)
        notes = [
            _("Try for {goal}: {odds}", goal=goals[-1], odds=odds),
            _("{goal}, {odds}", goal=phrases.capitalised(goals[-1]), odds=odds),
            _("Works {odds}", odds=odds),
        ]
    return [f"{plan} {result}" for plan in plans], notes


def _fills_box(fact: reasons.FillsBox, name: BoxName) -> Texts:
    box, score = name(fact.entry.box), fact.entry.points
    if fact.rank == "only":
        only = _("{box} is the only box you can use. It scores {score}.", box=box, score=score)
        return [only], [_("The only box to use")]
    if not score:
        least = _("Nothing scores, so give up {box}. You will miss it least.", box=box)
        notes = [_("Give up {box} for 0", box=box), _("Give up {box}", box=box), _("Give up a box")]
        return [least if fact.rank == "top" else _("This gives up {box} for 0.", box=box)], notes
    if fact.rank == "top":
        top = _("{box} pays {score}. No other box pays more for these dice.", box=box, score=score)
        return [top], [_("No box pays more than {score}", score=score), _("No box pays more")]
    uses = ngettext(
        "This uses up {box} for {count} point.",
        "This uses up {box} for {count} points.",
        score,
        box=box,
    )
    points = ngettext("{count} point", "{count} points", score)
    return [uses], [_("{score} in {box}", score=score, box=box), points]


def _wins_bonus(fact: reasons.WinsBonus, name: BoxName) -> Texts:
    sentence = ngettext(
        "Scoring {score} in {box} also wins {count} bonus point.",
        "Scoring {score} in {box} also wins {count} bonus points.",
        fact.bonus,
        score=fact.entry.points,
        box=name(fact.entry.box),
    )
    note = ngettext("Wins {count} bonus point", "Wins {count} bonus points", fact.bonus)
    return [sentence], [note]


def _bonus_chance_rises(fact: reasons.BonusChanceRises, name: BoxName) -> Texts:
    text = N_("Scoring {score} in {box} lifts your bonus chance from {old} to {new}.")
    old, new = full_percent(fact.before), full_percent(fact.after)
    sentence = _(text, score=fact.entry.points, box=name(fact.entry.box), old=old, new=new)
    notes = N_("Bonus chance rises from {old} to {new}"), N_("Bonus up {old} to {new}")
    return [sentence], [_(n, old=percent(fact.before), new=percent(fact.after)) for n in notes]


def _bonus_chance_falls(fact: reasons.BonusChanceFalls, name: BoxName) -> Texts:
    cut, advice = _bonus_cut(fact, name), _bonus_advice(fact, name)
    old, new = map(percent, fact.chance)
    return [f"{advice} {cut}", cut] if advice else [cut], [
        _("Bonus chance falls from {old} to {new}", old=old, new=new),
        _("Bonus falls {old} to {new}", old=old, new=new),
        _("Bonus {old} to {new}", old=old, new=new),
    ]


def _bonus_cut(fact: reasons.BonusChanceFalls, name: BoxName) -> str:
    old, new = map(full_percent, fact.chance)
    if fact.made is None:
        return _("Your move cuts your bonus chance from {old} to {new}.", old=old, new=new)
    if fact.made.face_count == 1:
        text = N_("Just one {face} cuts your bonus chance from {old} to {new}.")
    elif fact.made.face_count == 2:
        text = N_("Just two {face}s cut your bonus chance from {old} to {new}.")
    elif fact.made.points:
        text = N_("Using {box} cuts your bonus chance from {old} to {new}.")
    else:
        text = N_("A 0 in {box} cuts your bonus chance from {old} to {new}.")
    return _(text, box=name(fact.made.box), face=fact.made.box.face, old=old, new=new)


def _bonus_advice(fact: reasons.BonusChanceFalls, name: BoxName) -> str | None:
    if isinstance(better := fact.better, reasons.Entry):
        box = name(better.box)
        return _("Use {box}.", box=box) if better.points else _("Give up {box}.", box=box)
    if better and fact.made:
        return _("Throw again.")
    if better and better.at_least:
        return _("Go for {goal}.", goal=phrases.rough_goal(better, name))
    return None


def _better_at_goal(fact: reasons.BetterAtGoal, name: BoxName) -> Texts:
    if fact.goal.high and fact.goal.box:
        box, (best, yours) = name(fact.goal.box), rounded(*fact.chance_or_mean)
        text = N_("The best move scores about {best} in {box}; yours about {yours}.")
        return [_(text, box=box, best=best, yours=yours)], [
            _("{goal}: {best}, not {yours}", goal=box, best=best, yours=yours),
            _("{best}, not {yours}", best=best, yours=yours),
        ]
    goals = phrases.goal_names(fact.goal, name)
    text = N_("Chance of {goal}: {best} with the best move, {yours} with yours.")
    best, yours = map(full_percent, fact.chance_or_mean)
    sentences = [_(text, goal=goal, best=best, yours=yours) for goal in goals]
    goal, (best, yours) = phrases.capitalised(goals[-1]), map(percent, fact.chance_or_mean)
    return sentences, [
        _("{goal}: {best} of the time, not {yours}", goal=goal, best=best, yours=yours),
        _("{goal}: {best}, not {yours}", goal=goal, best=best, yours=yours),
        _("{goal} {best}, not {yours}", goal=goal, best=best, yours=yours),
        _("Works {best}, not {yours}", best=best, yours=yours),
    ]


def _bonus_roll_not_worth_it(fact: reasons.BonusRollNotWorthIt, name: BoxName) -> Texts:
    price = fact.price
    plain = ngettext(
        "A bonus roll costs {count} point, and is not worth that here.",
        "A bonus roll costs {count} points, and is not worth that here.",
        price,
    )
    notes = [
        ngettext(
            "The roll is not worth {count} point", "The roll is not worth {count} points", price
        ),
        ngettext("Not worth {count} point", "Not worth {count} points", price),
    ]
    if fact.goal.high or not 0 < fact.chance_or_mean < 0.5:
        return [plain], notes
    unlikely = ngettext(
        "A bonus roll costs {count} point, and gets {goal} only {how_often}.",
        "A bonus roll costs {count} points, and gets {goal} only {how_often}.",
        price,
        goal=phrases.goal_names(fact.goal, name)[-1],
        how_often=phrases.how_often(fact.chance_or_mean, with_about=False),
    )
    return [unlikely, plain], notes


def _pays_more(fact: reasons.PaysMore, name: BoxName) -> Texts:
    box, best, yours = name(fact.better.box), fact.better.points, fact.made.points
    if yours:
        text = N_("These dice score {best} in {box}, but only {yours} in {your_box}.")
    else:
        text = N_("These dice score {best} in {box}, but 0 in {your_box}.")
    return [_(text, best=best, box=box, yours=yours, your_box=name(fact.made.box))], [
        _("{best} in {box}, not {yours}", best=best, box=box, yours=yours),
        _points_not(str(best), str(yours)),
    ]


def _points_not(best: str, yours: str) -> str:
    count, fields = plural_count(best), {"best": best, "yours": yours}
    return ngettext("{best} point, not {yours}", "{best} points, not {yours}", count, **fields)


def _saves_box(fact: reasons.SavesBox, name: BoxName) -> Texts:
    saved = name(fact.saved)
    if fact.better is None:
        # Translators: this and the other texts about saving a box get a full stop or a colon.
        advice = _("Throw again and save {saved}", saved=saved)
    elif fact.better.points:
        advice = _("Use {box} and save {saved}", box=name(fact.better.box), saved=saved)
    else:
        advice = _("Give up {box} to save {saved}", box=name(fact.better.box), saved=saved)
    save, (gain, short_gain) = _("Save {saved}", saved=saved), _gains(fact)
    sentences = [
        text for start in (advice, save) for text in (f"{start}. {gain}", f"{start}: {short_gain}")
    ]
    return sentences, [_("Save {saved} for later", saved=saved), save, _("Save a better box")]


def _gains(fact: reasons.SavesBox) -> list[str]:
    """What saving the box brings: as a sentence, and as a phrase to stand after a colon."""
    more, less = rounded(fact.more_later, fact.less_now)
    if not fact.less_now:
        count = plural_count(more)
        return [
            _more_later(more),
            ngettext(
                "about {more} point more later.",
                "about {more} points more later.",
                count,
                more=more,
            ),
        ]
    if fact.better is None:
        texts = (
            N_("You get about {less} less now, but {more} more later."),
            # Translators: it follows advice and a colon, as in "Save Chance: about 2 less now, ..."
            N_("about {less} less now, but {more} more later."),
        )
    else:
        texts = (
            N_("You get {less} less now, but about {more} more later."),
            N_("{less} less now, but about {more} more later."),
        )
    return [_(text, less=less, more=more) for text in texts]


def _more_later(more: str) -> str:
    return ngettext(
        "You get about {more} point more later.",
        "You get about {more} points more later.",
        plural_count(more),
        more=more,
    )


def _more_points_now(fact: reasons.MorePointsNow, name: BoxName) -> Texts:
    best, yours = rounded(*fact.mean)
    if isinstance(fact.better, reasons.Entry):
        text = N_("Take the {best} for {box}. Throwing again scores only about {yours}.")
        return [_(text, best=best, box=name(fact.better.box), yours=yours)], [
            _("A sure {best} beats about {yours}", best=best, yours=yours),
            _("A sure {best} is more", best=best),
        ]
    texts = (
        N_("Going for {goal} scores about {best} this turn, and yours about {yours}."),
        N_("The best move scores about {best} this turn, and yours about {yours}."),
    )
    goal = phrases.rough_goal(fact.better, name)
    return [_(text, goal=goal, best=best, yours=yours) for text in texts], [
        ngettext(
            "About {best} point, not {yours}",
            "About {best} points, not {yours}",
            plural_count(best),
            best=best,
            yours=yours,
        ),
        _points_not(best, yours),
        _("{best}, not {yours}", best=best, yours=yours),
    ]


def _more_points_later(fact: reasons.MorePointsLater, name: BoxName) -> Texts:
    if fact.at_once:
        plans = N_("Use {box} now, and save better boxes."), N_("Use {box} now.")
    else:
        plans = N_("Aim to use {box}, and save better boxes."), N_("Aim to use {box}.")
    more = rounded(fact.more_later, 0)[0]
    count = plural_count(more)
    return [f"{_(plan, box=name(fact.box))} {_more_later(more)}" for plan in plans], [
        ngettext(
            "About {more} point more later", "About {more} points more later", count, more=more
        ),
        _("{more} more later", more=more),
    ]


_TEXTS: dict[type, Callable[[Any, BoxName], Texts]] = {
    reasons.GoesFor: _goes_for,
    reasons.FillsBox: _fills_box,
    reasons.WinsBonus: _wins_bonus,
    reasons.BonusChanceRises: _bonus_chance_rises,
    reasons.BonusChanceFalls: _bonus_chance_falls,
    reasons.BetterAtGoal: _better_at_goal,
    reasons.BonusRollNotWorthIt: _bonus_roll_not_worth_it,
    reasons.PaysMore: _pays_more,
    reasons.SavesBox: _saves_box,
    reasons.MorePointsNow: _more_points_now,
    reasons.MorePointsLater: _more_points_later,
}
