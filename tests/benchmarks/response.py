"""What a hold press and a tumble cost, in CPU and on the bus. Status 1 if a target is missed."""

import sys
import time
from itertools import product
from statistics import median

from firmware.app.wiring import FRAME_TIME
from hal.boards import BOARDS, REFERENCE
from hal.events import Button
from tests.benchmarks.full_frame import stock_show
from tests.benchmarks.measure import Report
from tests.support.slow import SlowHandheld

COLOUR_BOARDS = {"yotbox": 0.25, "st7789": 0.5, "ili9341": 0.5}  # the tumble's share of the bus
WAYS = {"": {}, ", large print": {"large_print": True}, ", coach": {"coach": True}}
TURNS = 12
HOLDS = [Button(number) for number in (1, 3, 4, 1, 5, 2, 3, 4, 5, 2)]


def handheld_on(board, game, settings):
    return SlowHandheld(game, board=board, discard=True, settings=settings).play("")


def hold_press(handheld, button):
    """CPU seconds from the edge to the last byte, and the bytes."""
    sent = handheld.device.bus.bytes
    start = time.process_time()
    handheld.device.push(button, down=True)
    handheld.console.step()
    spent = handheld.sent_at - start
    assert spent > 0, "the press sent no frame"
    handheld.wait(0.05)
    handheld.device.push(button, down=False)
    handheld.wait(0.05)
    sent = handheld.device.bus.bytes - sent
    handheld.settle()  # so that the next press finds the coach's words on the panel
    return spent, sent


def stock_frame(show, image):
    start = time.process_time()
    show(image)
    return time.process_time() - start


def tumble(handheld):
    """The bus's busy share while all five dice tumble at 30 frames a second."""
    handheld.press(Button.ROLL)
    busy, frames = handheld.device.bus.seconds, len(handheld.shown)
    while handheld.console.navigator.tumbling:
        handheld.console.step()
    share = (handheld.device.bus.seconds - busy) / ((len(handheld.shown) - frames) * FRAME_TIME)
    handheld.settle()
    return share


def play(board, settings, show, image):
    """Both games, with a stock frame timed after every press."""
    presses, shares = [], []
    for game in ("superyot", "yahtzee"):
        handheld = handheld_on(board, game, settings)
        for _ in range(TURNS):
            shares.append(tumble(handheld))
            presses += [(*hold_press(handheld, b), stock_frame(show, image)) for b in HOLDS]
            handheld.play("long-roll roll")
    ratio = median(spent / stock for spent, _, stock in presses)
    return ratio, *map(median, zip(*presses, strict=True)), max(shares)


def main():
    report, show = Report(), stock_show(REFERENCE.panel)
    image = SlowHandheld("superyot").play("roll").device.picture()
    for (board, bus_share), (way, settings) in product(COLOUR_BOARDS.items(), WAYS.items()):
        ratio, spent, sent, stock, busy = play(board, settings, show, image)
        panel = BOARDS[board].panel
        if board == REFERENCE.name:
            detail = f"{spent * 1e3:.2f} ms against {stock * 1e3:.2f} ms"
            report.at_most(f"Hold press, CPU against a stock frame{way}", ratio, 0.15, detail)
        whole = 2 * panel.size[0] * panel.size[1]
        report.at_most(f"Hold press, of a frame, {board}{way}", sent / whole, 0.15, f"{sent:.0f} B")
        speed = f"at {panel.speed_hz / 1e6:.0f} MHz"
        report.at_most(f"Worst tumble, share of the bus, {board}{way}", busy, bus_share, speed)
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
