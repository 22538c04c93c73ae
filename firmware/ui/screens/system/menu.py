"""The main menu."""

from dataclasses import replace

from firmware.ui.requests import CopySaves, Shutdown
from firmware.ui.screens.common.base import (
    BLANK,
    Controls,
    Pop,
    Push,
    Query,
    Replace,
    Resume,
    Screen,
    Stay,
    Timer,
    Transition,
)
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.screens.common.pages import Loading, notice
from firmware.ui.screens.common.question import Question
from firmware.ui.screens.scores.records import ScoresMenu
from firmware.ui.screens.scores.review import can_review, review_pages
from firmware.ui.screens.setup.aside import AsideMatches, describe
from firmware.ui.screens.setup.new_match import choose_game
from firmware.ui.screens.setup.seats import Seats
from firmware.ui.screens.system.manual import ChooseRules, info_pages, rules_pages
from firmware.ui.screens.system.selftest import SelfTest
from firmware.ui.screens.system.settings import SettingsMenu
from firmware.ui.state import MAX_ASIDE, State
from firmware.ui.views import MessageView

READING_TIME = 4.0  # seconds for the last message, before the shutdown turns the panel off


class MainMenu(ListMenu):
    def title(self) -> str:
        return "Menu"

    def items(self, state: State) -> list[Item]:
        """Script lines count presses, so a new item goes just before the last."""
        leave = "Power off" if state.can_power_off else "Quit"
        items = [
            link("Resume" if state.match else "Back", Pop),
            state.in_match and state.game and link("Players", lambda: Push(Seats())),
            link("New game", lambda: Push(_new_game(state))),
            state.in_match and link("End match", lambda: Push(_end_match(state))),
            link("Rules", lambda: Push(_rules(state))),
            link("Scores", lambda: Push(ScoresMenu())),
            can_review(state)
            and link("Review", lambda: Push(review_pages(state, state.current_game))),
            link("Settings", lambda: Push(SettingsMenu())),
            link("Self-test", lambda: Push(SelfTest())),
            link("Info", lambda: Push(info_pages(state.page_size))),
            state.put_aside and link("Put aside", lambda: Push(AsideMatches())),
            state.can_copy_saves and link("Copy saves", lambda: Push(_copy_saves(state))),
            link(leave, lambda: Push(_leave(state, leave))),
        ]
        return [item for item in items if isinstance(item, Item)]


def _new_game(state: State) -> Screen:
    """Ask first, if a match is being played."""
    if not state.in_match:
        return choose_game(state)
    only_game = state.in_play and not state.current_match.results
    text = f"This {'game' if only_game else 'match'} is put aside, to finish later."
    if state.count_game().current_match.finished:
        text = "This match is over."
    elif not state.unfinished:
        text = "This game has not begun."
    elif len(state.put_aside) >= MAX_ASIDE:
        text = f"This one is put aside. The oldest, {describe(state.put_aside[-1])}, will be lost."
    return Question("New game?", text, lambda: Replace(choose_game(state)), "No, play on")


def _end_match(state: State) -> Screen:
    text = "This game will not count." if state.in_play else "The highest sum so far wins."
    return Question("End match?", text, lambda: Resume(state.end_match()), "No, play on")


def _rules(state: State) -> Screen:
    if state.in_match:
        return rules_pages(state.current_match.rules, state.page_size)
    return ChooseRules()


def _copy_saves(state: State) -> Screen:
    title = "Copy saves"
    return Loading(title, CopySaves(), lambda text: notice(state, title, text))


def _leave(state: State, label: str) -> Screen:
    text = "A saved game goes on next time." if state.in_match else "See you soon."
    return Question(f"{label}?", text, lambda: Replace(Goodbye()), "No, stay")


class Goodbye(Screen):
    was_read: bool = False
    accepted: bool = False

    @property
    def reading_time(self) -> float:
        return READING_TIME

    def body(self, state: State, age: float) -> MessageView:
        unplug = "When the screen goes dark, count to 10. Then unplug me."
        text = "I turn off by myself." if state.has_battery else unplug
        return MessageView("Goodbye", text if state.can_power_off else "Thanks for playing!")

    def controls(self, state: State) -> Controls:
        return Controls((BLANK,) * 5, BLANK)

    def timer(self, state: State) -> Timer | None:
        if self.was_read or not state.can_power_off:
            return None
        return Timer(self.reading_time, lambda: Stay(replace(self, was_read=True)))

    def query(self, state: State) -> Query[str | None] | None:
        def on_answer(refusal: str | None) -> Transition:
            if refusal:
                return Replace(notice(state, "Still on", refusal))
            return Stay(replace(self, was_read=True, accepted=True))

        return None if self.accepted or self.timer(state) else Query(Shutdown(), on_answer)
