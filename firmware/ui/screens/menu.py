"""The main menu, and the small screens behind it."""

from dataclasses import dataclass, replace
from functools import partial

from firmware.ui.requests import Leave
from firmware.ui.screens.base import BLANK, Action, Controls, Next, Overlay, Place
from firmware.ui.screens.lists import Item, Menu, plain
from firmware.ui.screens.manual import ChooseRules, info_pages, rules_pages
from firmware.ui.screens.question import Question
from firmware.ui.screens.reading import notice
from firmware.ui.screens.records import ScoresMenu
from firmware.ui.screens.review import can_review, review_pages
from firmware.ui.screens.seats import Seats
from firmware.ui.screens.selftest import SelfTest
from firmware.ui.screens.settings import SettingsMenu
from firmware.ui.views import MessageView


@dataclass(frozen=True)
class MainMenu(Menu):
    def title(self) -> str:
        return "Menu"

    def items(self) -> list[Item]:
        state = self.state
        items = [
            plain("Resume" if state.match else "Back", self.back),
            state.in_match and state.game and plain("Players", lambda: Seats(state, self)),
            plain("New game", self._guarded("New game?", self.opens(Place.NEW_GAME))),
            state.in_match and plain("End match", self._ask_to_end),
            plain("Rules", self._rules),
            plain("Scores", lambda: ScoresMenu(state, self)),
            can_review(state.game) and plain("Review", partial(review_pages, self)),
            plain("Settings", lambda: SettingsMenu(state, self)),
            plain("Self-test", lambda: SelfTest(state, self)),
            plain("Info", partial(info_pages, self)),
            self._leave("Power off" if state.can_power_off else "Quit"),
        ]
        return [item for item in items if isinstance(item, Item)]

    def _guarded(self, title: str, action: Action) -> Action:
        """Ask first, if the action would throw a game or a match away."""
        if not self.state.in_match:
            return action
        only_game = self.state.in_play and not self.match.results
        text = f"This {'game' if only_game else 'match'} will be lost."
        return lambda: Question(self.state, self, title, text, action, "No, play on")

    def _leave(self, label: str) -> Item:
        text = "A saved game goes on next time." if self.state.in_match else "See you soon."
        leave = partial(Goodbye, self.state, self)
        return plain(
            label, lambda: Question(self.state, self, f"{label}?", text, leave, "No, stay")
        )

    def _ask_to_end(self) -> Next:
        text = "This game will not count." if self.state.in_play else "The highest sum so far wins."
        end = partial(self.go, Place.GAME, self.state.end_match())
        return Question(self.state, self, "End match?", text, end, "No, play on")

    def _rules(self) -> Next:
        if self.state.in_match:
            return rules_pages(self, self.match.rules)
        return ChooseRules(self.state, self)


@dataclass(frozen=True)
class Goodbye(Overlay):
    asked: bool = False

    @property
    def ask(self) -> Leave | None:
        return None if self.asked else Leave(self.state.can_power_off)

    def receive(self, answer: str | None) -> Next:
        return notice(self.under, "Still on", answer) if answer else replace(self, asked=True)

    def body(self, age: float) -> MessageView:
        unplug = "Unplug me when the Pi's green light is off."
        return MessageView("Goodbye", unplug if self.state.can_power_off else "Thanks for playing!")

    def controls(self) -> Controls:
        return Controls((BLANK,) * 5, BLANK)
