"""What each person's decisions cost in a game. It skips a review's reasons, for speed."""

import numpy as np

from firmware.engine import Game
from firmware.engine.moves import Hold, Score
from firmware.facts.past import Analysis, analysed_seats
from firmware.strategy.coach.judge import (
    REVIEWED_MISTAKES,
    SMALLEST_MISTAKE,
    check_finished,
    decisions,
)
from firmware.strategy.solver.induction import points_to_come
from firmware.strategy.solver.turn import Turn, all_moves
from firmware.strategy.tables.table_set import Tables


def analyse(tables: Tables, game: Game) -> tuple[Analysis, ...]:
    """An analysis for each seat that a person played to the end with the box's dice."""
    check_finished(game)
    made = list(decisions(game))
    analyses = []
    for seat in analysed_seats(game):
        costs = _costs(tables, [(before, move) for before, move in made if before.seat == seat])
        worst = sorted(costs, key=lambda pair: -pair[1])[:REVIEWED_MISTAKES]
        positions = tuple(pair for pair in worst if pair[1] >= SMALLEST_MISTAKE)
        analyses.append(Analysis(seat, sum(cost for _, cost in costs), positions))
    return tuple(analyses)


def _costs(tables: Tables, made: list[tuple[Game, Hold | Score]]) -> list[tuple[int, float]]:
    """Each of one seat's decisions, as its index and its cost. All turns are solved at once."""
    model = tables.model
    states, columns = np.unique([model.state(game.card) for game, _ in made], return_inverse=True)
    turn = Turn(model, points_to_come(model.transitions(states), tables.means))
    throws = {game.throws for game, _ in made}
    dice = {count: np.ones((len(states), len(made[0][0].dice)), np.intp) for count in throws}
    for (game, _), column in zip(made, columns, strict=True):
        dice[game.throws][column] = game.dice
    values = {count: turn.move_values(dice[count], count).T.tolist() for count in throws}
    rows = {move: row for row, move in enumerate(all_moves(model))}
    return [
        (len(game.moves), max(own := values[game.throws][column]) - own[rows[move]])
        for (game, move), column in zip(made, columns, strict=True)
    ]
