"""How each person is getting on, game by game."""

from collections.abc import Sequence
from functools import partial
from math import fsum

from firmware.engine import Level
from firmware.facts.player_stats import PlayerStats, Rival
from firmware.facts.records import PlayerRecord, Records
from firmware.ui.locale import _, figure, pgettext
from firmware.ui.paging import Paragraph
from firmware.ui.requests import ReadCosts, ReadRecords
from firmware.ui.screens.common.base import Control, Push, Screen
from firmware.ui.screens.common.list_menu import Item, ListMenu
from firmware.ui.screens.common.pages import Loading, TextPages, notice
from firmware.ui.state import State
from firmware.ui.views import PageView, Row, Tone
from firmware.ui.words.names import recorded_name, shown
from firmware.ui.words.players import level_names

RECENT_GAMES = 20
TREND_GAMES = 4  # fewer games show no trend
CLEAR_CHANGE = 0.15  # of the earlier games' cost


def played_games(state: State, records: Records) -> dict[str, str]:
    """The name of each game that has records, by its record key."""
    return {key: recorded_name(state.games(), key, name) for key, name in records.games()}


def progress(state: State, name: str) -> Screen:
    """A person's pages, after a choice of game if they have played several."""

    def show(records: Records) -> Screen:
        own = [each for each in records.players if each.name.casefold() == name.casefold()]
        if not own:
            return notice(state, shown(name), _("No finished game counts for this person yet."))
        return ChooseProgress(records, own) if own[1:] else _loading(state, records, own[0])

    return Loading(shown(name), ReadRecords(), show)


class ChooseProgress(ListMenu):
    records: Records
    own: Sequence[PlayerRecord]

    def title(self) -> str:
        return shown(self.own[0].name)

    def items(self, state: State) -> list[Item]:
        def item(record: PlayerRecord) -> Item:
            show = Control(_("Show"), partial(Push, _loading(state, self.records, record)))
            return Item(names[record.rules], show, record.games)

        names = played_games(state, self.records)
        return [item(record) for record in sorted(self.own, key=lambda record: -record.games)]


def _loading(state: State, records: Records, record: PlayerRecord) -> Screen:
    costs = ReadCosts(record.name, record.rules, RECENT_GAMES)
    return Loading(shown(record.name), costs, partial(_pages, state, records, record))


def _pages(state: State, records: Records, record: PlayerRecord, costs: Sequence[float]) -> Screen:
    size, name, key = state.page_size, shown(record.name), record.rules
    own = records.progress_of(key, record.name)
    title = f"{name}, {played_games(state, records)[key]}", name
    has_bonus = any(r.upper_tiers for r in state.games().games if r.record_key == key)
    pages = size.pages(title, [_counts(record, own, has_bonus or own.upper_bonuses > 0)])
    if costs:
        pages.append(_chart(name, costs, size.chart_lines))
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
        return Row((_("Last game"), pgettext("last game", "Last")), figure(costs[-1]))
    half = len(costs) // 2
    before, after, mean = (fsum(some) / len(some) for some in (costs[:half], costs[half:], costs))
    if abs(after - before) <= max(1, CLEAR_CHANGE * before):
        return Row(_("Steady"), _("about {points}", points=round(mean)))
    change = _("{before} to {after}", before=round(before), after=round(after))
    if after < before:
        return Row((_("Getting better"), _("Better")), change, Tone.GOOD)
    return Row(_("Slipping"), change, Tone.WARNING)


def _out_of(count: int, total: int) -> str:
    return _("{count} of {total}", count=count, total=total)


def _counts(record: PlayerRecord, own: PlayerStats, has_bonus: bool) -> Paragraph:
    rows = {
        Row(_("Games"), record.games): True,
        Row(_("Average"), figure(record.average)): True,
        Row((_("Best score"), _("Best")), record.best): True,
        Row((_("Games won"), _("Won")), _out_of(own.wins, own.contested)): own.contested,
        Row((_("Matches won"), _("Matches")), _out_of(own.matches_won, own.matches)): own.matches,
        Row((_("Upper bonus"), _("Bonus")), _out_of(own.upper_bonuses, own.games)): has_bonus,
        Row((_("Five alike"), _("5 alike")), _out_of(own.five_alike, own.games)): True,
    }
    return [row for row, applies in rows.items() if applies]


def _rival(rival: Rival) -> Row:
    name = level_names(Level(rival.name)) if rival.computer else shown(rival.name)
    tone = Tone.GOOD if rival.won > rival.lost else Tone.PLAIN
    return Row(name, f"{rival.won}-{rival.tied}-{rival.lost}", tone)
