"""The main menu."""

from dataclasses import replace

from firmware.ui.locale import _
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
from firmware.ui.screens.play.lesson import HowToPlay
from firmware.ui.screens.scores.records import ScoresMenu
from firmware.ui.screens.scores.review import can_review, review_pages
from firmware.ui.screens.setup.aside import AsideMatches, describe
from firmware.ui.screens.setup.new_match import choose_game
from firmware.ui.screens.setup.seats import Seats, WhoLeaves
from firmware.ui.screens.system.manual import ChooseRules, info_pages, rules_pages
from firmware.ui.screens.system.selftest import SelfTest
from firmware.ui.screens.system.settings import SettingsMenu
from firmware.ui.state import MAX_ASIDE, State
from firmware.ui.views import MessageView
from firmware.ui.words.saves import save_notice

READING_TIME = 4.0  # seconds for the last message, before the shutdown turns the panel off


class MainMenu(ListMenu):
    def title(self) -> str:
        return _("Menu")

    def items(self, state: State) -> list[Item]:
        """Script lines count presses, so a new item goes just before the last."""
        leave = _("Power off") if state.can_power_off else _("Quit")
        can_leave = state.in_play and len(state.playing) > 1
        items = [
            link(_("Resume") if state.match else _("Back"), Pop),
            state.in_match and state.game and link(_("Players"), lambda: Push(Seats())),
            link(_("New game"), lambda: Push(_new_game(state))),
            state.in_match and link(_end_label(state), lambda: Push(_end_match(state))),
            link(_("Rules"), lambda: Push(_rules(state))),
            link(_("Scores"), lambda: Push(ScoresMenu())),
            can_review(state)
            and link(_("Review"), lambda: Push(review_pages(state, state.current_game))),
            link(_("Settings"), lambda: Push(SettingsMenu())),
            link(_("Self-test"), lambda: Push(SelfTest())),
            link(_("Info"), lambda: Push(info_pages(state.page_size))),
            state.put_aside and link(_("Put aside"), lambda: Push(AsideMatches())),
            state.can_copy_saves and link(_("Copy saves"), lambda: Push(_copy_saves(state))),
            can_leave and link(_("Someone leaves"), lambda: Push(WhoLeaves())),
            link(_("How to play"), lambda: Push(HowToPlay())),
            link(leave, lambda: Push(_leave(state))),
        ]
        return [item for item in items if isinstance(item, Item)]


def _new_game(state: State) -> Screen:
    """Ask first, if a match is being played."""
    if not state.in_match:
        return choose_game(state)
    only_game = state.in_play and not state.current_match.results
    text = (
        _("This game is put aside, to finish later.")
        if only_game
        else _("This match is put aside, to finish later.")
    )
    if state.count_game().current_match.finished:
        text = _("This match is over.")
    elif not state.unfinished:
        text = _("This game has not begun.")
    elif len(state.put_aside) >= MAX_ASIDE:
        oldest = describe(state.put_aside[-1])
        text = _("This one is put aside. The oldest will be lost: {match}.", match=oldest)
    return Question(_("New game?"), text, lambda: Replace(choose_game(state)), _("No, play on"))


def _end_label(state: State) -> str:
    return _("End game") if state.current_match.games == 1 else _("End match")


def _end_match(state: State) -> Screen:
    title = _("End game?") if state.current_match.games == 1 else _("End match?")
    text = _("This game will not count.") if state.in_play else _("The highest sum so far wins.")
    return Question(title, text, lambda: Resume(state.end_match()), _("No, play on"))


def _rules(state: State) -> Screen:
    if state.in_match:
        return rules_pages(state.current_match.rules, state.page_size)
    return ChooseRules()


def _copy_saves(state: State) -> Screen:
    title = _("Copy saves")
    return Loading(title, CopySaves(), lambda done: notice(state, title, save_notice(done)))


def _leave(state: State) -> Screen:
    text = _("A saved game goes on next time.") if state.in_match else _("See you soon.")
    if state.is_unsaved():
        text = _("The latest play is not saved, and may be lost.")
    title = _("Power off?") if state.can_power_off else _("Quit?")
    return Question(title, text, lambda: Replace(Goodbye()), _("No, stay"))


class Goodbye(Screen):
    was_read: bool = False
    accepted: bool = False

    @property
    def reading_time(self) -> float:
        return READING_TIME

    def body(self, state: State, age: float) -> MessageView:
        unplug = _("When the screen goes dark, count to 10. Then unplug me.")
        text = _("I turn off by myself.") if state.has_battery else unplug
        return MessageView(_("Goodbye"), text if state.can_power_off else _("Thanks for playing!"))

    def controls(self, state: State) -> Controls:
        return Controls((BLANK,) * 5, BLANK)

    def timer(self, state: State) -> Timer | None:
        if self.was_read or not state.can_power_off:
            return None
        return Timer(self.reading_time, lambda: Stay(replace(self, was_read=True)))

    def query(self, state: State) -> Query[str | None] | None:
        def on_answer(refusal: str | None) -> Transition:
            if refusal:
                return Replace(notice(state, _("Still on"), refusal))
            return Stay(replace(self, was_read=True, accepted=True))

        return None if self.accepted or self.timer(state) else Query(Shutdown(), on_answer)
