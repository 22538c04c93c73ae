"""How each person is getting on, game by game."""

from collections.abc import Sequence
from functools import partial
from math import fsum

from firmware.engine import Level
from firmware.facts.player_stats import PlayerStats, Rival
from firmware.facts.records import PlayerRecord, Records
from firmware.ui.locale import _, pgettext
from firmware.ui.paging import Paragraph
from firmware.ui.requests import ReadCosts, ReadRecords
from firmware.ui.screens.common.base import Control, Push, Screen
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.pages import Loading, TextPages, notice
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone
from firmware.ui.words.players import level_names

RECENT_GAMES = 20
TREND_GAMES = 4  # fewer games show no trend
CLEAR_CHANGE = 0.15  # of the earlier games' cost


def progress(state: State) -> Screen:
    def show(records: Records) -> Screen:
        if records.players:
            return ChooseProgress(records)
        return notice(state, _("Progress"), _("Nobody has finished a game yet."))

    return Loading(_("Progress"), ReadRecords(), show)


class ChooseProgress(ListMenu):
    records: Records

    def title(self) -> str:
        return _("Progress")

    def items(self, state: State) -> list[Item]:
        def item(key: str, game: str, player: PlayerRecord) -> Item:
            name = player.name
            pages = partial(_pages, state, self.records, key, name)
            loading = Loading(name, ReadCosts(name, key, RECENT_GAMES), pages)
            label = f"{name}, {game}", f"{name}, {game.split()[-1]}", name
            note = _("{game}: best {points}", game=game, points=player.best)
            return Item(label, Control(_("Show"), lambda: Push(loading)), note=note)

        return [
            item(key, game, player)
            for key, game in self.records.games()
            for player in self.records.players_in(key)
        ]


def _pages(state: State, records: Records, key: str, name: str, costs: Sequence[float]) -> Screen:
    size, own = state.page_size, records.progress_of(key, name)
    pages = size.prose_pages(name, _("The coach has not yet looked at these games."))
    if costs:
        pages = [_chart(name, costs, size.chart_lines)]
    has_bonus = any(r.upper_tiers for r in state.games().games if r.record_key == key)
    pages += size.pages(name, [_counts(own, has_bonus or own.upper_bonuses > 0)])
    if own.rivals:
        heading = Row((_("Against"), _("Vs")), _("won-tied-lost"), Tone.QUIET)
        pages += size.pages(name, [[heading, *map(_rival, own.rivals)]])
    if records.behind:
        pages += size.prose_pages(name, _("Older games are still being counted."))
    return TextPages(pages)


def _chart(name: str, costs: Sequence[float], room: int) -> PageView:
    """A bar for what the decisions of each recent game cost. Lower is better."""
    trend = _trend(costs)
    legend = Row((_("Points lost to mistakes"), _("Points lost")), tone=Tone.QUIET)
    if room < 2:
        return PageView(legend.label, (trend,), bars=tuple(costs))
    return PageView(name, (legend, trend), bars=tuple(costs))


def _trend(costs: Sequence[float]) -> Row:
    if len(costs) < TREND_GAMES:
        return Row((_("Last game"), pgettext("last game", "Last")), f"{costs[-1]:.1f}")
    half = len(costs) // 2
    before, after, mean = (fsum(some) / len(some) for some in (costs[:half], costs[half:], costs))
    if abs(after - before) <= max(1, CLEAR_CHANGE * before):
        return Row(_("Steady"), _("about {points}", points=round(mean)))
    change = _("{before} to {after}", before=round(before), after=round(after))
    if after < before:
        return Row((_("Getting better"), _("Better")), change, Tone.GOOD)
    return Row(_("Slipping"), change, Tone.WARNING)


def out_of(count: int, total: int) -> str:
    return _("{count} of {total}", count=count, total=total)


def _counts(own: PlayerStats, has_bonus: bool) -> Paragraph:
    rows = {
        Row(_("Games"), own.games): True,
        Row((_("Games won"), _("Won")), out_of(own.wins, own.contested)): own.contested,
        Row((_("Matches won"), _("Matches")), out_of(own.matches_won, own.matches)): own.matches,
        Row((_("Upper bonus"), _("Bonus")), out_of(own.upper_bonuses, own.games)): has_bonus,
        Row((_("Five alike"), _("5 alike")), out_of(own.five_alike, own.games)): True,
    }
    return [row for row, applies in rows.items() if applies]


def _rival(rival: Rival) -> Row:
    name = level_names(Level(rival.name)) if rival.computer else rival.name
    tone = Tone.GOOD if rival.won > rival.lost else Tone.PLAIN
    return Row(name, f"{rival.won}-{rival.tied}-{rival.lost}", tone)
