"""Unfinished matches that were put aside: take one up again, or delete it."""

from functools import partial

from firmware.ui.screens.common.base import Control, Pop, Push, Resume
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.question import Question
from firmware.ui.state import AsideMatch, State


class AsideMatches(ListMenu):
    def title(self) -> str:
        return "Put aside"

    def items(self, state: State) -> list[Item]:
        return [self._item(state, aside) for aside in state.put_aside]

    def _item(self, state: State, aside: AsideMatch) -> Item:
        without = state.without_aside(aside)
        delete = partial(Pop, without, 1 if without.put_aside else 2)
        question = Question(
            "Delete match?", f"{describe(aside)} will be lost.", delete, "No, keep it"
        )
        match, game = aside.match, aside.game
        progress = f"game {len(match.results) + 1}" + (f", turn {game.turn}" if game else "")
        names = [player.name for player in match.players]
        return Item(
            (", ".join(names), names[0] + f" +{len(names) - 1}" * (len(names) > 1)),
            Control("Play on", lambda: Resume(state.take_up(aside))),
            note=f"{match.rules.name}, {progress}.",
            less=Control("Del", partial(Push, question)),
        )


def describe(aside: AsideMatch) -> str:
    return f"{aside.match.players[0].name}'s {aside.match.rules.name}"
