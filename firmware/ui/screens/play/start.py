"""Before play: the title, and the throw that decides who starts."""

from functools import partial

from firmware.engine import Game, Player
from firmware.engine.dice import POSITIONS
from firmware.engine.rules.catalogue import built_in_ids, rules_for
from firmware.languages import LANGUAGES
from firmware.ui.locale import _, pgettext
from firmware.ui.screens.common import parts
from firmware.ui.screens.common.base import (
    BLANK,
    Animation,
    Control,
    Controls,
    Push,
    Replace,
    Resume,
    Screen,
    Stay,
    Timer,
    Transition,
)
from firmware.ui.screens.play.keys import with_menu
from firmware.ui.screens.play.lesson import HowToPlay
from firmware.ui.screens.play.tumble import Tumble
from firmware.ui.screens.setup.aside import summary
from firmware.ui.screens.setup.new_match import choose_game
from firmware.ui.state import State
from firmware.ui.views import Die, Row, StartView, TextVariants, TitleView
from firmware.ui.words.names import game_name, shown
from firmware.ui.words.players import column_names, throw_for
from firmware.ui.words.settings import language_name

TITLE_TUMBLE = 0.8  # seconds
TITLE_DICE = (6, 6, 6, 6, 6)  # a Yacht, in all three colours
COMPUTER_WAITS = 0.8  # seconds, before it throws for the start unasked
NO_DICE = (Die(0),) * len(POSITIONS)


class Title(Screen):
    names_language: bool = False  # its key has just been pressed

    def body(self, state: State, age: float) -> TitleView:
        first, second = map(rules_for, built_in_ids()[:2])
        dice = parts.dice(first, TITLE_DICE)
        if self.names_language:
            return TitleView(language_name(state.language), dice)
        if age < TITLE_TUMBLE:
            dice = parts.tumbling_dice(first, age / TITLE_TUMBLE, seed=len(POSITIONS))
        offer = summary(state.put_aside[0]) if state.put_aside else ()
        return TitleView(f"{game_name(first)} · {game_name(second)}", dice, offer)

    def controls(self, state: State) -> Controls:
        # Translators: a key of about five letters, which opens "How to play".
        learn = Control(pgettext("key", "Learn"), lambda: Push(HowToPlay()))
        controls = with_menu(state, Control(_("Play"), lambda: Push(choose_game(state))))
        take_up = BLANK
        if state.put_aside:
            # Translators: a key of about five letters, which takes up a match that was put aside.
            label = pgettext("key", "Go on")
            take_up = Control(label, lambda: Resume(state.take_up(state.put_aside[0])))
        translated = state.with_settings(language=parts.cycle(LANGUAGES, state.language, 1))
        language = Control(
            state.language.upper(), lambda: Stay(Title(names_language=True), translated)
        )
        return controls._replace(keys=(take_up, learn, BLANK, controls.keys[3], language))

    def animation(self, state: State) -> Animation:
        return Animation(0 if self.names_language else TITLE_TUMBLE)


class WhoStarts(Screen):
    """All contenders throw in one move. Classic shows their throws one press at a time."""

    hidden: int = 0  # throws of the present round that are still to be shown

    def body(self, state: State, age: float) -> StartView:
        game = state.current_game
        if not game.start_throws:
            names = column_names(game.players)
            rows = tuple(Row(name, seat=seat, dice=NO_DICE) for seat, name in enumerate(names))
            return _start_view(rows)
        view = _throws_view(game, landed=len(game.start_throws) - self.hidden)
        if self.hidden:
            return view
        leaders = game.contenders
        note: TextVariants = _("A tie: leaders throw again"), _("A tie: throw again")
        if not leaders:
            leaders, note = (game.seat,), _("{name} starts", name=shown(game.player.name))
        rows = tuple(row._replace(selected=row.seat in leaders) for row in view.rows)
        return view._replace(rows=rows, note=note)

    def controls(self, state: State) -> Controls:
        game, throw = state.current_game, partial(self._throw, state)
        if not (game.contenders or self.hidden):
            return with_menu(state, Control(_("Go on"), Resume))
        if state.is_classic(game.rules) or self.hidden:
            return with_menu(state, Control(throw_for(self._next_player(game)), throw))
        label = _("Throw again") if game.start_throws else _("Throw for all")
        return with_menu(state, Control(label, throw))

    def timer(self, state: State) -> Timer | None:
        if self.hidden and self._next_player(state.current_game).computer:
            return Timer(COMPUTER_WAITS, partial(self._throw, state))
        return None

    def _next_player(self, game: Game) -> Player:
        seat = game.start_throws[-self.hidden][0] if self.hidden else game.contenders[0]
        return game.players[seat]

    def _throw(self, state: State) -> Transition:
        game = state.current_game if self.hidden else state.current_game.throw_for_start(state.cup)
        hidden = self.hidden or len(game.start_throws)
        flying = 1 if state.is_classic(game.rules) else hidden
        picture = partial(_throws_view, game, len(game.start_throws) - hidden, flying)
        return Replace(Tumble(WhoStarts(hidden - flying), picture), state.with_game(game))


def _throws_view(game: Game, landed: int, flying: int = 0, progress: float = 0) -> StartView:
    """The latest throws: some have landed, the next are in the air, and the rest are to come."""
    names, rows = column_names(game.players), []
    for index, (seat, faces) in enumerate(game.start_throws):
        row = Row(names[seat], seat=seat, dice=NO_DICE)
        if index < landed:
            row = row._replace(value=sum(faces), dice=parts.dice(game.rules, faces))
        elif index < landed + flying:
            row = row._replace(dice=parts.tumbling_dice(game.rules, progress, seed=seat))
        rows.append(row)
    return _start_view(tuple(rows))


def _start_view(rows: tuple[Row, ...]) -> StartView:
    return StartView(_("Who starts?"), rows, _("The highest sum starts"))
