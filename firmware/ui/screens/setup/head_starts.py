"""Head starts: points that a seat begins each game with, set by hand or evened out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from firmware.engine import Level, Player, Rules
from firmware.engine.players import MAX_HEAD_START
from firmware.facts.records import Records
from firmware.ui.locale import _, pgettext
from firmware.ui.requests import Averages, ReadRecords
from firmware.ui.screens.common.base import BLANK, Control, Pop, Push, Query, Stay, Transition
from firmware.ui.screens.common.list_menu import Item, ListMenu, link
from firmware.ui.state import State
from firmware.ui.views import Arrow
from firmware.ui.words.names import shown
from firmware.ui.words.players import level_names

STEP = 5  # points
FIRST_SEAT_ROW = 1

Players = tuple[Player, ...]


def even_head_starts(averages: Sequence[float]) -> list[int]:
    """What brings each average up to the highest, as far as a head start can."""
    return [min(round(max(averages)) - round(each), MAX_HEAD_START) for each in averages]


class HeadStarts(ListMenu):
    """Even needs the people's records, and then the averages of levels and of a beginner."""

    rules: Rules
    players: Players
    on_change: Callable[[State, Players], State]
    evening_out: bool = False
    records: Records | None = None
    reasons: tuple[str, ...] = ()  # for each seat's head start, once Even has set them

    def title(self) -> str:
        return _("Head start")

    def items(self, state: State) -> list[Item]:
        nothing = partial(self._set, state, [0] * len(self.players))
        clear = link(_("Clear all"), nothing, _("All start at 0."))
        seats = (self._seat_item(state, seat) for seat in range(len(self.players)))
        return [self._even_item(), *seats, clear]

    def query(self, state: State) -> Query[Any] | None:
        if not self.evening_out:
            return None
        if self.records is None:
            return Query(ReadRecords(), lambda records: Stay(replace(self, records=records)))
        unknown = (each for each in self.players if self._own_average(each) is None)
        request = Averages(self.rules, frozenset(map(_level, unknown)))
        return Query(request, partial(self._even_out, state))

    def _even_item(self) -> Item:
        # Translators: sets head starts that give everybody the same chance.
        label = pgettext("head starts", "Even")
        toggle = partial(Stay, replace(self, evening_out=not self.evening_out))
        if self.evening_out:
            return Item(label, Control(_("Cancel"), toggle), "…", _("One moment…"))
        note = _("A fair game, from each player's average.")
        return Item(label, Control(_("Make it even"), toggle), note=note)

    def _seat_item(self, state: State, seat: int) -> Item:
        player = self.players[seat]

        def arrow(label: Arrow, steps: int) -> Control:
            points = [each.head_start for each in self.players]
            points[seat] = steps * STEP
            is_allowed = 0 <= points[seat] <= MAX_HEAD_START
            return Control(label, partial(self._set, state, points)) if is_allowed else BLANK

        return Item(
            shown(player.name),
            Control(_("Done"), Pop),
            f"+{player.head_start}" if player.head_start else 0,
            self.reasons[seat] if self.reasons else _("Extra points in each game."),
            less=arrow(Arrow.LEFT, (player.head_start - 1) // STEP),
            more=arrow(Arrow.RIGHT, player.head_start // STEP + 1),
            seat=seat,
        )

    def _set(self, state: State, points: Sequence[int]) -> Transition:
        """Clearing them all leaves nothing more to do on that row, so the cursor leaves it."""
        pairs = zip(self.players, points, strict=True)
        players = tuple(replace(player, head_start=each) for player, each in pairs)
        cursor = self.cursor if self.cursor <= len(players) else FIRST_SEAT_ROW
        screen = replace(self, players=players, evening_out=False, cursor=cursor)
        return Stay(screen, self.on_change(state, players))

    def _even_out(self, state: State, usual: Mapping[Level | None, float]) -> Transition:
        averages, reasons = [], []
        for player in self.players:
            own = self._own_average(player)
            averages.append(usual[_level(player)] if own is None else own)
            reasons.append(_reason(player, round(averages[-1]), has_played=own is not None))
        points = even_head_starts(averages)
        cursor = FIRST_SEAT_ROW + points.index(max(points))
        return replace(self, reasons=tuple(reasons), cursor=cursor, anchor=None)._set(state, points)

    def _own_average(self, player: Player) -> float | None:
        """None for a computer, and for a person who has not finished a game under these rules."""
        assert self.records is not None
        found = () if player.computer else self.records.players_in(self.rules.record_key)
        name = player.name.casefold()
        return next((each.average for each in found if each.name.casefold() == name), None)


def head_start_item(
    rules: Rules, players: Players, on_change: Callable[[State, Players], State]
) -> Item:
    """A menu's line that leads to the head starts."""
    screen, most = HeadStarts(rules, players, on_change), max(p.head_start for p in players)
    return Item(
        _("Head start"),
        Control((_("Set head starts"), _("Change")), partial(Push, screen)),
        f"+{most}" if most else pgettext("head starts", "None"),
        _("Extra points, so that anyone can win."),
    )


def _level(player: Player) -> Level | None:
    return player.level if player.computer else None


def _reason(player: Player, average: int, has_played: bool) -> str:
    if player.computer:
        level = level_names(player.level)[-1]
        return _("{level} averages {points}.", level=level, points=average)
    if has_played:
        return _("{name} averages {points}.", name=shown(player.name), points=average)
    return _("No games yet. A beginner averages {points}.", points=average)
