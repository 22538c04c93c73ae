from firmware.engine import Cup, Game
from firmware.engine.moves import Hint
from firmware.facts.records import NO_FACES, HighScore, Outcome, Records, Standing


def outcome(*standings, rules="yahtzee", finished=True):
    return Outcome(rules, finished, standings, NO_FACES, NO_FACES)


def person(name, total, hinted=False):
    return Standing(name, total, computer=False, hinted=hinted)


def test_high_scores_are_the_best_ten_of_each_game_and_the_earlier_keeps_a_tie():
    games = [outcome(person("Ann", total)) for total in range(100, 120)]
    games += [outcome(person("Bob", 119, hinted=True)), outcome(person("Cy", 5), rules="superyot")]
    records = Records().after(games)
    scores = records.high_scores_in("yahtzee")
    assert [score.total for score in scores] == [119, *range(119, 110, -1)]
    assert [(score.name, score.hinted) for score in scores[:2]] == [("Ann", False), ("Bob", True)]
    assert records.high_scores_in("superyot") == (HighScore("superyot", "Cy", 5, False),)
    assert records == Records().after(games[:7]).after(games[7:])


def test_a_tie_is_a_win_for_both_and_a_lone_game_for_nobody():
    records = Records().after(
        [
            outcome(person("Bob", 200), person("ann", 200)),
            outcome(person("Bob", 150), person("Ann", 100)),
            outcome(person("Ann", 301)),
        ]
    )
    assert [
        (r.name, r.games, r.wins, r.average, r.best) for r in records.players_in("yahtzee")
    ] == [
        ("Ann", 3, 1, 601 / 3, 301),
        ("Bob", 2, 2, 175, 200),
    ]


def test_computers_and_unfinished_games_set_no_records():
    robot = Standing("comp", 300, computer=True, hinted=False)
    games = [outcome(person("Ann", 100), robot), outcome(person("Bob", 99), finished=False)]
    records = Records().after(games)
    assert [score.name for score in records.high_scores] == ["Ann"]
    assert [(record.name, record.wins) for record in records.players] == [("Ann", 0)]


def test_faces_count_for_whoever_had_the_seat_and_held_dice_do_not_count():
    cup = Cup(loaded="66666 11111 22222 33 44444")
    game = Game.new("superyot", ["Ann", "comp"]).throw_for_start(cup).throw(cup).play(Hint())
    game = game.hold(1, 2, 3).switch(0, computer=True).throw(cup).switch(0, computer=False)
    result = Outcome.of(game.score("twos").throw(cup))
    assert result.human_faces == (0, 5, 0, 0, 0, 5)
    assert result.computer_faces == (5, 0, 2, 5, 0, 0)
    assert result.standings[0] == Standing("Ann", 56, computer=True, hinted=True)
