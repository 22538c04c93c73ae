from contextlib import closing
from dataclasses import replace
from itertools import chain, repeat

import pytest

from firmware.app.wiring import LAST_WRITE_TIME
from firmware.engine import Level, Match, Player, rules_for
from firmware.facts.saves import SaveCode, SaveNotice
from firmware.storage.errors import SaveError
from firmware.storage.store import Snapshot, Store, read_history
from firmware.ui.settings import Settings
from tests.support.handheld import Handheld
from tests.support.saves import at, finished, keep, reopened
from tests.support.slow import FOR_EVER, SlowHandheld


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
    handheld.disk.delay = 4
    handheld.shown.clear()
    handheld.play("wait:0 roll wait:1000 roll wait:2000")
    assert max(die.tumble for view in handheld.shown for die in view.body.dice) < 0.9
    assert "3 5 3 3 6" in handheld.play("").lines
    assert handheld.game.throws == 1


@pytest.mark.parametrize("impatient", ["roll", "1", "5", "key:space", "key:escape"])
def test_a_score_is_not_shown_before_it_is_on_the_disk_and_a_press_meanwhile_is_dropped(impatient):
    handheld = SlowHandheld("yahtzee", "Ann,Bo").play("roll*3")
    handheld.disk.delay, score_list = 1, handheld.lines
    assert handheld.play(f"wait:0 roll wait:400 {impatient} wait:400").lines == score_list
    assert (handheld.play("").bar, handheld.labels[0]) == ("Throw for Bo", "Undo")


def test_roll_is_guarded_when_a_score_appears_late():
    handheld = SlowHandheld("yahtzee", "Ann,Bo").play("roll key:m")
    handheld.disk.delay = 1
    assert handheld.play("wait:0 key:y wait:1100 roll").bar == "Throw for Bo"


def test_holds_never_wait_for_the_disk_and_only_the_newest_state_is_queued():
    store = WatchedStore()
    handheld = SlowHandheld("yahtzee", store=store).play("roll")
    handheld.disk.delay, store.saved = 2, []
    handheld.play("wait:0 1 wait:20 2 wait:20 3 wait:20 2 wait:20")
    assert handheld.labels == ["HELD", "hold", "HELD", "hold", "hold"]
    handheld.play("wait:0 roll")
    assert [(s.game.held, s.game.throws) for s in store.saved] == [({1}, 1), ({1, 3}, 2)]


def test_quick_changes_of_a_seat_do_not_wait_for_the_disk():
    handheld = SlowHandheld("yahtzee").play("4").choose("Players")
    handheld.disk.delay = 2
    assert ">Ann Perfect" in handheld.play("wait:0 5 wait:20 5 wait:20 5 wait:0").lines


def test_a_disk_that_hangs_does_not_stop_play():
    handheld = SlowHandheld("yahtzee").play("roll*3")
    handheld.disk.delay = FOR_EVER
    assert {"Ann scored", "not saved"} <= set(handheld.play("wait:0 roll wait:5001").lines)
    assert handheld.play("wait:300 roll wait:600").bar == "Throw 5 dice"


@pytest.mark.parametrize(("stall", "seconds_marked"), [(6, [5]), (8.5, [5, 6, 7, 8, 9])])
def test_after_a_stall_a_slow_disk_catches_up_and_the_mark_clears(stall, seconds_marked):
    store = WatchedStore()
    handheld = SlowHandheld("yahtzee", "Ann,Bo", store=store).play("")
    handheld.disk.delay = chain([stall], repeat(2)).__next__
    marked = [handheld.play("wait:0 roll wait:970").console.view.status.unsaved for _ in range(60)]
    assert [second for second, mark in enumerate(marked) if mark] == seconds_marked
    handheld.console.gate.flush()
    handheld.device.clock.sleep(LAST_WRITE_TIME)
    assert (store.saved[-1].game, handheld.game.turn > 2) == (handheld.game, True)


def test_games_that_end_during_a_stall_are_saved_with_the_newest_state(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        handheld = SlowHandheld("yahtzee", store=store, discard=True, frame=1).play("")
        handheld.disk.delay = chain([1000], repeat(1)).__next__
        handheld.play("wait:0 roll wait:1000 " * 140)
        assert "not saved" in handheld.lines
        assert "not saved" not in handheld.play("wait:1000000").lines
    totals = [(game.standings[0].total,) for game in read_history(tmp_path).games]
    assert (tuple(totals), len(totals)) == (handheld.console.state.match.results, 2)


@pytest.mark.parametrize("stalled", [False, True])
@pytest.mark.parametrize(
    "way_out",
    ["4 'choose:New game' 5", "roll roll", "1 roll roll roll"],
    ids=["from the result", "from the match table", "after an undo"],
)
def test_a_match_counts_once_however_it_is_left_after_its_last_game(way_out, stalled):
    match = Match.new("yahtzee", ["Ann", "Bo"], games=3)
    match = replace(match, results=((400, 10), (400, 10)))
    handheld = SlowHandheld(new_match=match, discard=True, frame=1)
    handheld.play("roll long-roll roll " * 25 + "roll long-roll")
    handheld.disk.delay = 60 * stalled
    handheld.play(f"roll {way_out} roll roll")
    assert handheld.console.state.match.results == ()
    handheld.play("wait:130000")
    records = handheld.deps.store.records(handheld.console.gate.snapshot)
    ann = records.progress_of("yahtzee", "Ann")
    assert (ann.matches_won, ann.matches) == (1, 1)


def test_a_full_disk_shows_a_mark_until_saving_catches_up_by_itself():
    store = WatchedStore()
    handheld = Handheld("yahtzee", store=store).play("")
    store.full = True
    assert "not saved" in handheld.play("roll*5").lines
    store.full = False
    assert "not saved" not in handheld.play("wait:15000").lines
    assert store.saved[-1].game == handheld.game


def test_quit_promises_nothing_while_play_is_not_saved():
    store = WatchedStore()
    handheld = Handheld("yahtzee", store=store).play("")
    store.full = True
    assert "may be lost" in handheld.play("roll*4 4").choose("Quit").text
    store.full = False
    assert "goes on next time" in handheld.play("1 wait:15000 roll").text


def test_copy_saves_is_given_what_the_disk_refused():
    store, copied = WatchedStore(), []
    store.full = True

    def copy_saves(snapshot):
        copied.append(snapshot.game)
        return SaveNotice(SaveCode.COPIED)

    handheld = Handheld("yahtzee", store=store, copy_saves=copy_saves).play("roll*4 4")
    assert "Copied" in handheld.choose("Copy saves").text
    assert copied == [handheld.game]


def test_a_seat_switched_at_the_match_table_stays_switched_when_put_aside(tmp_path):
    keep(tmp_path, at(finished(), counted=True))
    with closing(Store.open(tmp_path)) as store:
        Handheld(store=store).play("4").choose("Players").play("3 5")
    with closing(Store.open(tmp_path)) as store:
        Handheld("yahtzee", "Cy", store=store).play("")
    (aside,) = reopened(tmp_path).snapshot.put_aside
    assert aside.match.players[1] == Player("Bob", computer=True, level=Level.EASY)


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


@pytest.mark.parametrize("odd", [{"volume": 3}, [True], 1, 1.0, "yes", None])
def test_a_stored_setting_of_the_wrong_type_gives_way_to_its_default(odd):
    store = Store.open(None)
    store.snapshot = Snapshot(settings={"coach": odd, "brightness": True, "pace": "Fast"})
    assert Handheld(store=store, assumed_settings={}).console.state.settings == Settings(
        pace="Fast"
    )
