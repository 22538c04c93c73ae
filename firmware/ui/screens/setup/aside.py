"""Unfinished matches that were put aside: take one up again, or delete it."""

from functools import partial

from firmware.ui.locale import _
from firmware.ui.screens.common.base import Control, Pop, Push, Resume
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.question import Question
from firmware.ui.state import AsideMatch, State


class AsideMatches(ListMenu):
    def title(self) -> str:
        return _("Put aside")

    def items(self, state: State) -> list[Item]:
        return [self._item(state, aside) for aside in state.put_aside]

    def _item(self, state: State, aside: AsideMatch) -> Item:
        match, game = aside.match, aside.game
        names = [player.name for player in match.players]
        without = state.without_aside(aside)
        delete = partial(Pop, without, screens=1 if without.put_aside else 2)
        lost = _("{name}'s {rules} will be lost.", name=names[0], rules=match.rules.name)
        question = Question(_("Delete match?"), lost, delete, _("No, keep it"))
        fields = {"rules": match.rules.name, "number": len(match.results) + 1}
        note = _("{rules}, game {number}.", **fields)
        if game:
            note = _("{rules}, game {number}, turn {turn}.", **fields, turn=game.turn)
        return Item(
            (", ".join(names), names[0] + f" +{len(names) - 1}" * (len(names) > 1)),
            Control(_("Play on"), lambda: Resume(state.take_up(aside))),
            note=note,
            less=Control(_("Del"), partial(Push, question)),
        )


def describe(aside: AsideMatch) -> str:
    return _("{name}'s {rules}", name=aside.match.players[0].name, rules=aside.match.rules.name)
