"""The analysis of past games, behind a game in play."""

from contextlib import closing

import pytest

from firmware.app import catch_up
from firmware.engine import Level, Player, rules_for
from firmware.storage.store import Store
from firmware.strategy.advisor import Advisor
from tests.support.handheld import Handheld
from tests.support.saves import at, finished, keep, thrown
from tests.support.small_games import room_for

GENERALA = rules_for("generala")
PLAYERS = ["Ann", Player("comp", True, Level.PERFECT)]


class Counting(Advisor):
    """It has room for Generala alone, so that Yacht is too large while that is in play."""

    def __init__(self):
        super().__init__(None, memory_bytes=room_for(GENERALA))
        self.asked = []

    def analyse(self, game):
        self.asked.append(game.rules.id)
        return super().analyse(game)


@pytest.fixture
def past(tmp_path):
    """A store with these past games, oldest first."""

    def store_of(*games):
        played = [at(finished(n, rules=game), game_id=str(n)) for n, game in enumerate(games)]
        keep(tmp_path, *played, at(thrown(rules="generala")))
        return closing(Store.open(tmp_path))

    return store_of


def idle(store, players=PLAYERS):
    """The games that a console tries to analyse, left alone."""
    advisor = Counting()
    Handheld("generala", players, store=store, advisor=advisor).play("wait:20000")
    return advisor.asked


def unanalysed(store):
    return [stored.game.rules.id for stored in store.unanalysed(99)]


def test_games_too_large_for_now_are_passed_over_and_analysed_later(past):
    games = ["generala", "yacht", "generala", "generala", "yacht", "yacht"]
    with past(*games) as store:
        assert idle(store) == games[::-1]
        assert unanalysed(store) == ["yacht"] * 3
        assert (idle(store, players="Ann"), unanalysed(store)) == (["yacht"] * 3, [])


def test_a_game_whose_analysis_fails_is_passed_over(past, monkeypatch, caplog):
    def analyse(self, game):
        if game.rules.id == "yacht":
            raise MemoryError("out of memory")
        return real(self, game)

    real = Advisor.analyse
    monkeypatch.setattr(Advisor, "analyse", analyse)
    with past("generala", "yacht") as store:
        assert (idle(store, players="Ann"), unanalysed(store)) == (["yacht", "generala"], ["yacht"])
    assert "out of memory" in caplog.text


def test_the_search_for_a_game_that_fits_is_bounded(past, monkeypatch):
    monkeypatch.setattr(catch_up, "MOST_READ", 2)
    with past(*["yacht"] * 4) as store:
        assert idle(store) == ["yacht"] * 2


def test_analysis_stops_if_the_store_does_not_keep_it(past, monkeypatch):
    monkeypatch.setattr(Store, "put_analysis", lambda *_: None)
    with past("generala", "generala") as store:
        assert idle(store) == ["generala"]
