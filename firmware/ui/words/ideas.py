"""The idea behind each kind of reason, for a player who asks why."""

from firmware.facts import reasons
from firmware.facts.reasons import Reason
from firmware.ui.locale import _


def idea(why: Reason) -> str:
    match why:
        case reasons.GoesFor(colour=str()) | reasons.BetterAtGoal(colour=str()):
            return _("That box needs dice of one colour, so colours matter as well as numbers.")
        case reasons.GoesFor(buys_roll=True) | reasons.BonusRollNotWorthIt():
            return _("Unused bonus rolls pay points at the end. Buy one only to win more.")
        case reasons.GoesFor() | reasons.BetterAtGoal():
            return _("Look at your open boxes, and throw the dice that do not help to fill one.")
        case reasons.TwoWays():
            return _("If the next throw misses one box, it may still suit the other.")
        case reasons.BetterForBonus():
            return _("The bonus needs enough points in Ones to Sixes. Aim for three of each.")
        case reasons.SavesBox():
            return _("Each box is used only once, so save the good ones for dice that suit them.")
        case reasons.FillsBox():
            return _("Every turn must fill a box, even if it scores nothing.")
        case reasons.WinsBonus() | reasons.PaysMore() | reasons.MorePointsNow():
            return _("Waiting would not win back the points that this move brings now.")
        case reasons.BestOnAverage():
            return _("No one box decides it. The coach adds up every way that the dice may fall.")
