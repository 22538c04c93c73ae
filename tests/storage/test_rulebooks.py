import json
import sqlite3
from contextlib import closing

import pytest

from firmware.cli import main
from firmware.engine import Cup, InvalidInputError
from firmware.storage.store import Store, read_game, read_history
from tests.support.saves import (
    at,
    back_up,
    finished,
    house_rules,
    keep,
    records_in,
    reopened,
    run_sql,
    thrown,
)

FIRST, EDITED = house_rules(), house_rules(chance_plus=5)


def test_house_rules_are_resumed_listed_and_replayed_without_their_file(tmp_path, capsys):
    game = finished(rules=FIRST)
    keep(tmp_path, at(game), at(thrown(rules=EDITED), game_id="b"))
    assert (reopened(tmp_path).snapshot.game, read_game(tmp_path, 1)) == (
        thrown(rules=EDITED),
        game,
    )

    def history(*flags):
        assert main(["history", "--data-dir", str(tmp_path), *flags]) == 0
        return capsys.readouterr().out

    assert json.loads(history("--json"))["games"][0]["game"] == "short"
    assert '1,"short",1,"Ann"' in history("--csv")
    assert "1  Short  Ann" in history()


def test_records_follow_the_scoring_and_not_the_id_or_the_name(tmp_path):
    played = FIRST, EDITED, house_rules("Yahtzee", 9), "yahtzee", house_rules("Brief", 9)
    keep(tmp_path, *(at(finished(n, rules=rules)) for n, rules in enumerate(played)))
    records = records_in(tmp_path)
    assert [(name, records.players_in(key)[0].games) for key, name in records.games()] == [
        ("Yahtzee", 1),
        ("Short", 1),
        ("Short (2)", 1),
        ("Brief", 2),
    ]


def test_rules_are_stored_once_and_a_throw_does_not_rewrite_them(tmp_path):
    keep(tmp_path, *(at(finished(seed, rules=FIRST)) for seed in range(5)))
    with closing(Store.open(tmp_path)) as store:
        store.save(at(thrown(rules=FIRST)))
        before = (tmp_path / "yotbox.db-wal").stat().st_size
        store.save(at(thrown(rules=FIRST).throw(Cup(1))))
        assert (tmp_path / "yotbox.db-wal").stat().st_size - before == 4096 + 24
    with closing(sqlite3.connect(tmp_path / "yotbox.db")) as db:
        assert db.execute("SELECT count(*) FROM rulebooks").fetchone() == (1,)


def test_a_rescue_finds_the_rules(tmp_path):
    keep(tmp_path, at(finished(rules=FIRST)), at(thrown(rules=EDITED)))
    back_up(tmp_path)
    path = tmp_path / "yotbox.db"
    path.write_bytes(bytes(4096) + path.read_bytes()[4096:])
    for _ in ("damaged", "rescued"):
        assert read_game(tmp_path, 1) == finished(rules=FIRST)
        assert reopened(tmp_path).snapshot.game == thrown(rules=EDITED)


@pytest.mark.parametrize("loss", ["DELETE FROM rulebooks", "UPDATE rulebooks SET crc = 7"])
def test_lost_rules_cost_only_a_house_games_replay_until_it_is_played_again(tmp_path, loss):
    keep(tmp_path, at(finished(rules=FIRST)), at(thrown()))
    expected = read_history(tmp_path)
    run_sql(tmp_path, f"{loss}; VACUUM")
    assert (reopened(tmp_path).snapshot.game, read_history(tmp_path)) == (thrown(), expected)
    with pytest.raises(InvalidInputError, match='the rules "short" are lost'):
        read_game(tmp_path, 1)
    keep(tmp_path, at(thrown(rules=FIRST)))
    assert read_game(tmp_path, 1) == finished(rules=FIRST)
