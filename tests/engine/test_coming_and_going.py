"""Head starts, leaving and joining, real dice, and the lengths of a match."""

import pytest

from firmware.engine import Cup, Game, IllegalMoveError, InvalidInputError, Match, Player
from tests.support.saves import house_rules, played_out

SHORT = house_rules()


def played(match, faces=""):
    return match.record(played_out(match.next_game(), Cup(0, loaded=faces)))


def test_a_head_start_counts_in_the_totals_and_not_on_the_card():
    game = played_out(Game.new(SHORT, ["Ann", Player("Mia", head_start=1)]), Cup(loaded="1" * 30))
    assert (game.cards[0].total, game.cards[1].total) == (10, 10)
    assert (game.totals, game.winners) == ((10, 11), (1,))


@pytest.mark.parametrize("points", [-1, 151, 1.5, "5", True, None])
def test_a_head_start_is_a_whole_number_up_to_150(points):
    with pytest.raises(InvalidInputError, match="0 to 150"):
        Game.new(SHORT, [Player("Ann", head_start=points)])


def test_a_seat_that_left_is_passed_over_and_cannot_win():
    game = Game.new(SHORT, ["Ann", "Bo", "Cy"]).throw(Cup(loaded="66666")).score("sixes").leave(0)
    with pytest.raises(IllegalMoveError, match="undone"):
        game.undo()
    game = played_out(game, Cup(loaded="12345" * 6))
    assert (game.results, game.winners) == ((None, 15, 15), (1, 2))
    assert game.origin.replay(game.moves) == game


def test_a_game_ends_if_the_only_seat_with_a_turn_left_leaves():
    game = Game.new(SHORT, ["Ann", "Bo"])
    for box in ("sixes", "sixes", "pair", "pair", "chance"):
        game = game.enter("12345").score(box)
    assert (game.finished, game.leave(1).winners) == (False, (0,))


def test_leaving_settles_the_throw_for_the_start_and_the_last_player_stays():
    game = Game.new("superyot", ["Ann", "Bo"]).leave(0)
    assert (game.contenders, game.seat) == ((), 1)
    with pytest.raises(IllegalMoveError, match="Bo is the last player"):
        game.leave(1)


def test_real_dice_are_entered_throw_by_throw_or_as_they_lie():
    game = Game.new("superyot", ["Ann"]).enter("66123").hold(1, 2).enter("645")
    assert (game.dice, game.throws, game.real_dice) == ((6, 6, 6, 4, 5), 2, {0})
    bought = game.enter("66666", throws=4)
    assert (bought.card.bonus_rolls, bought.enter("66666", throws=3).card.bonus_rolls) == (4, 5)
    with pytest.raises(IllegalMoveError, match="cannot have 5 throws"):
        game.enter("66666", throws=5)


@pytest.mark.parametrize("games", [1, 3])
def test_a_match_ends_at_its_length(games):
    match = Match.new(SHORT, ["Ann"], games)
    for _ in range(games):
        assert not match.finished
        match = played(match)
    assert match.finished


@pytest.mark.parametrize("games", [0, 2, 7, "3", True])
def test_other_lengths_are_refused(games):
    with pytest.raises(InvalidInputError, match="1, 3 or 6"):
        Match.new(SHORT, ["Ann"], games)


def test_a_match_is_won_among_those_who_played_it_all():
    match = played(Match.new(SHORT, ["Ann", "Bo"], 3), "12345 66666" * 3).leave(1).join("Cy")
    match = played(match, "12345 66666" * 3).end()
    assert [player.name for player in match.everybody] == ["Ann", "Cy", "Bo"]
    assert match.results == ((15, None, 110), (15, 110, None))
    assert match.winners == (0,)
    assert played(played(Match.new(SHORT, ["A"])).join("B").leave(0)).end().winners == ()
