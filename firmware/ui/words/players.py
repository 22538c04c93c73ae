"""Players, levels and winners, in words."""

from collections.abc import Iterable, Sequence
from functools import reduce

from firmware.engine import Level, Player
from firmware.ui.locale import _, ngettext
from firmware.ui.views import TextVariants
from firmware.ui.words.names import shown

FIRST_SPELT = "\u0460"  # after Latin, Greek and Cyrillic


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


def name_lists(players: Sequence[Player]) -> tuple[str, ...]:
    """All the names, and then ever fewer: "Ann, Bo, Cy", "Ann, Bo +1" and "Ann +2"."""
    names, count = [shown(player.name) for player in players], len(players)
    fewer = (f"{', '.join(names[:some])} +{count - some}" for some in range(count - 1, 0, -1))
    return ", ".join(names), *fewer


def points_made(points: int) -> str:
    """The headline for someone who played alone."""
    return ngettext("{count} point!", "{count} points!", points)


def who_won(winners: Sequence[tuple[Player, bool]], match: bool = False) -> TextVariants:
    """Each winner comes with whether the computer stood in for them, which makes it its win."""
    (player, stood_in), *others = winners
    if others:
        names = (_("Computer") if stood_in else shown(each.name) for each, stood_in in winners)
        return _("{names} tie!", names=all_of(names)), _("It's a tie!")
    if stood_in and not player.computer:
        both = _("{name} and the computer win!", name=shown(player.name))
        return both, _("Won with help!")
    if stood_in:
        wins = _("The computer wins!"), _("Computer wins!")
        return (_("The computer wins the match!"), *wins) if match else wins
    own = _("{name} wins!", name=shown(player.name))
    return _("{name} wins the match!", name=shown(player.name)) if match else own, own


def throw_for(player: Player) -> TextVariants:
    """The ROLL bar's label for a player's first throw."""
    name = shown(player.name)
    return _("Throw for {name}", name=name), _("Throw, {name}", name=name), _("Throw")


def column_names(players: Sequence[Player]) -> tuple[tuple[str, ...], ...]:
    """Each name with its abbreviations, which never read the same as another player's."""
    names = [shown(player.name) for player in players]
    columns = []
    for seat, name in enumerate(names):
        others = [_short_forms(other) for other in names if other != name]
        taken = {*names, *(short for other in others for pair in other for short in pair)}
        own = (next((s for s in pair if s not in taken), None) for pair in _short_forms(name))
        short = [text for text in own if text]
        # The fonts spell other scripts in Latin letters, which takes more room.
        is_short = min(map(len, (name, *short))) <= 2 and max(name) < FIRST_SPELT
        # Translators: "Player 2" in two characters.
        numbered = _("P{number}", number=seat + 1)
        columns.append((name, *short) if is_short else (name, *short, numbered))
    return tuple(columns)


def _short_forms(name: str) -> list[tuple[str, str]]:
    """For each length, from the longest: the name's start, and a stand-in (Grandma's "Gma")."""
    stem, number = (name[:-1].rstrip(), name[-1]) if name[-1].isdigit() else (name, "")
    pairs = []
    for length in range(len(stem), 0, -1):
        start = stem[:length].rstrip()
        ends = stem[0] + stem[len(stem) - length + 1 :] if length <= 3 else start
        if length != len(stem) - 1 or length <= 3:  # "Grandm" would look like a misprint
            pairs.append((start + number, ends + number))
    return pairs
