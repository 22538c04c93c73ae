"""Long simulations: the levels against each other, and the calibration of chances to win.

python -m tests.benchmarks.champion [duel | chances | levels | engine | even]...
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from firmware.engine import Cup, Game, Level, Player, load_rules, rules_for
from firmware.strategy.advisor import Advisor
from firmware.strategy.coach.odds import outlooks
from firmware.strategy.players.simulation import (
    final_totals,
    play,
    random_throws,
    shares_won,
    simulate,
)
from firmware.strategy.players.standings import Standings
from firmware.ui.screens.common.boxes import feat
from firmware.ui.screens.setup.head_starts import even_head_starts

SEED = 2026
YACHTLAB = "yachtlab"  # `yacht-dice` as YachtLab plays it: five alike are no full house
DUELS = {  # games, and the share of wins to beat
    YACHTLAB: (400_000, 0.512),
    # Two standard errors below what normal curves alone win: 50.91%, 53.54% and 51.59%.
    "yahtzee": (400_000, 0.5075),
    "superyot": (100_000, 0.5322),
    "yahtzee-official": (100_000, 0.5127),
}
CHANCE_TABLES = (("yahtzee-official", 2), ("yahtzee-official", 4), ("superyot", 2), ("yahtzee", 2))
CHANCE_GAMES = 25_000
CHANCE_LIMIT = 0.03
LEVEL_TABLES = ("superyot", "yahtzee", "yahtzee-official")
LEVEL_GAMES = 10_000
ENGINE_GAMES = 2_000
EVEN_GAMES = 1_000

advisor = Advisor(None)


def rules_of(game):
    if game != YACHTLAB:
        return rules_for(game)
    with TemporaryDirectory() as scratch:
        path = Path(scratch, f"{game}.toml")
        path.write_text('based_on = "yacht-dice"\nboxes.full-house.same_face = false')
        return load_rules(path)


def duel():
    for game, (games, target) in DUELS.items():
        tables = advisor.tables(rules_of(game))
        champion, perfect = simulate(tables, [Level.CHAMPION, Level.PERFECT], games, SEED)
        yield (
            champion.win_share > target,
            f"{game}: champion takes {champion.win_share:.2%} (standard error "
            f"{100 * champion.win_error:.2f}) of {games:,} games, target {target:.1%}; "
            f"means {champion.mean:.1f} and {perfect.mean:.1f}",
        )


def chances():
    for game, players in CHANCE_TABLES:
        stated, won = stated_and_won(advisor.tables(rules_for(game)), players)
        tenths = np.minimum(stated * 10, 9).astype(int)
        for tenth in range(10):
            said, got = stated[tenths == tenth], won[tenths == tenth]
            error = (got - said).std() / len(got) ** 0.5
            yield (
                abs(said.mean() - got.mean()) <= CHANCE_LIMIT,
                f"{game}, {players} players: stated {said.mean():5.1%}, won {got.mean():5.1%} "
                f"(standard error {100 * error:.1f}) in {len(got):,} cases",
            )


def stated_and_won(tables, players):
    """Each seat's chance after one random turn of each game, and the share that it then won."""
    throws, picker = random_throws(SEED), np.random.default_rng(SEED + 1)
    stated, won = [], []
    for games in tables.model.blocks(np.arange(CHANCE_GAMES)):
        *turns, last = play(tables, [Level.PERFECT] * players, len(games), throws)
        shares = shares_won(final_totals(tables.model, last))
        for game, turn in enumerate(picker.integers(len(turns), size=len(games))):
            standings = Standings(*(rows[:, [game]] for rows in turns[turn]))
            stated += [outlook.chance for outlook in outlooks(tables, standings)]
            won += list(np.roll(shares[:, game], -(turn + 1)))
    return np.array(stated), np.array(won)


def levels():
    for game in LEVEL_TABLES:
        tables = advisor.tables(rules_for(game))
        ladder = [Level.EASY, Level.MEDIUM, Level.PERFECT]
        easy, medium, perfect = records = simulate(tables, ladder, LEVEL_GAMES, SEED)
        means = (f"{r.level} {r.mean:.1f} ({r.mean / tables.par:.1%} of par)" for r in records)
        yield easy.mean < medium.mean < perfect.mean, f"{game}: {', '.join(means)}"


def engine():
    """`perfect` plays move by move through the engine, as it does in a real game."""
    for game in LEVEL_TABLES:
        cup = Cup(SEED)
        totals = np.array([total_through_engine(game, cup) for _ in range(ENGINE_GAMES)])
        par, error = advisor.tables(rules_for(game)).par, totals.std() / ENGINE_GAMES**0.5
        yield (
            abs(totals.mean() - par) <= 3 * error,
            f"{game}: perfect averages {totals.mean():.1f} (standard error {error:.1f}) "
            f"in {ENGINE_GAMES:,} games through the engine; par is {par:.1f}",
        )


def total_through_engine(rules, cup):
    game = Game.new(rules, [Player("comp", True, Level.PERFECT)])
    while not game.finished:
        game = game.throw(cup)
        game = game.play(advisor.choose(game))
    return game.totals[0]


def even():
    """A plain imitation of a child plays Medium, with the head start that Even would give it."""
    for game in LEVEL_TABLES:
        rules, cup = rules_for(game), Cup(SEED)
        alone = [with_a_child(Game.new(rules, ["Mia"]), cup).totals[0] for _ in range(200)]
        points, _ = even_head_starts([np.mean(alone), advisor.average(rules, Level.MEDIUM)])
        players = [Player("Mia", head_start=points), Player("comp", True, Level.MEDIUM)]
        games = (Game.new(rules, players, first=number % 2) for number in range(EVEN_GAMES))
        winners = [with_a_child(each, cup).winners for each in games]
        share = np.mean([(0 in each) / len(each) for each in winners])
        yield (
            0.4 <= share <= 0.6,
            f"{game}: the child averages {np.mean(alone):.0f} (a beginner's stand-in, "
            f"{advisor.average(rules, None):.0f}), gets {points}, and wins {share:.1%} "
            f"of {EVEN_GAMES:,} games against medium",
        )


def with_a_child(game, cup):
    """The child keeps the commonest face until a throw is cheered, and takes the biggest score."""
    while not game.finished:
        game = game.throw(cup)
        face = max(game.dice, key=lambda face: (game.dice.count(face), face))
        if game.player.computer:
            game = game.play(advisor.choose(game))
        elif game.has_free_throw and len(set(game.dice)) > 1 and not feat(game):
            game = game.hold(n for n, each in enumerate(game.dice, 1) if each == face)
        else:
            game = game.score(max(game.choices, key=game.choices.get))
    return game


def main(names):
    runs = {run.__name__: run for run in (duel, chances, levels, engine, even)}
    missed = 0
    for name in names or runs:
        for met, line in runs[name]():
            print("ok    " if met else "MISSED", line, flush=True)
            missed += not met
    return min(missed, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
