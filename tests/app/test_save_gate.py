from contextlib import closing

import pytest

from firmware.engine import Match, Player, rules_for
from firmware.storage.errors import SaveError
from firmware.storage.snapshot import Snapshot
from firmware.storage.store import Store
from tests.support.handheld import Handheld
from tests.support.slow import SlowHandheld


class WatchedStore:
    def __init__(self):
        self._store = Store.open(None)
        self.saved = []
        self.full = False

    def __getattr__(self, name):
        return getattr(self._store, name)

    def save(self, snapshot):
        if self.full:
            raise SaveError("cannot save: the disk is full")
        self.saved.append(snapshot)


def test_the_dice_tumble_until_the_throw_is_on_the_disk():
    handheld = SlowHandheld("yahtzee", dice="35336").play("")
    handheld.disk.held = True
    handheld.shown.clear()
    handheld.play("wait:0 roll wait:1000 roll wait:2000")
    assert max(die.tumble for view in handheld.shown for die in view.body.dice) < 0.9
    handheld.disk.release()
    assert "3 5 3 3 6" in handheld.play("").lines
    assert handheld.game.throws == 1


def test_a_score_is_not_acknowledged_before_it_is_on_the_disk_and_no_press_is_lost():
    handheld = SlowHandheld("yahtzee").play("roll*3")
    handheld.disk.held, score_list = True, handheld.lines
    assert handheld.play("wait:0 roll wait:500 5 wait:500").lines == score_list
    handheld.disk.release()
    assert handheld.play("").bar == "Back to game"


def test_holds_never_wait_for_the_disk_and_do_not_pile_up_before_a_throw():
    store = WatchedStore()
    handheld = SlowHandheld("yahtzee", store=store).play("roll")
    handheld.disk.held, store.saved = True, []
    assert handheld.play("1 2 3 2").labels == ["HELD", "hold", "HELD", "hold", "hold"]
    handheld.play("wait:0 roll wait:0").disk.release()
    assert [snapshot.game for snapshot in store.saved] == [handheld.game]


def test_a_disk_that_hangs_does_not_stop_play():
    handheld = SlowHandheld("yahtzee").play("roll*3")
    handheld.disk.held = True
    assert {"Ann scored", "not saved"} <= set(handheld.play("wait:0 roll wait:5001").lines)
    assert handheld.play("wait:300 roll wait:600").bar == "Throw 5 dice"
    handheld.disk.release()
    assert "not saved" not in handheld.play("").lines


def test_a_full_disk_shows_a_mark_until_saving_catches_up_by_itself():
    store = WatchedStore()
    handheld = Handheld("yahtzee", store=store).play("")
    store.full = True
    assert "not saved" in handheld.play("roll*5").lines
    store.full = False
    assert "not saved" not in handheld.play("wait:15000").lines
    assert store.saved[-1].game == handheld.game


def test_nothing_is_written_while_idle_or_in_menus():
    store = WatchedStore()
    Handheld(store=store).play("wait:3600000 1 4 3 3 1")
    assert store.saved == []


@pytest.mark.parametrize("steps", ["roll 2 5", "roll*3", "roll*4", "roll*52", "roll*53"])
def test_a_restart_shows_the_same_screen(tmp_path, steps):
    with closing(Store.open(tmp_path)) as store:
        before = Handheld("superyot", store=store).play(steps)
    with closing(Store.open(tmp_path)) as store:
        after = Handheld(store=store).play("")
    assert (after.game, after.lines) == (before.game, before.lines)


def test_the_computer_goes_on_with_its_own_dice_after_a_restart(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        before = Handheld("yahtzee", "comp,Ann", store=store).play("wait:2100").game
    with closing(Store.open(tmp_path)) as store:
        after = Handheld(store=store, seed=2).play("").game
    assert (before.throws, after.seat, after.moves[0]) == (1, 1, before.moves[0])


def test_a_match_that_was_rescued_without_its_game_goes_on():
    store = Store.open(None)
    store.snapshot = Snapshot(Match(rules_for("yahtzee"), (Player("Ann"),), ((200,),)))
    handheld = Handheld(store=store).play("4")
    assert "Players" not in handheld.lines
    assert "Game 2. Good luck!" in handheld.play("1 roll").lines


def test_settings_are_kept(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        settings = Handheld(store=store).set("Sound").set("Brightness").console.state.settings
    with closing(Store.open(tmp_path)) as store:
        assert Handheld(store=store).console.state.settings == settings
    assert (settings.sound, settings.brightness) == (False, 1)


def test_the_screen_tells_of_a_damaged_file(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        Handheld("yahtzee", store=store).play("roll")
    for path in tmp_path.glob("*.db"):
        path.write_bytes(b"not a database" * 100)
    with closing(Store.open(tmp_path)) as store:
        handheld = Handheld(store=store).play("")
        assert "damaged" in handheld.text
        assert handheld.play("roll").bar == "Play"
