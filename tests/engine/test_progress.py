from firmware.engine import Cup, Game, Level, Match, Player
from firmware.facts.player_stats import PlayerStats, Rival, progress_after
from tests.support.saves import house_rules

RULES = house_rules()  # Sixes, Pair and Chance, with a bonus for two sixes
KEY = RULES.record_key
POOR, GOOD, BEST = "12345 12345 12345", "66123 12345 12345", "66123 12345 55555"
ROBOT = Player("Robot", computer=True, level=Level.EASY)


def played(*seats):
    """Each seat is a player and three throws, which fill the boxes in order."""
    game = Game.new(RULES, [player for player, _ in seats], first=0)
    for turn, box in enumerate(RULES.boxes):
        for _, throws in seats:
            game = game.throw(Cup(loaded=throws.split()[turn])).score(box)
    return game


def test_each_person_s_games_are_told_apart_and_counted_against_each_rival():
    games = [
        played(("Ann", BEST)),
        played(("ann", GOOD), ("Bob", GOOD), (ROBOT, POOR)),
        played(("Bob", BEST), ("Ann", POOR)),
        played(("Ann", BEST)).undo(),
    ]
    ann_s = Rival("Bob", False, tied=1, lost=1), Rival("easy", True, won=1)
    bob_s = Rival("Ann", False, won=1, tied=1), Rival("easy", True, won=1)
    assert progress_after((), games) == (
        PlayerStats(KEY, "Ann", 1, 2, wins=1, upper_bonuses=2, five_alike=1, rivals=ann_s),
        PlayerStats(KEY, "Bob", 0, 2, wins=2, upper_bonuses=2, five_alike=1, rivals=bob_s),
    )
    assert progress_after(progress_after((), games[:2]), games[2:]) == progress_after((), games)


def test_only_finished_contested_matches_count():
    games = played(("Ann", POOR), (ROBOT, GOOD)), played(("Ann", GOOD), (ROBOT, POOR))
    lost, won, solo = (
        Match.new(RULES, game.players).record(game) for game in (*games, played(("Ann", BEST)))
    )
    assert progress_after((), [lost.end(), won.end(), won, solo.end()]) == (
        PlayerStats(KEY, "Ann", matches=2, matches_won=1),
    )
