"""Pieces of view that several screens share: the header, the dice, the card and the standings."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from random import Random
from typing import TypeVar

from firmware.engine import Box, Card, Game, Rules
from firmware.engine.dice import FACES, POSITIONS, Dice
from firmware.ui.locale import language
from firmware.ui.screens.common import boxes
from firmware.ui.screens.common.base import Animation, Effect, cheer_if
from firmware.ui.state import State
from firmware.ui.views import DiceView, Die, Header, Row, seat_rows
from firmware.ui.words.names import shown
from firmware.ui.words.players import column_names

TUMBLE_FACES = 6  # how many faces a die shows during a tumble

T = TypeVar("T")


def cycle(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)]


def header(game: Game) -> Header:
    player, card = game.player, game.card
    return Header(
        shown(player.name),
        game.seat,
        game.totals[game.seat],
        game.turn,
        len(game.rules.boxes),
        game.throws,
        game.rules.throws,
        card.bonus_rolls if game.rules.bonus_rolls else None,
        player.computer,
    )


def dice(
    rules: Rules, faces: Dice, held: Collection[int] = (), marked: Collection[int] = ()
) -> tuple[Die, ...]:
    return tuple([_die(rules, p, face, p in held, p in marked) for p, face in enumerate(faces, 1)])


@cache
def _die(rules: Rules, position: int, face: int, held: bool = False, marked: bool = False) -> Die:
    colour = rules.face_colours[position - 1][face - 1] if rules.face_colours else None
    return Die(face, colour, held, marked)


def tumbling_dice(rules: Rules, progress: float, seed: int) -> tuple[Die, ...]:
    """Dice in the air. Their faces are random decoration, unrelated to the game's."""
    choose = Random(seed * TUMBLE_FACES + int(progress * TUMBLE_FACES)).choice
    return tuple(_die(rules, p, choose(FACES))._replace(tumble=progress) for p in POSITIONS)


def dice_view(state: State, game: Game, laid: tuple[Die, ...], landed: bool = True) -> DiceView:
    """The card with the dice. Until they have landed, it tells nothing of the throw."""
    view = _card_view(header(game), game.card, game.dice if landed else (), language())
    return view._replace(dice=laid, lettered=state.has_keyboard)


@lru_cache(maxsize=1)  # a hold press leaves all of this the same
def _card_view(head: Header, card: Card, faces: Dice, _language: str) -> DiceView:
    throw = card, faces, head.throw == 1
    feat = boxes.feat_on(*throw) if faces else None
    view = DiceView(
        head,
        (),
        *boxes.score_rows(*throw),
        offers=boxes.offers(*throw) if faces else (),
        still_open=boxes.still_open(card),
        banner=feat.banner if feat else "",
        grand=bool(feat and feat.grand),
    )
    return with_cursor(view, card.next_box) if card.next_box else view


def with_cursor(view: DiceView, cursor: Box, anchor: Box | None = None) -> DiceView:
    def marked(row: Row) -> Row:
        is_anchor = anchor is not None and row.id == anchor.id
        return row._replace(selected=row.id == cursor.id, anchor=is_anchor)

    return view._replace(upper=tuple(map(marked, view.upper)), lower=tuple(map(marked, view.lower)))


def cheer(game: Game) -> Animation:
    """For dice that have just landed. Only a grand feat holds up play."""
    feat = boxes.feat(game)
    return Animation(0, Effect.PRAISE) if feat and not feat.grand else cheer_if(feat)


def standings(game: Game, lit: Sequence[int]) -> tuple[Row, ...]:
    rows = seat_rows(column_names(game.players), game.totals, lit)
    return tuple(rows[seat] for seat in game.playing)
