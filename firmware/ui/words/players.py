"""Players, levels and winners, in words."""

from collections.abc import Iterable, Sequence
from functools import reduce

from firmware.engine import Level, Player
from firmware.ui.locale import _, ngettext
from firmware.ui.views import TextVariants


def level_names(level: Level) -> tuple[str, str]:
    """As an opponent, and as a seat's setting."""
    return {
        Level.EASY: (_("Easy computer"), _("Easy")),
        Level.MEDIUM: (_("Medium computer"), _("Medium")),
        Level.PERFECT: (_("Perfect computer"), _("Perfect")),
        Level.CHAMPION: (_("Champion computer"), _("Champion")),
    }[level]


def all_of(names: Iterable[str]) -> str:
    return reduce(lambda a, b: _("{first} and {second}", first=a, second=b), names)


def who_won(
    players: Sequence[Player], winners: Sequence[int], totals: Sequence[int], match: bool = False
) -> TextVariants:
    """The headline of a game or of a match. Alone, a player is told their points."""
    if len(players) == 1:
        return ngettext("{count} point!", "{count} points!", totals[0])
    name = all_of(players[seat].name for seat in winners)
    if len(winners) > 1:
        return _("{names} tie!", names=name), _("It's a tie!")
    wins = _("{name} wins!", name=name)
    return _("{name} wins the match!", name=name) if match else wins, wins


def throw_for(player: Player) -> TextVariants:
    """The ROLL bar's label for a player's first throw."""
    name = player.name
    return _("Throw for {name}", name=name), _("Throw, {name}", name=name), _("Throw")
