import random
from collections import Counter

import pytest

from firmware.engine import Cup, Game, IllegalMoveError, InvalidInputError, Level, Match, Player
from firmware.engine.moves import Hint


def turn(game, dice, box):
    return game.throw(Cup(loaded=dice)).score(box)


def solo(rules, *turns):
    game = Game.new(rules, ["Ann"])
    for text in turns:
        game = turn(game, *text.split())
    return game


def played_out(game, dice="12346"):
    while not game.finished:
        game = turn(game, dice, game.card.open_boxes[0].id)
    return game


def three_throws(game):
    cup = Cup(1)
    return game.throw(cup).throw(cup).throw(cup)


@pytest.mark.parametrize(("ones", "bonus"), [("11122", 35), ("11222", 0)])
def test_exactly_63_earns_the_bonus(ones, bonus):
    upper = ["22211 twos", "33311 threes", "44411 fours", "55511 fives", "66611 sixes"]
    assert solo("yahtzee", f"{ones} ones", *upper).card.bonus == bonus
    assert solo("superyot", f"{ones} ones", *upper).card.bonus == 50  # bonus rolls alone


def test_held_dice_stay_in_their_places_and_may_be_released():
    cup = Cup(loaded="12345" "666" "2222")  # fmt: skip
    game = Game.new("yahtzee", ["Ann"]).throw(cup).hold(2, 4).throw(cup)
    assert game.dice == (6, 2, 6, 4, 6)
    assert game.hold(1).throw(cup).dice == (6, 2, 2, 2, 2)


def test_a_later_turn_has_three_throws_too():
    game = three_throws(solo("yahtzee", "12345 chance"))
    with pytest.raises(IllegalMoveError, match="no throw is left"):
        game.throw(Cup())


def test_a_bonus_roll_buys_one_throw_a_turn_for_ten_points():
    game = three_throws(Game.new("superyot", ["Ann"]))
    assert game.hold(1).card.total == 50
    game = game.throw(Cup())
    assert (game.throws, game.card.bonus_rolls, game.card.total) == (4, 4, 40)
    with pytest.raises(IllegalMoveError):
        game.throw(Cup())


def test_there_is_no_sixth_bonus_roll():
    game = Game.new("superyot", ["Ann"])
    for box in game.rules.boxes[:5]:
        game = three_throws(game).throw(Cup()).score(box.id)
    with pytest.raises(IllegalMoveError):
        three_throws(game).throw(Cup())


def test_plain_yahtzee_has_no_joker_and_no_second_bonus():
    game = solo("yahtzee", "44444 yahtzee", "44444 full-house")
    assert (game.card.boxes["full-house"], game.card.bonus) == (0, 0)


@pytest.mark.parametrize(("first", "bonus"), [("22222", 100), ("22223", 0)])
def test_a_joker_goes_in_its_own_upper_box_first(first, bonus):
    game = solo("yahtzee-official", f"{first} yahtzee").throw(Cup(loaded="44444"))
    with pytest.raises(IllegalMoveError, match="must go in Fours"):
        game.score("chance")
    assert game.score("fours").card.bonus == bonus


def test_a_joker_then_pays_in_full_below_and_at_last_nothing_above():
    game = solo("yahtzee-official", "22222 yahtzee", "12356 fours")
    lower = {"three-of-a-kind": 20, "four-of-a-kind": 20, "full-house": 25}
    lower |= {"short-run": 30, "long-run": 40, "chance": 20}
    assert game.card.offers("44444") == lower
    for box in lower:
        game = turn(game, "12356", box)
    assert game.card.offers("44444") == {"ones": 0, "twos": 0, "threes": 0, "fives": 0, "sixes": 0}


def test_undo_after_a_second_yahtzee_gives_exactly_the_previous_card():
    game = solo("yahtzee-official", "22222 yahtzee", "33333 threes").throw(Cup(loaded="44444"))
    game = game.hold(1, 2)
    assert game.score("fours").card.bonus == 200
    assert game.score("fours").undo() == game


def test_undo_never_takes_back_a_throw():
    with pytest.raises(IllegalMoveError, match="before the next throw"):
        solo("yahtzee", "12345 chance").throw(Cup()).undo()


def test_a_tie_is_won_by_both():
    game = played_out(Game.new("yahtzee", ["Ann", "Bo"]))
    assert (game.totals[0], game.winners) == (game.totals[1], (0, 1))


def test_nothing_is_thrown_after_the_last_box():
    with pytest.raises(IllegalMoveError, match="the game is over"):
        played_out(solo("yahtzee")).throw(Cup())


def test_tied_leaders_alone_throw_again_for_the_start():
    game = Game.new("superyot", ["Ann", "Bo", "Cy"])
    with pytest.raises(IllegalMoveError, match="for the start"):
        game.throw(Cup())
    game = game.throw_for_start(Cup(loaded="66665 11111 56666"))
    assert game.contenders == (0, 2)
    game = game.throw_for_start(Cup(loaded="11111 11112"))
    assert (game.contenders, game.seat, turn(game, "12345", "chance").seat) == ((), 2, 0)


def test_a_switched_seat_keeps_its_turn_and_is_marked_once_the_computer_moves():
    game = Game.new("yahtzee", ["Ann"]).throw(Cup(1)).hold(2)
    handed = game.switch(0, computer=True, level="Perfect")
    assert (handed.dice, handed.held, handed.throws) == (game.dice, game.held, 1)
    assert (handed.player.level, handed.computer_played) == (Level.PERFECT, set())
    assert handed.throw(Cup()).switch(0, computer=False).computer_played == {0}


def test_a_hint_outlives_an_undo():
    game = Game.new("yahtzee", ["Ann", "Bo"]).throw(Cup()).play(Hint()).score("chance")
    assert game.undo().hinted == {0}


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        (lambda game: game.score("chance"), IllegalMoveError, "already filled"),
        (lambda game: game.score("flush"), InvalidInputError, "no box 'flush'"),
        (lambda game: game.hold(6), InvalidInputError, "positions 1 to 5"),
        (lambda game: game.hold(1, 2, 3, 4, 5).throw(Cup()), IllegalMoveError, "all five"),
        (lambda game: game.score("ones").score("twos"), IllegalMoveError, "must be thrown"),
        (lambda game: game.switch(1, computer=True), InvalidInputError, "seats are 0 to 0"),
        (lambda game: game.switch(0, computer=True, level="x"), InvalidInputError, "level 'x'"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(move, error, cause):
    game, twin = (solo("yahtzee", "12345 chance").throw(Cup(1)) for _ in range(2))
    with pytest.raises(error, match=cause):
        move(game)
    assert game == twin


def test_names_seat_computers_and_number_them():
    players = Game.new("yahtzee", ["COMPton", "comp", "comp", Player("Compo")]).players
    seated = [(player.name, player.computer) for player in players]
    assert seated == [("COMPton", True), ("comp 1", True), ("comp 2", True), ("Compo", False)]


@pytest.mark.parametrize(
    "names", [[], [""], ["Ann", "ann"], ["Maximiliana"], ["A\x1b[2J"], list("ABCDEF"), "Ann"]
)
def test_impossible_tables_are_refused(names):
    with pytest.raises(InvalidInputError):
        Game.new("yahtzee", names)


def test_a_match_ends_after_six_games_and_the_highest_sum_wins():
    match = Match.new("yahtzee", ["Ann", "Bo"])
    with pytest.raises(IllegalMoveError, match="unfinished"):
        match.record(match.next_game())
    for _ in range(6):
        assert not match.finished
        game = turn(turn(match.next_game(), "11112", "ones"), "11111", "ones")
        match = match.record(played_out(game))
    assert (match.finished, match.winners, match.totals[1] - match.totals[0]) == (True, (1,), 6)


@pytest.mark.parametrize("byte", [0x00, 0xFF])
def test_the_generators_extreme_values_give_faces(monkeypatch, byte):
    # All ones would be a seventh or eighth face, so the cup must draw again.
    draws = iter([bytes([byte]), b"\xa0"] * 50)
    monkeypatch.setattr(random, "_urandom", lambda _count: next(draws))
    assert set(Cup().throw(20)) == ({1, 6} if byte == 0 else {6})


def test_faces_come_evenly():
    counts = Counter(Cup(7).throw(60_000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 20.5  # p = 0.001
