"""How each person is getting on, game by game."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from firmware.facts.player_stats import PlayerStats, Rival
from firmware.facts.records import PlayerRecord, Records
from firmware.ui.paging import Paragraph
from firmware.ui.requests import ReadCosts, ReadRecords
from firmware.ui.screens.common.base import Control, Push, Screen
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.pages import Loading, TextPages, notice
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone

TITLE = "Progress"
RECENT_GAMES = 20
TREND_GAMES = 4  # fewer games show no trend
CLEAR_CHANGE = 0.15  # of the earlier games' cost


def progress(state: State) -> Screen:
    def show(records: Records) -> Screen:
        if records.players:
            return ChooseProgress(records)
        return notice(state, TITLE, "Nobody has finished a game yet.")

    return Loading(TITLE, ReadRecords(), show)


class ChooseProgress(ListMenu):
    records: Records

    def title(self) -> str:
        return TITLE

    def items(self, state: State) -> list[Item]:
        def item(key: str, game: str, player: PlayerRecord) -> Item:
            name = player.name
            pages = partial(_pages, state, self.records, key, name)
            loading = Loading(name, ReadCosts(name, key, RECENT_GAMES), pages)
            label = f"{name}, {game}", f"{name}, {game.split()[-1]}", name
            return Item(
                label, Control("Show", lambda: Push(loading)), note=f"{game}: best {player.best}"
            )

        return [
            item(key, game, player)
            for key, game in self.records.games()
            for player in self.records.players_in(key)
        ]


def _pages(state: State, records: Records, key: str, name: str, costs: Sequence[float]) -> Screen:
    size, own = state.page_size, records.progress_of(key, name)
    pages = size.prose_pages(name, "The coach has not yet looked at these games.")
    if costs:
        pages = [_chart(name, costs, size.chart_lines)]
    has_bonus = any(r.upper_tiers for r in state.games().games if r.record_key == key)
    pages += size.pages(name, [_counts(own, has_bonus or own.upper_bonuses > 0)])
    if own.rivals:
        heading = Row(("Against", "Vs"), "won-tied-lost", Tone.QUIET)
        pages += size.pages(name, [[heading, *map(_rival, own.rivals)]])
    if records.behind:
        pages += size.prose_pages(name, "Older games are still being counted.")
    return TextPages(pages)


def _chart(name: str, costs: Sequence[float], room: int) -> PageView:
    """A bar for what the decisions of each recent game cost. Lower is better."""
    earlier, later = costs[: len(costs) // 2], costs[len(costs) // 2 :]
    trend = Row("Steady", f"about {fmean(costs):.0f}")
    if len(costs) < TREND_GAMES:
        trend = Row(("Last game", "Last"), f"{costs[-1]:.1f}")
    elif abs(fmean(later) - fmean(earlier)) > max(1, CLEAR_CHANGE * fmean(earlier)):
        change = f"{fmean(earlier):.0f} to {fmean(later):.0f}"
        better = Row(("Getting better", "Better"), change, Tone.GOOD)
        trend = better if fmean(later) < fmean(earlier) else Row("Slipping", change, Tone.WARNING)
    legend = Row(("Points lost to mistakes", "Points lost"), tone=Tone.QUIET)
    if room < 2:
        return PageView(legend.label, (trend,), bars=tuple(costs))
    return PageView(name, (legend, trend), bars=tuple(costs))


def _counts(own: PlayerStats, has_bonus: bool) -> Paragraph:
    rows = {
        Row("Games", own.games): True,
        Row(("Games won", "Won"), f"{own.wins} of {own.contested}"): own.contested,
        Row(("Matches won", "Matches"), f"{own.matches_won} of {own.matches}"): own.matches,
        Row(("Upper bonus", "Bonus"), f"{own.upper_bonuses} of {own.games}"): has_bonus,
        Row(("Five alike", "5 alike"), f"{own.five_alike} of {own.games}"): True,
    }
    return [row for row, applies in rows.items() if applies]


def _rival(rival: Rival) -> Row:
    name = (f"{rival.name.title()} computer", rival.name.title()) if rival.computer else rival.name
    tone = Tone.GOOD if rival.won > rival.lost else Tone.PLAIN
    return Row(name, f"{rival.won}-{rival.tied}-{rival.lost}", tone)
