"""One game: an immutable position, with the moves that led to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from firmware.engine.boxes import Box
from firmware.engine.card import Card
from firmware.engine.dice import (
    POSITIONS,
    Cup,
    Dice,
    is_iterable,
    read_dice,
    read_faces,
    read_positions,
)
from firmware.engine.errors import IllegalMoveError, InvalidInputError
from firmware.engine.moves import (
    Enter,
    Hint,
    Hold,
    Leave,
    Move,
    Score,
    Switch,
    Throw,
    ThrowForStart,
)
from firmware.engine.players import (
    Player,
    leaders,
    read_computer,
    read_level,
    read_players,
    read_seat,
)
from firmware.engine.rules.catalogue import rules_for
from firmware.engine.rules.rule_set import Rules
from firmware.engine.value import Value

T = TypeVar("T")


class Scored(Value):
    """The score that ended a turn."""

    seat: int
    player: Player
    box: Box
    points: int
    bonus: int
    dice: Dice


@dataclass(frozen=True)
class Game:
    """Create one with `Game.new`. It is immutable: each move returns a new game."""

    rules: Rules
    players: tuple[Player, ...]
    cards: tuple[Card, ...]
    seat: int = 0  # whose turn it is
    throws: int = 0  # made so far in this turn
    dice: Dice = ()
    held: frozenset[int] = frozenset()
    contenders: tuple[int, ...] = ()  # the seats that must still throw for the start
    start_throws: tuple[tuple[int, Dice], ...] = ()  # the latest throws for the start, by seat
    scored: Scored | None = None  # the previous turn's score, until the next throw
    hinted: frozenset[int] = frozenset()  # the seats that took a hint
    computer_played: frozenset[int] = frozenset()  # the seats that the computer has moved for
    moves: tuple[Move, ...] = field(default=(), repr=False)
    _origin: Self | None = field(default=None, repr=False, compare=False)
    left: frozenset[int] = frozenset()  # the seats that the others play on without
    real_dice: frozenset[int] = frozenset()  # the seats that entered dice from a real table

    @classmethod
    def new(
        cls, rules: Rules | str, players: Iterable[str | Player], *, first: int | None = None
    ) -> Self:
        """Begin a game. Naming the `first` seat skips any throw for the start."""
        rules = rules_for(rules)
        seated = read_players(players)
        game = cls(rules, seated, (Card.blank(rules),) * len(seated))
        if first is not None:
            return game._replace(seat=read_seat(first, seated))
        if rules.throw_for_start and len(seated) > 1:
            return game._replace(contenders=tuple(range(len(seated))))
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
        """Each card's total, plus its player's head start."""
        seats = zip(self.cards, self.players, strict=True)
        return tuple(card.total + player.head_start for card, player in seats)

    @property
    def results(self) -> tuple[int | None, ...]:
        """The totals that count: None for a seat that left."""
        return tuple(None if seat in self.left else each for seat, each in enumerate(self.totals))

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have not left."""
        return tuple(seat for seat in range(len(self.players)) if seat not in self.left)

    @property
    def stood_in(self) -> frozenset[int]:
        """The people's seats that the computer has moved for. A win there is not the person's."""
        return frozenset(
            seat
            for seat in self.computer_played
            if not (self.origin.players[seat].computer and self.players[seat].computer)
        )

    @property
    def finished(self) -> bool:
        return len(self.card.entries) == len(self.rules.boxes)

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: several in a tie, none before the end."""
        return leaders(self.results) if self.finished else ()

    @property
    def loose(self) -> tuple[int, ...]:
        """The positions of the dice that a throw would move."""
        return tuple(position for position in POSITIONS if position not in self.held)

    @property
    def has_free_throw(self) -> bool:
        return self.throws < self.rules.throws

    @property
    def has_bonus_roll(self) -> bool:
        """Whether a bonus roll may be bought now."""
        return self.throws == self.rules.throws and self.card.bonus_rolls > 0

    @property
    def choices(self) -> dict[Box, int]:
        """The points that each allowed box would pay for the dice on the table, if any."""
        return self.card.choices(self.dice, self.throws == 1) if self.dice else {}

    @property
    def gains(self) -> dict[Box, int]:
        """How far each choice would raise the total, with the bonuses that it wins."""
        return self.card.gains(self.dice, self.throws == 1) if self.dice else {}

    def throw_for_start(self, cup: Cup) -> Self:
        self._check_contenders()
        return self.play(ThrowForStart(tuple(_draw(cup, len(POSITIONS)) for _ in self.contenders)))

    def hold(self, *positions: int | Iterable[int]) -> Self:
        """Hold exactly these dice and release the others: `hold(1, 3)` or `hold([1, 3])`."""
        given: Iterable[Any] = positions
        if len(positions) == 1 and not isinstance(positions[0], str) and is_iterable(positions[0]):
            (given,) = given
        return self.play(Hold(read_positions(given)))

    def throw(self, cup: Cup) -> Self:
        """Throw the dice that are not held. A throw after the free ones spends a bonus roll."""
        self._check_throw()  # first, so that a refused throw takes nothing from the cup
        return self.play(Throw(_draw(cup, len(self.loose))))

    def enter(self, faces: str | Iterable[int], throws: int | None = None) -> Self:
        """Enter real dice as the next throw: the faces of those that are not held.

        With `throws`, give all five as they lie after that many throws. They replace this turn's
        dice, none is held, and a bonus roll is spent or given back to suit.
        """
        return self.play(Enter(read_faces(faces), throws))

    def score(self, box: str | Box) -> Self:
        return self.play(Score(self.rules.box(box).id))

    def switch(self, seat: int, *, computer: bool, level: str | None = None) -> Self:
        """Give a seat to the computer or to a person. Its level stays unless one is named."""
        seat = read_seat(seat, self.players)
        level = read_level(level or self.players[seat].level)
        return self.play(Switch(seat, read_computer(computer), level))

    def leave(self, seat: int) -> Self:
        """Let the others play on. The seat keeps its card, but has no more turns and cannot win."""
        return self.play(Leave(read_seat(seat, self.players)))

    def undo(self) -> Self:
        """Take back the last score, if no dice have been thrown since."""
        if self.scored is None:
            raise IllegalMoveError("only a score can be undone, and only before the next throw")
        last = max(index for index, move in enumerate(self.moves) if isinstance(move, Score))
        return self.origin.replay(self.moves[:last] + self.moves[last + 1 :])

    def replay(self, moves: Iterable[Move]) -> Self:
        if not is_iterable(moves):
            raise InvalidInputError(f"give a list of moves, such as game.moves, not {moves!r}")
        game = self
        for move in moves:
            game = game.play(move)
        return game

    def play(self, move: Move) -> Self:
        earlier = self.moves
        if isinstance(move, Hold) and earlier and isinstance(earlier[-1], Hold):
            earlier = earlier[:-1]  # of consecutive holds, only the last is recorded
        played = self.computer_played
        if self.player.computer and isinstance(move, Hold | Throw | Enter | Score):
            played |= {self.seat}
        moves = (*earlier, move)
        return self._after(move)._replace(computer_played=played, moves=moves, _origin=self.origin)

    def _replace(self, **changes: object) -> Self:
        """Like `dataclasses.replace`, but several times faster, as it skips `__init__`."""
        game = object.__new__(type(self))
        object.__setattr__(game, "__dict__", self.__dict__ | changes)
        return game

    def _after(self, move: Move) -> Self:
        match move:
            case Hold(positions):
                return self._after_hold(positions)
            case Throw(faces):
                return self._after_throw(read_faces(faces))
            case Enter(faces, None):
                return self._after_throw(read_faces(faces))._with_real_dice()
            case Enter(faces, throws):
                return self._after_whole_entry(read_dice(faces), throws)._with_real_dice()
            case Score(box):
                return self._after_score(self.rules.box(box))
            case ThrowForStart(dice):
                return self._after_throw_for_start(dice)
            case Switch(seat, computer, level):
                player = replace(self._still_playing(seat), computer=computer, level=level)
                return self._replace(players=_with_item(self.players, seat, player))
            case Leave(seat):
                return self._after_leave(seat)
            case Hint():
                self._check_dice_are_thrown("advised on")
                return self._replace(hinted=self.hinted | {self.seat})
            case _:
                raise InvalidInputError(f"{move!r} is not a move")

    def _after_throw_for_start(self, throws: tuple[Dice, ...]) -> Self:
        self._check_contenders()
        if len(throws) != len(self.contenders):
            raise IllegalMoveError(f"{len(self.contenders)} players must throw for the start")
        thrown = tuple(zip(self.contenders, map(read_dice, throws), strict=True))
        best = tuple(self.contenders[index] for index in leaders([sum(dice) for dice in throws]))
        tied = best if len(best) > 1 else ()
        return self._replace(seat=best[0], contenders=tied, start_throws=thrown)

    def _after_hold(self, positions: frozenset[int]) -> Self:
        if wrong := positions.difference(POSITIONS):
            raise InvalidInputError(f"dice are at positions 1 to 5, not {next(iter(wrong))!r}")
        self._check_dice_are_thrown("held")
        return self._replace(held=positions)

    def _after_throw(self, faces: Dice) -> Self:
        self._check_throw()
        loose = len(POSITIONS) - len(self.held)
        if len(faces) != loose:
            raise IllegalMoveError(f"{loose} dice are to be thrown, not {len(faces)}")
        fresh = iter(faces)
        dice = tuple([self.dice[p - 1] if p in self.held else next(fresh) for p in POSITIONS])
        cards = self.cards
        if not self.has_free_throw:
            cards = _with_item(cards, self.seat, self.card.spend_bonus_roll())
        return self._replace(dice=dice, throws=self.throws + 1, cards=cards, scored=None)

    def _after_whole_entry(self, dice: Dice, throws: int | None) -> Self:
        if type(throws) is not int or throws < 1:
            raise InvalidInputError(f"`throws` is a whole number from 1, not {throws!r}")
        self._check_in_play()
        free = self.rules.throws
        card = self.card.spend_bonus_roll((throws > free) - (self.throws > free))
        if throws > free + 1 or card.bonus_rolls < 0:
            raise IllegalMoveError(f"this turn cannot have {throws} throws")
        cards = _with_item(self.cards, self.seat, card)
        return self._replace(dice=dice, throws=throws, held=frozenset(), cards=cards, scored=None)

    def _with_real_dice(self) -> Self:
        return self._replace(real_dice=self.real_dice | {self.seat})

    def _after_score(self, box: Box) -> Self:
        self._check_dice_are_thrown("scored")
        card = self.card.fill(box, self.dice, self.throws == 1)
        points, bonus = card.entries[-1][1], card.bonus - self.card.bonus
        scored = Scored(self.seat, self.player, box, points, bonus, self.dice)
        return self._next_turn(cards=_with_item(self.cards, self.seat, card), scored=scored)

    def _after_leave(self, seat: int) -> Self:
        player = self._still_playing(seat)
        if self.finished:
            raise IllegalMoveError("the game is over")
        if self.playing == (seat,):
            raise IllegalMoveError(f"{player.name} is the last player, and cannot leave")
        scored = None if self.scored and self.scored.seat == seat else self.scored
        game = self._replace(left=self.left | {seat}, scored=scored)
        if rivals := tuple(each for each in self.contenders if each != seat):
            return game._replace(seat=rivals[0], contenders=rivals if len(rivals) > 1 else ())
        return game._next_turn() if seat == self.seat else game

    def _next_turn(self, **changes: object) -> Self:
        seat = (self.seat + 1) % len(self.players)
        while seat in self.left:
            seat = (seat + 1) % len(self.players)
        return self._replace(seat=seat, throws=0, dice=(), held=frozenset(), **changes)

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
        if len(self.held) == len(POSITIONS):
            raise IllegalMoveError("all five dice are held")

    def _still_playing(self, seat: int) -> Player:
        player = self.players[read_seat(seat, self.players)]
        if seat in self.left:
            raise IllegalMoveError(f"{player.name} has left the game")
        return player


def _draw(cup: Cup, count: int) -> Dice:
    if isinstance(cup, type) or not hasattr(cup, "throw"):
        raise InvalidInputError(f"dice are thrown from a cup, such as Cup(), not {cup!r}")
    return cup.throw(count)


def _with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
