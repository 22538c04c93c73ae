"""One game: an immutable position, with the moves that led to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Self, TypeVar

from firmware.engine.boxes import Box
from firmware.engine.card import Card
from firmware.engine.dice import POSITIONS, Cup, Dice, read_dice, read_faces
from firmware.engine.errors import IllegalMoveError, InvalidInputError
from firmware.engine.moves import Hint, Hold, Move, Score, Switch, Throw, ThrowForStart
from firmware.engine.players import Player, leaders, read_level, seat
from firmware.engine.rules import FREE_THROWS, Rules, rules_for

T = TypeVar("T")


@dataclass(frozen=True)
class Scored:
    """How a turn ended."""

    seat: int
    player: Player
    box: Box
    points: int
    bonus: int
    dice: Dice


@dataclass(frozen=True)
class Game:
    """Make one with `Game.new`. Each move returns a new game and leaves this one as it was."""

    rules: Rules
    players: tuple[Player, ...]
    cards: tuple[Card, ...]
    seat: int = 0  # whose turn it is
    throws: int = 0  # made so far in this turn
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    contenders: tuple[int, ...] = ()  # the seats that must still throw for the start
    start_throws: tuple[tuple[int, Dice], ...] = ()  # the latest round of that, by seat
    scored: Scored | None = None  # the last turn, until the next throw
    hinted: frozenset[int] = frozenset()  # the seats that took a hint
    computer_played: frozenset[int] = frozenset()  # the seats that the computer has moved for
    moves: tuple[Move, ...] = field(default=(), repr=False)
    _origin: Self | None = field(default=None, repr=False, compare=False)

    @classmethod
    def new(
        cls, rules: Rules | str, players: Iterable[str | Player], *, first: int | None = None
    ) -> Self:
        """Begin a game. Naming the `first` seat skips any throw for the start."""
        rules = rules if isinstance(rules, Rules) else rules_for(rules)
        seated = seat(players)
        game = cls(rules, seated, (Card.blank(rules),) * len(seated))
        if first is not None:
            return replace(game, seat=game._checked_seat(first))
        if rules.throw_for_start and len(seated) > 1:
            return replace(game, contenders=tuple(range(len(seated))))
        return game

    @property
    def origin(self) -> Self:
        """This game before its first move."""
        return self._origin or self

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def turn(self) -> int:
        """The round being played, from 1."""
        return min(len(self.card.entries) + 1, len(self.rules.boxes))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)

    @property
    def finished(self) -> bool:
        return not self.card.open_boxes

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: several in a tie, none before the end."""
        return leaders(self.totals) if self.finished else ()

    @property
    def loose(self) -> tuple[int, ...]:
        """The positions of the dice that a throw would move."""
        return tuple(position for position in POSITIONS if position not in self.held)

    @property
    def has_free_throw(self) -> bool:
        return self.throws < FREE_THROWS

    @property
    def has_bonus_roll(self) -> bool:
        """Whether a bonus roll may be bought now."""
        return self.throws == FREE_THROWS and self.card.bonus_rolls > 0

    def throw_for_start(self, cup: Cup) -> Self:
        self._check_contenders()
        return self.play(ThrowForStart(tuple(cup.throw(len(POSITIONS)) for _ in self.contenders)))

    def hold(self, *positions: int) -> Self:
        """Hold exactly these dice, 1 to 5, and release the others."""
        return self.play(Hold(frozenset(positions)))

    def throw(self, cup: Cup) -> Self:
        """Throw the dice that are not held. A fourth throw spends a bonus roll."""
        self._check_throw()  # first, so that a refused throw takes nothing from the cup
        return self.play(Throw(cup.throw(len(self.loose))))

    def score(self, box: str) -> Self:
        return self.play(Score(self.rules.box(box).id))

    def switch(self, seat: int, *, computer: bool, level: str | None = None) -> Self:
        """Give a seat to the computer or to a person. Its level stays unless one is named."""
        present = self.players[self._checked_seat(seat)].level
        return self.play(Switch(seat, computer, read_level(level or present)))

    def undo(self) -> Self:
        """Take back the last score, if no dice have been thrown since."""
        if self.scored is None:
            raise IllegalMoveError("only a score can be undone, and only before the next throw")
        last = max(index for index, move in enumerate(self.moves) if isinstance(move, Score))
        return self.origin.replay(self.moves[:last] + self.moves[last + 1 :])

    def replay(self, moves: Iterable[Move]) -> Self:
        return reduce(lambda game, move: game.play(move), moves, self)

    def play(self, move: Move) -> Self:
        earlier = self.moves
        if isinstance(move, Hold) and earlier and isinstance(earlier[-1], Hold):
            earlier = earlier[:-1]  # fiddling with the holds must not grow the record
        played = self.computer_played
        if self.player.computer and isinstance(move, Hold | Throw | Score):
            played |= {self.seat}
        moves = (*earlier, move)
        return replace(self._after(move), computer_played=played, moves=moves, _origin=self.origin)

    def _after(self, move: Move) -> Self:
        match move:
            case ThrowForStart(throws):
                return self._after_throw_for_start(throws)
            case Hold(positions):
                return self._after_hold(positions)
            case Throw(faces):
                return self._after_throw(read_faces(faces))
            case Score(box):
                return self._after_score(self.rules.box(box))
            case Switch(seat, computer, level):
                player = Player(self.players[self._checked_seat(seat)].name, computer, level)
                return replace(self, players=_with(self.players, seat, player))
            case Hint():
                self._check_dice_are_thrown("advised on")
                return replace(self, hinted=self.hinted | {self.seat})

    def _after_throw_for_start(self, throws: tuple[Dice, ...]) -> Self:
        self._check_contenders()
        if len(throws) != len(self.contenders):
            raise IllegalMoveError(f"{len(self.contenders)} players must throw for the start")
        thrown = tuple(zip(self.contenders, map(read_dice, throws), strict=True))
        best = tuple(self.contenders[index] for index in leaders([sum(dice) for dice in throws]))
        tied = best if len(best) > 1 else ()
        return replace(self, seat=best[0], contenders=tied, start_throws=thrown)

    def _after_hold(self, positions: frozenset[int]) -> Self:
        if wrong := positions.difference(POSITIONS):
            raise InvalidInputError(f"dice are at positions 1 to 5, not {next(iter(wrong))!r}")
        self._check_dice_are_thrown("held")
        return replace(self, held=positions)

    def _after_throw(self, faces: Dice) -> Self:
        self._check_throw()
        if len(faces) != len(self.loose):
            raise IllegalMoveError(f"{len(self.loose)} dice are to be thrown, not {len(faces)}")
        fresh = iter(faces)
        dice = tuple(self.dice[p - 1] if p in self.held else next(fresh) for p in POSITIONS)
        cards = self.cards
        if not self.has_free_throw:
            cards = _with(
                cards, self.seat, replace(self.card, bonus_rolls=self.card.bonus_rolls - 1)
            )
        return replace(self, dice=dice, throws=self.throws + 1, cards=cards, scored=None)

    def _after_score(self, box: Box) -> Self:
        self._check_dice_are_thrown("scored")
        card = self.card.fill(box, self.dice)
        points, bonus = card.boxes[box.id], card.bonus - self.card.bonus
        return replace(
            self,
            cards=_with(self.cards, self.seat, card),
            seat=(self.seat + 1) % len(self.players),
            throws=0,
            dice=(),
            held=frozenset(),
            scored=Scored(self.seat, self.player, box, points, bonus, self.dice),
        )

    def _check_contenders(self) -> None:
        if not self.contenders:
            raise IllegalMoveError("it is already settled who starts")

    def _check_in_play(self) -> None:
        if self.finished:
            raise IllegalMoveError("the game is over")
        if self.contenders:
            raise IllegalMoveError("the players must throw for the start first")

    def _check_dice_are_thrown(self, done: str) -> None:
        self._check_in_play()
        if not self.throws:
            raise IllegalMoveError(f"the dice must be thrown before they are {done}")

    def _check_throw(self) -> None:
        self._check_in_play()
        if not (self.has_free_throw or self.has_bonus_roll):
            raise IllegalMoveError(f"no throw is left after {self.throws}; fill a box")
        if not self.loose:
            raise IllegalMoveError("all five dice are held")

    def _checked_seat(self, seat: int) -> int:
        if seat not in range(len(self.players)):
            raise InvalidInputError(f"the seats are 0 to {len(self.players) - 1}, not {seat!r}")
        return seat


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
