"""The one state that all screens share. The navigator owns it, and it is never changed in place."""

import os
from collections.abc import Callable, Iterable, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple

from firmware.engine import Cup, Game, Match, Player, Rules
from firmware.engine.moves import Switch
from firmware.engine.players import is_taken
from firmware.engine.rules.catalogue import Catalogue
from firmware.facts.edits import is_nameless
from firmware.ui.paging import PageSize
from firmware.ui.settings import Settings, Tip, known_settings

MAX_ASIDE = 8  # matches


class AsideMatch(NamedTuple):
    match: Match
    game: Game | None  # None between its games
    game_id: str


class State(NamedTuple):
    cup: Cup
    games: Callable[[], Catalogue]  # read when first needed, which is not at start-up
    page_sizes: tuple[PageSize, PageSize]  # in normal and in large print
    has_long_press: bool = True  # a terminal cannot tell how long a key is down
    has_keyboard: bool = False
    can_power_off: bool = False
    can_copy_saves: bool = False
    has_battery: bool = False
    is_unsaved: Callable[[], bool] = lambda: False  # whether the "not saved" mark is up
    match: Match | None = None
    game: Game | None = None
    game_id: str = ""  # tells storage one game from the next
    counted: bool = False  # the game is in the match table, so it is past undoing
    put_aside: tuple[AsideMatch, ...] = ()  # unfinished matches, newest first
    names: tuple[str, ...] = ()
    seating: tuple[Player, ...] = ()  # players chosen for a match that has not begun
    settings: Settings = Settings()  # the defaults, for anyone without their own
    people: Mapping[str, Mapping[str, Any]] = MappingProxyType({})  # own settings and used tips

    @property
    def page_size(self) -> PageSize:
        return self.page_sizes[self.large_print]

    @property
    def large_print(self) -> bool:
        """A person's own choice in their turn. At other times, large if any player needs it."""
        if self.game is None or not self.people:
            return self.settings.large_print
        if self._is_a_persons_turn:
            return self.turn_settings.large_print
        needs = [self.settings_of(p).large_print for p in self.playing if not p.computer]
        return any(needs) if needs else self.settings.large_print

    @property
    def language(self) -> str:
        """A person's own in their turn. At other times, the one that all share, or the usual."""
        if self.game is None or not self.people:
            return self.settings.language
        if self._is_a_persons_turn:
            return self.turn_settings.language
        spoken = {self.settings_of(p).language for p in self.playing if not p.computer}
        return spoken.pop() if len(spoken) == 1 else self.settings.language

    @property
    def _is_a_persons_turn(self) -> bool:
        game = self.current_game
        return not (game.finished or game.player.computer or game.contenders)

    @property
    def turn_settings(self) -> Settings:
        return self.settings_of(self.current_game.player)

    def settings_of(self, player: Player) -> Settings:
        """The settings by which this player plays the present game."""
        settings = self.settings
        if own := self.own_settings(player.name):
            settings = settings._replace(**own)
        if self.game and self.is_classic(self.game.rules):
            settings = settings._replace(mark_to_throw=True)
        return settings

    def with_settings(self, **changes: Any) -> "State":
        return self._replace(settings=self.settings._replace(**changes))

    def own_settings(self, name: str) -> dict[str, Any]:
        return known_settings(self._person(name)) if self.people else {}

    def with_own_setting(self, name: str, setting: str, value: object) -> "State":
        """Remember a person and their choice. With None, they follow Settings again."""
        own = {key: each for key, each in self._person(name).items() if key != setting}
        known = self if name in self.names else self.remember(name)
        return known._with_person(name, own if value is None else own | {setting: value})

    def has_used(self, name: str, tip: Tip) -> bool:
        return tip in self._person(name)

    def with_tip_used(self, name: str, tip: Tip) -> "State":
        return self._with_person(name, {**self._person(name), tip.value: True})

    def _person(self, name: str) -> Mapping[str, Any]:
        found = (own for each, own in self.people.items() if each.casefold() == name.casefold())
        return next(found, {})

    def _with_person(self, name: str, own: Mapping[str, Any]) -> "State":
        others = {n: each for n, each in self.people.items() if n.casefold() != name.casefold()}
        return self._replace(people=others | {name: own} if own else others)

    def remember(self, name: str) -> "State":
        """Put a name first among the remembered ones."""
        others = (each for each in self.names if each.casefold() != name.casefold())
        return self._replace(names=(name, *others))

    def forget(self, name: str) -> "State":
        names = tuple(each for each in self.names if each != name)
        return self._with_person(name, {})._replace(names=names)

    def is_classic(self, rules: Rules) -> bool:
        """Classic is for Super Yot and its variants: the games with a throw for the start."""
        return self.settings.classic and rules.throw_for_start

    def scores_at_one_click(self, rules: Rules) -> bool:
        """Under Classic, Yahtzee takes a score as its RISC OS original does."""
        return self.settings.classic and rules.id == "yahtzee"

    @property
    def current_game(self) -> Game:
        """The game, for screens that exist only when there is one."""
        assert self.game is not None
        return self.game

    @property
    def current_match(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def in_match(self) -> bool:
        """A single game is over with its last score, as no match table follows it."""
        match = self.match
        return match is not None and not match.finished and (match.games > 1 or self.in_play)

    @property
    def next_players(self) -> tuple[Player, ...]:
        """Whom to offer for a new match."""
        return self.seating or tuple(p for p in self.playing if not is_nameless(p.name))

    @property
    def playing(self) -> tuple[Player, ...]:
        """Who is left in the game or, after it, seated for the next."""
        if self.game and not self.counted:
            return tuple(self.game.players[seat] for seat in self.game.playing)
        return self.match.players if self.match else ()

    def with_players(self, players: Iterable[Player]) -> "State":
        """Seat these for the match's next game."""
        state = self._replace(match=self.current_match.with_players(players))
        for player in state.current_match.players:
            state = state._with_switch_in_game(player)
        return state

    def with_switch(self, player: Player) -> "State":
        """Give the seat with this name to a person, or to a level of the computer."""
        if self.counted:
            return self.with_players(player if p.name == player.name else p for p in self.playing)
        return self._with_switch_in_game(player)

    def _with_switch_in_game(self, player: Player) -> "State":
        """A finished game follows too, as that is where a save has a switch between games."""
        game, role = self.game, attrgetter("computer", "level")
        for seat in game.playing if game else ():
            old = self.current_game.players[seat]
            if is_taken(player.name, [old]) and role(old) != role(player):
                switch = Switch(seat, player.computer, player.level)
                return self.with_game(self.current_game.play(switch))
        return self

    def with_game(self, game: Game) -> "State":
        return self._replace(game=game)

    @property
    def unfinished(self) -> AsideMatch | None:
        """The present match as it would be put aside, if it has begun and is not over."""
        match, game = self.count_game().match, self.game if self.in_play else None
        if match is None or match.finished or not (match.results or (game and game.moves)):
            return None
        return AsideMatch(match, game, self.game_id if game else "")

    def begin_match(self, match: Match, first: int | None = None) -> "State":
        return self._with_match_aside().begin_game(match, first)

    def take_up(self, aside: AsideMatch) -> "State":
        """Exchange the present match for one that was put aside."""
        state = self.without_aside(aside)._with_match_aside()
        return state._replace(**aside._asdict(), counted=False, seating=())

    def without_aside(self, aside: AsideMatch) -> "State":
        return self._replace(put_aside=tuple(each for each in self.put_aside if each is not aside))

    def _with_match_aside(self) -> "State":
        present = self.unfinished
        return self._replace(put_aside=(present, *self.put_aside)[:MAX_ASIDE]) if present else self

    def begin_game(self, match: Match, first: int | None = None) -> "State":
        game, game_id = match.next_game(first=first), os.urandom(8).hex()
        return self._replace(match=match, game=game, game_id=game_id, counted=False, seating=())

    def count_game(self) -> "State":
        """Put a finished game in the match table."""
        if self.match is None or self.game is None or self.counted or self.in_play:
            return self
        return self._replace(match=self.match.record(self.game), counted=True)

    def end_match(self) -> "State":
        state = self.count_game()
        match = state.match.end() if state.match and state.match.results else None
        state = state._replace(match=match, seating=self.next_players)
        return state._replace(game=None, game_id="") if self.in_play else state
