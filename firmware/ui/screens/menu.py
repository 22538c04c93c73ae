"""The main menu, and the small screens behind it."""

from dataclasses import dataclass, replace
from functools import partial

from firmware.ui.asks import Quit
from firmware.ui.screens.base import BLANK, Action, Control, Controls, Next, Place, Screen
from firmware.ui.screens.card import MatchSoFar
from firmware.ui.screens.lists import Item, Menu, plain
from firmware.ui.screens.manual import ChooseRules, info_pages, rules_pages
from firmware.ui.screens.question import Question
from firmware.ui.screens.settings import SettingsMenu
from firmware.ui.screens.setup import kind_of
from firmware.ui.views import MessageView


@dataclass(frozen=True)
class MainMenu(Menu):
    def title(self) -> str:
        return "Menu"

    def items(self) -> list[Item]:
        state = self.state
        items = [
            plain("Resume" if state.match else "Back", self.back),
            state.in_match and plain("Players", lambda: Seats(state, self)),
            plain("New game", self._guarded("New game?", self.opens(Place.NEW_GAME))),
            state.in_match and plain("End match", self._ask_to_end),
            plain("Rules", self._rules),
            state.match and plain("Scores", lambda: MatchSoFar(state, self)),
            plain("Settings", lambda: SettingsMenu(state, self)),
            plain("Info", partial(info_pages, self)),
            plain("Quit", self._guarded("Quit?", lambda: Goodbye(state))),
        ]
        return [item for item in items if isinstance(item, Item)]

    def _guarded(self, title: str, action: Action) -> Action:
        """Ask first, if the action would throw a game or a match away."""
        if not self.state.in_match:
            return action
        text = f"This {'game' if self.state.in_play else 'match'} will be lost."
        return lambda: Question(self.state, self, title, text, action, "No, play on")

    def _ask_to_end(self) -> Next:
        text = "This game will not count." if self.state.in_play else "The highest sum so far wins."
        end = partial(self.go, Place.GAME, self.state.end_match())
        return Question(self.state, self, "End match?", text, end, "No, play on")

    def _rules(self) -> Next:
        if self.state.in_match:
            return rules_pages(self, self.match.rules)
        return ChooseRules(self.state, self)


@dataclass(frozen=True)
class Seats(Menu):
    def title(self) -> str:
        return "Players"

    def items(self) -> list[Item]:
        return [self._item(seat) for seat in range(len(self.game.players))]

    def _item(self, seat: int) -> Item:
        player, switch = self.game.players[seat], partial(self._switch, seat)
        choose = Control("Take over" if player.computer else "Hand over", switch)
        note = "The card and dice stay."
        return Item(player.name, choose, kind_of(player), note, seat=seat).stepped(switch, switch)

    def _switch(self, seat: int) -> Next:
        game = self.game.switch(seat, computer=not self.game.players[seat].computer)
        return replace(self, state=self.state.with_game(game))


@dataclass(frozen=True)
class Goodbye(Screen):
    @property
    def ask(self) -> Quit:
        return Quit()

    def body(self, age: float) -> MessageView:
        return MessageView("Goodbye", "Thanks for playing!")

    def controls(self) -> Controls:
        return Controls((BLANK,) * 5, BLANK)
