"""`yotbox history --game N`: one finished game, with its card and the coach's review."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from firmware.cli import columns, moves
from firmware.cli.solve import prepared
from firmware.engine import Game
from firmware.facts.advice import Mistake, Review
from firmware.storage.store import read_game
from firmware.strategy.coach import judge
from firmware.strategy.solver.induction import DECIMALS
from firmware.ui.words.reasons import wordings


def report(directory: Path, number: int, as_json: bool) -> str:
    game = read_game(directory, number)
    tables = prepared(game.rules, directory, coach=True).tables(game.rules, coach=True)
    found = {review.seat: review for review in judge.review(tables, game, with_computers=True)}
    reviews = [found.get(seat) for seat in range(len(game.players))]  # some seats have none
    if as_json:
        players = [_player_json(game, *pair) for pair in enumerate(reviews)]
        return json.dumps({"game": game.rules.id, "players": players})
    lines = [f"Game {number}: {game.rules.name}", "", *_card(game, reviews)]
    for review in found.values():
        for mistake in review.mistakes:
            lines += ["", *_mistake(game, mistake)]
    return "\n".join(lines)


def _player_json(game: Game, seat: int, review: Review | None) -> dict[str, object]:
    return {
        "name": game.players[seat].name,
        "total": game.totals[seat],
        "head_start": game.players[seat].head_start,
        "boxes": game.cards[seat].boxes,
        "par": review and float(review.par),
        "luck": review and float(review.luck),
        "decisions": review and float(review.decisions),
        "mistakes": [_mistake_json(mistake) for mistake in review.mistakes] if review else [],
    }


def _mistake_json(mistake: Mistake) -> dict[str, object]:
    return {
        "turn": mistake.turn,
        "throw": mistake.throws,
        "dice": mistake.dice,
        "made": moves.as_json(mistake.made),
        "better": moves.as_json(mistake.better),
        "cost": round(mistake.cost, DECIMALS),
        "why": wordings(mistake.why)[0],
    }


def _card(game: Game, reviews: Sequence[Review | None]) -> list[str]:
    rows: list[tuple[str, list[str]]] = [("", [player.name for player in game.players])]
    rows += [
        (box.name, [str(card.boxes.get(box.id, "-")) for card in game.cards])
        for box in game.rules.boxes
    ]
    if any(card.bonus for card in game.cards):
        rows.append(("Bonus", [str(card.bonus) for card in game.cards]))
    if any(player.head_start for player in game.players):
        rows.append(("Head start", [str(player.head_start) for player in game.players]))
    rows.append(("Total", ["left" if total is None else str(total) for total in game.results]))
    if any(reviews):
        rows += [
            ("", []),
            ("Perfect play averages", [str(each.par) if each else "-" for each in reviews]),
            ("Luck", [f"{each.luck:+}" if each else "-" for each in reviews]),
            ("Decisions", [f"{each.decisions:+}" if each else "-" for each in reviews]),
        ]
    return columns.table(rows)


def _mistake(game: Game, mistake: Mistake) -> Iterator[str]:
    then = game.origin.replay(game.moves[: mistake.index])
    yield f"{then.player.name}, turn {mistake.turn}, throw {mistake.throws}: {moves.dice(then)}"
    yield f"  Played  {moves.label(then, mistake.made)}, which cost {mistake.cost:.1f}"
    yield f"  Best    {moves.label(then, mistake.better)}"
    yield f"  Why     {wordings(mistake.why)[0]}"
