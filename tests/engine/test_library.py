"""The engine as a library: copies, natural calls, and arguments of the wrong type."""

import copy
import pickle
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

from firmware.engine import Card, Cup, Game, InvalidInputError, Match, Player, rules_for
from firmware.engine.moves import Hint, Hold, Score, Throw, ThrowForStart
from tests.support.games import ALL_RULES, SUPER_YOT, YAHTZEE

HOUSE_RULES = replace(YAHTZEE, upper_tiers=((63, 50),))
GAME = Game.new(YAHTZEE, ["Ann", "Bo"]).throw(Cup(loaded="35336"))


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def finish(game, turns=26):
    """Five sixes in every turn, so that jokers come up."""
    for _ in range(turns):
        if not game.finished:
            game = game.throw(Cup(loaded="66666"))
            game = game.score(list(game.card.offers(game.dice))[-1])
    return game


@pytest.mark.parametrize("duplicate", [pickled, copy.deepcopy])
@pytest.mark.parametrize("rules", [*ALL_RULES, HOUSE_RULES], ids=repr)
def test_a_copy_equals_its_original_and_plays_on(duplicate, rules):
    match = Match.new(rules, ["Ann", "Bo"])
    game = finish(match.next_game(first=0), turns=5)
    for value in (game, match, game.card, rules, rules.boxes[0], game.player):
        twin = duplicate(value)
        assert (twin, hash(twin)) == (value, hash(value))
    assert duplicate(game).undo() == game.undo()
    assert match.record(finish(duplicate(game))) == duplicate(match).record(finish(game))


def test_a_game_that_the_release_pickled_plays_on():
    match, game = pickle.loads(Path(__file__).with_name("released-3ec08d9.pickle").read_bytes())
    assert match == Match.new("yahtzee-official", ["Ann", "comp"])
    assert game == match.next_game().replay(game.moves)
    assert game.score("long-run").totals == (50, 40)


def test_rules_and_boxes_that_share_an_id_may_still_differ():
    box = YAHTZEE.box("yahtzee")
    assert len({YAHTZEE, HOUSE_RULES, box, replace(box, payout=60)}) == 4


def test_moves_of_different_kinds_are_unequal():
    assert len({Throw(()), ThrowForStart(()), Hold(()), Score(()), Hint(), ()}) == 6


def test_values_are_frozen_and_show_their_fields():
    with pytest.raises(FrozenInstanceError):
        GAME.player.name = "Cy"
    assert repr(Score("ones")) == "Score(box='ones')"


@pytest.mark.parametrize("held", [[1, 3], (3, 1), {1, 3}, range(1, 4, 2), GAME.hold(1, 3).held])
def test_hold_takes_a_collection(held):
    assert GAME.hold(held) == GAME.hold(iter(held)) == GAME.hold(1, 3)
    assert GAME.hold(held).hold([]).held == set()


def test_an_object_and_its_id_are_interchangeable():
    box = GAME.card.open_boxes[0]
    assert GAME.score(box) == GAME.score("ones")
    assert GAME.rules.box(box) == box
    assert rules_for(GAME.rules) == YAHTZEE
    assert Card.blank("yahtzee").fill("ones", "35336") == GAME.score(box).cards[0]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: GAME.hold("13"), "positions 1 to 5, not '13'"),
        (lambda: GAME.hold([1], [3]), "positions 1 to 5, not [1]"),
        (lambda: GAME.hold(None), "positions 1 to 5, not None"),
        (lambda: GAME.score(None), "no box None"),
        (lambda: GAME.score(SUPER_YOT.box("flush")), "no box 'flush'"),
        (lambda: GAME.throw("12345"), "from a cup"),
        (lambda: GAME.throw(Cup), "such as Cup()"),
        (lambda: Game.new(SUPER_YOT, ["Ann", "Bo"]).throw_for_start(None), "from a cup"),
        (lambda: GAME.switch("Ann", computer=True), "seats are 0 to 1, not 'Ann'"),
        (lambda: GAME.switch(0, computer="no"), "True or False, not 'no'"),
        (lambda: GAME.play("chance"), "'chance' is not a move"),
        (lambda: GAME.replay(Hint()), "list of moves"),
        (lambda: GAME.card.offers(35336), "text or a list"),
        (lambda: YAHTZEE.pays(None), "text or a list"),
        (lambda: SUPER_YOT.colours([[1]] * 5), "1 to 6, not [1]"),
        (lambda: Game.new(None, ["Ann"]), "unknown game None"),
        (lambda: Game.new(YAHTZEE, 2), "list of players"),
        (lambda: Game.new(YAHTZEE, Player("Ann")), "list of players"),
        (lambda: Game.new(YAHTZEE, [1, 2]), "a name or a Player, not 1"),
        (lambda: Game.new(YAHTZEE, [Player(7)]), "a name is text, not 7"),
        (lambda: Game.new(YAHTZEE, [Player("comp", "easy")]), "True or False, not 'easy'"),
        (lambda: Match.new(YAHTZEE, ["Ann"]).record((200,)), "a finished Game"),
        (lambda: Cup([3, 5]), "a seed is"),
        (lambda: Cup(loaded=35336), "text or a list"),
        (lambda: Cup().throw("5"), "number of dice"),
    ],
)
def test_a_wrong_type_is_refused_with_its_cause(call, cause):
    with pytest.raises(InvalidInputError) as refusal:
        call()
    assert cause in str(refusal.value)
