"""Unfinished matches that were put aside: take one up again, or delete it."""

from functools import partial

from firmware.ui.locale import _, pgettext
from firmware.ui.screens.common.base import Control, Pop, Push, Resume
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.question import Question
from firmware.ui.state import AsideMatch, State
from firmware.ui.views import TextVariants
from firmware.ui.words.names import game_name
from firmware.ui.words.players import name_lists


class AsideMatches(ListMenu):
    def title(self) -> str:
        return _("Put aside")

    def items(self, state: State) -> list[Item]:
        return [self._item(state, aside) for aside in state.put_aside]

    def _item(self, state: State, aside: AsideMatch) -> Item:
        rules, names = game_name(aside.match.rules), name_lists(aside.match.players)
        without = state.without_aside(aside)
        delete = partial(Pop, without, screens=1 if without.put_aside else 2)
        lost = _("This will be lost: {match}.", match=describe(aside))
        question = Question(_("Delete match?"), lost, delete, _("No, keep it"))
        return Item(
            (*(f"{rules}: {each}" for each in names), rules),
            Control(_("Play on"), lambda: Resume(state.take_up(aside))),
            note=f"{how_far(aside)[-1]}: {names[0]}",
            less=Control(pgettext("key", "Del"), partial(Push, question)),
        )


def summary(aside: AsideMatch) -> tuple[TextVariants, ...]:
    """Three lines: which game, who plays, and how far they have got."""
    rules = game_name(aside.match.rules)
    game = _("Put aside: {rules}", rules=rules), rules
    return game, name_lists(aside.match.players), how_far(aside)


def how_far(aside: AsideMatch) -> tuple[str, ...]:
    match, game = aside.match, aside.game
    games = {"number": len(match.results) + 1, "games": match.games}
    if game is None:
        return _("Before game {number} of {games}", **games), _("Game {number}/{games}", **games)
    if match.games == 1:
        return (_("Turn {turn} of {turns}", turn=game.turn, turns=len(game.rules.boxes)),)
    return (
        _("Game {number} of {games}, turn {turn}", **games, turn=game.turn),
        _("Game {number}, turn {turn}", number=games["number"], turn=game.turn),
    )


def describe(aside: AsideMatch) -> str:
    names = name_lists(aside.match.players)[-1]
    return f"{game_name(aside.match.rules)} ({names})"
