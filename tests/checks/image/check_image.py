"""`make check-image`: the image that `make image` wrote, booted seven times in QEMU.

The machine is a Pi 3A+ with the Zero 2 W's device tree, or once a Pi 4 (models.py), and has no
network. Files stand for cards, and presses are interrupts on the GPIO pins. The check does the
firmware's work itself; its kernel arguments (qemu.py) add a serial shell, and turn off the power
driver and systemd's watchdog.

The time to READY is by the guest's clock, which counts one instruction, on any core, as a
nanosecond. It is a proxy for the work of booting, and not a Pi's boot time.
"""

import random
import re
import subprocess
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pytest

from firmware.engine.moves import Score
from firmware.engine.rules.catalogue import built_in_games
from firmware.facts.saves import SaveCode, SaveNotice
from firmware.languages import LANGUAGES
from firmware.storage import transfer
from firmware.strategy.solver.model import model_for
from firmware.strategy.tables import cache
from hal.boards import BOARDS, MISO, PISUGAR_3, REFERENCE
from hal.config.load import BOOT_FILE, load_or_last_good
from hal.events import Button
from tests.checks.image import led
from tests.checks.image.card import BOOT, DATA, IMAGE, ROOT, TOOLS, Card
from tests.checks.image.models import PI_4
from tests.checks.image.player import Player, saved_game
from tests.checks.image.qemu import Pi
from tests.checks.image.wires import GPIO_SET

MOST_BYTES = 100_000_000
MOST_SECONDS = 3.6  # to READY, on a guest that runs an instruction each nanosecond
I2C_BOARD = BOARDS["ssd1306"]
LIST_TABLES = "ls -i /var/lib/yotbox/tables"
HOUSE_RULES = "grandma.toml"
PROBLEM = "yotbox-problem.txt"
AWAIT_REPORT = "until systemctl -q is-active yotbox-report; do sleep 1; done"
WL_ON = 41  # the pin that powers a Zero's Wi-Fi chip


@pytest.fixture(scope="module")
def new_card():
    with TemporaryDirectory(dir=TOOLS / "tmp") as folder:
        image = Path(folder, "yotbox.img")
        with image.open("wb") as file:
            subprocess.run(["xz", "--decompress", "--stdout", IMAGE], stdout=file, check=True)
        yield lambda: Card(Path(mkdtemp(dir=folder)), image)


@pytest.fixture(scope="module")
def family_card(new_card):
    """The tests that take this card run in order, and each goes on from the last."""
    return new_card()


def choose_board(card, board):
    """As in Notepad: change the one word, and for a battery remove a #."""
    text = card.read(BOOT_FILE.name)
    text = re.sub(rb'(?m)^board = ".*"', f'board = "{board.name}"'.encode(), text)
    card.write(
        BOOT_FILE.name, text.replace(b"# battery =", b"battery =") if board.battery else text
    )


def with_battery(board):
    return replace(board, battery=PISUGAR_3)


def test_the_image_is_small_and_has_every_table(new_card, capsys):
    with capsys.disabled():
        print(f"{IMAGE.stat().st_size / 1e6:.1f} MB", end=" ")
    assert IMAGE.stat().st_size <= MOST_BYTES
    card = new_card()
    assert len(card.partitions) == 3
    tables = card.saves() / "tables"
    for rules in built_in_games():
        found = cache.load(tables, model_for(rules))
        assert found, rules.id
        assert found.can_coach, rules.id


def test_the_first_start_leads_to_a_throw_and_a_hold(family_card, tmp_path, capsys):
    card = family_card
    (tmp_path / HOUSE_RULES).write_bytes(card.read(f"examples/{HOUSE_RULES}"))
    card.write(f"games/{HOUSE_RULES}", card.read(f"examples/{HOUSE_RULES}"))
    untouched = card.partition(BOOT), card.partition(ROOT)
    with Pi(card, REFERENCE) as pi:
        player = Player(pi, card.saves(), games_dir=tmp_path)
        assert "ROLL: Play" in player.text
        seconds = int(pi.service("ActiveEnterTimestampMonotonic")) / 1e6
        with capsys.disabled():
            print(f"READY after {seconds:.2f} s of the guest's time", end=" ")
        assert seconds <= MOST_SECONDS
        assert_locked_down(pi)
        assert pi.output(WL_ON) == 0
        assert_lists_house_rules(player)
        for code in LANGUAGES:
            player.press_label(code.upper())
        # The dice are random, and the box holds all five of a throw that it cheers.
        player.roll_until(lambda: player.game and player.game.throws and not player.game.held)
        player.press(Button(2))
        assert player.game.held == {2}
        # It flickered, and then shone once, for READY.
        assert re.fullmatch(r"\.?(\*\.){5,}", flashes := led.history(pi))
        assert pi.shell("cut -d' ' -f1,2 /sys/class/leds/ACT/pattern") == "1 3000"
        pi.run_for(3)
        assert led.history(pi) == flashes
    assert saved_game(card.saves()).moves == player.game.moves
    assert (card.partition(BOOT), card.partition(ROOT)) == untouched


def assert_lists_house_rules(player):
    player.press_label("Menu")
    player.choose("Rules")
    player.move_to("Grandma", "▲")
    assert "Four throws, no Pair" in player.text  # the summary of the game under the cursor
    for _ in range(2):
        player.press_label("Back")


def assert_locked_down(pi):
    for path in ("/x", "/etc/x", "/boot/firmware/x"):
        assert "Read-only file system" in pi.shell(f"mount -o remount,rw /; touch {path}")
    assert pi.shell("ls /sys/class/net") == "lo"
    running = pi.shell("systemctl -t service --state=running --plain --no-legend | cut -d' ' -f1")
    assert running.split() == ["debug-shell.service", "systemd-journald.service", "yotbox.service"]
    status = pi.shell(f"cat /proc/{pi.service('MainPID')}/status")
    assert re.search(r"^Uid:\s+900\b.*^CapBnd:\s+0+$.*^Seccomp:\s+2$", status, re.M | re.S)


def test_after_a_pulled_plug_the_same_dice_are_scored_on_an_st7735_copied_and_left(family_card):
    card, before, board = family_card, family_card.saves(), with_battery(BOARDS["st7735"])
    choose_board(card, board)
    with Pi(card, board) as pi:
        player = Player(pi, before)
        assert pi.battery.button_is_soft
        assert player.game.held == {2}
        old_scores, tables = count_scores(player.game), pi.shell(LIST_TABLES)
        player.roll_until(lambda: count_scores(player.game) > old_scores)
        assert pi.shell(LIST_TABLES) == tables  # the computer has played, and built none

        player.press_label("Menu")
        player.choose("Copy saves", "▲")
        assert "Copied" in player.text
        player.press_label("Back")
        player.choose("Power off")
        assert "Power off?" in player.text
        pi.tap("hold5")
        assert re.search("reboot: (Power down|System halted)", pi.wait_until_off())
        pi.panel.catch_up()
        assert not pi.panel.controller.awake
    assert (pi.battery.cut_after, pi.battery.button_is_soft) == (10, False)
    assert transfer.COPY.name in card.names()
    assert card.fat_is_sound()
    assert "needs_recovery" not in card.describe_data()


def count_scores(game):
    return sum(isinstance(move, Score) for move in game.moves)


def test_a_new_image_takes_the_saves_in_plays_on_i2c_and_reboots_with_no_cut(family_card, new_card):
    card, saves, board = new_card(), family_card.saves(), with_battery(I2C_BOARD)
    card.write(transfer.COPY.name, family_card.read(transfer.COPY.name))
    choose_board(card, board)
    with Pi(card, board) as pi:
        player = Player(pi, saves, notice=SaveNotice(SaveCode.CARRIED_OVER, 0))
        player.roll_until(lambda: player.game.throws)
        assert pi.battery.button_is_soft
        pi.crash_and_reboot()
        assert "reboot: Restarting system" in pi.wait_until_off()
    assert (pi.battery.cut_after, pi.battery.button_is_soft) == (None, False)
    old_moves = saved_game(saves).moves
    assert saved_game(card.saves()).moves[: len(old_moves)] == old_moves


def test_a_hat_with_dc_on_miso_plays(new_card):
    card, board = new_card(), BOARDS["pirate-audio"]
    choose_board(card, board)
    saves = card.saves()
    with Pi(card, board) as pi:
        player = Player(pi, saves)
        assert pi.output(MISO) is not None
        player.roll_until(lambda: player.game and player.game.throws)


def test_a_bad_configuration_and_a_ruined_data_partition_are_survived(new_card, tmp_path):
    card, file = new_card(), tmp_path / BOOT_FILE.name
    file.write_text("board = yotbox\n[pins\n")
    error = load_or_last_good(file, tmp_path)[1].replace(str(file), str(BOOT_FILE))
    card.write(file.name, file.read_bytes())
    card.overwrite(DATA, random.Random(0).randbytes(card.partitions[DATA][1]))
    untouched = card.partition(BOOT), card.partition(DATA)
    with Pi(card, REFERENCE) as pi:
        player = Player(pi, None, SaveNotice(SaveCode.CANNOT_SAVE), error)
        player.roll_until(lambda: player.game)
        assert player.twin.console.gate.unsaved
        break_game = "mount --bind /bin/false /usr/bin/yotbox; systemctl kill -s KILL yotbox"
        assert led.count_flashes(pi, after=break_game) == 5
        assert pi.arms_its_watchdog()
    assert (card.partition(BOOT), card.partition(DATA)) == untouched


def test_a_damaged_data_partition_is_repaired_and_a_missing_panel_reported(family_card):
    card, game = family_card, saved_game(family_card.saves())
    card.overwrite(DATA, bytes(8192))  # the superblock and the group descriptors
    choose_board(card, I2C_BOARD)
    with Pi(card, I2C_BOARD, panel_fitted=False) as pi:
        pi.shell(AWAIT_REPORT)
        assert led.count_flashes(pi) == 2
        assert_each_press_clicks(pi)
        assert re.search(r"ext4 rw,", pi.shell("grep /var/lib/yotbox /proc/mounts"))
    report = card.read(PROBLEM).decode()
    print(report)
    assert "there is no panel to play on" in report
    assert "nothing answers at 0x3C" in report
    assert not re.search(r"\b(apt|raspi-config|sudo|pip)\b", report)
    assert card.fat_is_sound()
    assert saved_game(card.saves()).moves == game.moves


def assert_each_press_clicks(pi):
    pulse = f"addr {pi.model.peripherals + GPIO_SET:#x} value {1 << pi.board.piezo:#x} "
    for switch in pi.board.switches:
        before = pi.trace.read_text().count(pulse)
        pi.tap(switch)
        pi.run_for(0.5)
        assert pi.trace.read_text().count(pulse) > before, switch


def test_a_pi_4_reports_a_failing_spi_bus_and_shows_the_picture_once_it_works(new_card):
    """QEMU's Pi 4 has no SPI interrupt, so long transfers time out until the driver polls."""
    card = new_card()
    saves = card.saves()
    with Pi(card, REFERENCE, model=PI_4) as pi:
        pi.shell(AWAIT_REPORT)
        assert led.count_flashes(pi) == 2
        pi.shell("echo 1000000 >/sys/module/spi_bcm2835/parameters/polling_limit_us")
        assert "ROLL: Play" in Player(pi, saves).text
    report = card.read(PROBLEM).decode()
    print(report)
    assert "there is no panel to play on: SPI transfers fail (Connection timed out)" in report
