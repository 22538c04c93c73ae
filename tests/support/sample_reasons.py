"""Each kind of reason, with its fullest and its shortest English wording."""

from firmware.facts import reasons as r
from firmware.facts.reasons import Compared, Entry, Goal, Spare
from tests.support.games import YAHTZEE

SIXES, CHANCE, SHORT, LONG = map(YAHTZEE.box, ("sixes", "chance", "short-run", "long-run"))
RUN, JOKER, THREE_SIXES, HIGH = Goal(LONG), Goal(None), Goal(SIXES, 3), Goal(CHANCE, high=True)
IN_SIXES, IN_CHANCE, ZERO = Entry(SIXES, 18), Entry(CHANCE, 21), Entry(LONG, 0)
ODDS = Compared(0.5, 0.25)

FACTS = [
    (
        r.GoesFor(RUN, 1 / 3, safe=SHORT),
        "Short Run is safe, so try for Long Run. It works 1 time in 3.",
        "Try for Long Run",
    ),
    (
        r.GoesFor(JOKER, 0.046),
        "Try for five alike. It works about 1 time in 22.",
        "Try for five alike",
    ),
    (
        r.GoesFor(THREE_SIXES, 0.56, buys_roll=True),
        "Buy a bonus roll for three or more 6s. It works 56% of the time.",
        "Worth a bonus roll",
    ),
    (
        r.GoesFor(HIGH, 23.3),
        "Try for a high score in Chance. Expect about 23 points.",
        "Try for more",
    ),
    (
        r.GoesFor(RUN, 0.5, "red"),
        "Collect red dice for Long Run. It works 1 time in 2.",
        "Get red for Long Run",
    ),
    (
        r.TwoWays(SIXES, LONG),
        "This leaves two ways to score: Sixes or Long Run.",
        "For Sixes or Long Run",
    ),
    (
        r.BetterAtGoal(RUN, ODDS),
        "This gives a better chance of Long Run: 50% instead of 25%.",
        "Better for Long Run",
    ),
    (
        r.BetterAtGoal(RUN, ODDS, "green"),
        "Collect green for a better chance of Long Run: 50% instead of 25%.",
        "Get green for Long",
    ),
    (
        r.BetterAtGoal(RUN, ODDS, spare=Spare((6, 6), SIXES)),
        "Chance of Long Run: 50%, up from 25%. The rest are for Sixes.",
        "Better for Long Run",
    ),
    (
        r.BetterAtGoal(HIGH, Compared(23.3, 22.5)),
        "This scores more in Chance: about 23.3 instead of 22.5.",
        "More points in Chance",
    ),
    (
        r.FillsBox(IN_CHANCE, is_forced=True),
        "Chance is the only box you can use. It scores 21.",
        "The only box to use",
    ),
    (
        r.FillsBox(ZERO, is_forced=True),
        "Long Run is the only box you can use. It scores 0.",
        "0, but no other box",
    ),
    (r.FillsBox(ZERO, is_forced=False), "This uses up Long Run for 0 points.", "Scores 0 points"),
    (
        r.WinsBonus(IN_SIXES, 1),
        "Scoring 18 in Sixes also wins 1 bonus point.",
        "Wins 1 bonus point",
    ),
    (
        r.WinsBonus(ZERO, 100),
        "Scoring 0 in Long Run also wins 100 bonus points.",
        "0, but wins a bonus",
    ),
    (
        r.BetterForBonus(Compared(0.3, 0.001), IN_SIXES),
        "This gives a better chance of the bonus: 30% instead of under 1%.",
        "Better for the bonus",
    ),
    (
        r.BetterForBonus(ODDS, IN_CHANCE, saved=SIXES),
        "Save Sixes for a better chance of the bonus: 50% instead of 25%.",
        "Better for the bonus",
    ),
    (
        r.BetterForBonus(ODDS, None, face=6),
        "Collect 6s for a better chance of the bonus: 50% instead of 25%.",
        "Better for the bonus",
    ),
    (
        r.BetterForBonus(ODDS, ZERO),
        "Take 0 here for a better chance of the bonus: 50% instead of 25%.",
        "0, to help the bonus",
    ),
    (
        r.BonusRollNotWorthIt(ZERO, 10, LONG, 0.17),
        "Take the 0. A bonus roll costs 10 and gets Long Run only 1 time in 6.",
        "0 beats a bonus roll",
    ),
    (
        r.BonusRollNotWorthIt(IN_CHANCE, 1, None, 0.9),
        "A bonus roll costs 1 point, and is not worth that here.",
        "Save your bonus roll",
    ),
    (
        r.PaysMore(IN_CHANCE, IN_SIXES),
        "These dice score 21 in Chance, but only 18 in Sixes.",
        "Scores 21, not 18",
    ),
    (
        r.PaysMore(IN_CHANCE, ZERO),
        "These dice score 21 in Chance, but 0 in Long Run.",
        "Scores 21, not 0",
    ),
    (
        r.SavesBox(ZERO, SIXES, less_now=0, more_later=1.02),
        "A 0 here saves Sixes, which is worth more later.",
        "0, but saves Sixes",
    ),
    (
        r.SavesBox(None, CHANCE, less_now=4.2, more_later=9),
        "Save Chance. You get about 4 less now, but 9 more later.",
        "Save Chance for later",
    ),
    (
        r.MorePointsNow(IN_CHANCE, Compared(21, 15.2)),
        "Take the sure 21. Throwing again scores only about 15.",
        "Take the sure 21",
    ),
    (
        r.MorePointsNow(None, Compared(1, 0.5)),
        "This scores about 1 point this turn, instead of 0.5.",
        "Likely to score more",
    ),
    (
        r.BestOnAverage(),
        "On average, this leads to the highest score at the end of the game.",
        "Best on average",
    ),
]
