"""What storage has to tell, in words."""

from firmware.facts.saves import COPY_NAME, Rescued, SaveCode, SaveNotice
from firmware.ui.locale import N_, _, ngettext

TEXTS = {
    SaveCode.CANNOT_SAVE: N_(
        "The disk cannot be written. You can play, but it is not being saved."
    ),
    SaveCode.CANNOT_OPEN: N_(
        "The save file cannot be opened. You can play, but it is not being saved."
    ),
    SaveCode.NEWER_FORMAT: N_(
        "The save file is from a newer yotbox, and is left as it is. Play is not being saved."
    ),
    SaveCode.UNKNOWN_RULES: N_(
        'The saved game is kept, but cannot be played: this yotbox has no rules for "{detail}".'
    ),
    SaveCode.READ_FAILED: N_(
        "The save file could not be read just now, so scores and past games may be missing."
    ),
    SaveCode.NOT_EDITED: N_("That could not be done: {detail}."),
    SaveCode.COPIED: N_("Copied. Power off, and keep the card's file {file} on a PC."),
    SaveCode.NOTHING_TO_COPY: N_("Nothing is saved yet, so nothing was copied."),
    SaveCode.TOO_LARGE: N_("Not copied: the saves are over {number} MB, the most that fits."),
    SaveCode.NO_ANSWER: N_("Not copied: no answer came."),
    SaveCode.NOT_COPIED: N_("Not copied: {detail}."),
    SaveCode.HAS_OWN_GAMES: N_(
        "This card has games of its own, so {file} is not used. Put it on a new image."
    ),
    SaveCode.COPY_RUINED: N_("{file} is not used: it is damaged, and no game in it can be read."),
    SaveCode.COPY_NOT_USED: N_("{file} is not used: {detail}."),
    SaveCode.NO_SUCH_GAME: N_("There is no finished game {number}."),
    SaveCode.RULES_LOST: N_('Game {number} cannot be shown: the rules "{detail}" are lost.'),
    SaveCode.MOVES_DAMAGED: N_("Game {number} cannot be shown: its moves are damaged."),
}


def save_notice(notice: SaveNotice | Rescued) -> str:
    if isinstance(notice, Rescued):
        return _rescue_notice(notice)
    if notice.code is SaveCode.CARRIED_OVER:
        return ngettext(
            "Your saves are carried over, with {count} finished game.",
            "Your saves are carried over, with {count} finished games.",
            notice.number,
        )
    if notice.code is SaveCode.PARTLY_CARRIED_OVER:
        return ngettext(
            "The copy is damaged. What could be read is carried over: {count} finished game.",
            "The copy is damaged. What could be read is carried over: {count} finished games.",
            notice.number,
        )
    return _(TEXTS[notice.code], file=COPY_NAME, number=notice.number, detail=notice.detail)


def _rescue_notice(rescued: Rescued) -> str:
    aside, past = rescued.put_aside, rescued.past_games
    parts = {
        _("this game"): rescued.game,
        _("the match"): rescued.match,
        ngettext("{count} match put aside", "{count} matches put aside", aside): aside,
        ngettext("{count} past game", "{count} past games", past): past,
        _("high scores"): rescued.high_scores and not past,
        _("names"): rescued.names,
        _("settings"): rescued.settings,
    }
    items = ", ".join(words for words, found in parts.items() if found)
    if rescued.had_gone and items:
        return _("The save file had gone. Rescued from its backup: {items}.", items=items)
    if rescued.had_gone:
        return _("The save file had gone. A new one is begun.")
    if items:
        return _("The save file was damaged and is set aside. Rescued: {items}.", items=items)
    return _("The save file was damaged and is set aside. Nothing could be rescued.")
