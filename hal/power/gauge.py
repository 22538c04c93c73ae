"""A steady charge from unsteady readings. A pure state machine: feed it once every INTERVAL.

A load only ever pulls a cell's voltage down, so the charge is read from the upper quartile of the
last WINDOW readings. That ignores a sag in three quarters of them, and nonsense in one quarter.
A charger pushes the voltage up, so then the figure may climb only as fast as a cell charges.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise

from hal.power.pisugar import Reading

INTERVAL = 1.0  # seconds
WINDOW = 60  # readings
FEWEST = 3  # readings before a charge is shown
MOST_MISSES = 10  # in a row; after that the charge is unknown
PLAUSIBLE = range(2800, 4500)  # millivolts
LOW, FLAT = 15, 3  # percent
HYSTERESIS = 5  # percent by which the charge must move the wrong way before that is shown
CHARGING_RISE = 100  # millivolts that a charger is taken to add; an estimate
FASTEST_CHARGE = 100 / 3600  # percent a second: a cell takes an hour at least
PLATEAU = 88  # percent; above it the curve is too flat for a noisy voltage
BRIEF_CONTACT = 30  # readings; a charger that is gone sooner may be loose
FIRM_CONTACT = 10  # readings for which a loose charger must then hold, to be believed
CURVE = (  # millivolts and percent, from the maker's daemon
    *((3100, 0), (3320, 4.5), (3490, 25.6), (3580, 49), (3620, 55)),
    *((3700, 65), (3800, 77), (3900, 88), (4050, 95), (4100, 100)),
)


def percent_at(millivolts: float) -> int:
    return round(_interpolate(CURVE, millivolts))


def millivolts_at(percent: float) -> int:
    return round(_interpolate([point[::-1] for point in CURVE], percent))


def _interpolate(points: Sequence[tuple[float, float]], x: float) -> float:
    for (x0, y0), (x1, y1) in pairwise(points):
        if x <= x1:
            return y0 + (y1 - y0) * max(0, x - x0) / (x1 - x0)
    return points[-1][1]


def _upper_quartile(values: Iterable[int]) -> int:
    ordered = sorted(values)
    return ordered[(len(ordered) - 1) * 3 // 4]


class Gauge:
    def __init__(self) -> None:
        self.percent: int | None = None  # None while it is unknown
        self.plugged_in = False
        self.button = False  # the power button asks for a stop
        self.ceiling = 100.0  # the most that the cell can have been charged to by now
        self._window: deque[Reading] = deque(maxlen=WINDOW)
        self._contact = 0  # readings since the charger came
        self._charger_is_loose = False
        self._last: Reading | None = None
        self._misses = 0

    @property
    def silent(self) -> bool:
        return self._misses >= MOST_MISSES

    @property
    def settled(self) -> bool:
        """Whether there are enough readings to tell a low cell from a sag."""
        return len(self._window) == WINDOW

    @property
    def on_battery(self) -> bool:
        return self.percent is not None and not self.plugged_in

    @property
    def low(self) -> bool:
        return self._discharged_to(LOW)

    @property
    def flat(self) -> bool:
        return self.settled and self._discharged_to(FLAT)

    def update(self, reading: Reading | None) -> None:
        """`reading` is None if the battery did not answer."""
        if reading:
            self._update_flags(reading)
        if reading is None or reading.millivolts not in PLAUSIBLE:
            self._miss()
            return
        was_settled, self._misses = self.settled, 0
        self._window.append(reading)
        if len(self._window) >= FEWEST:
            self._update_percent(just_settled=self.settled and not was_settled)

    def _discharged_to(self, percent: int) -> bool:
        return self.percent is not None and self.percent <= percent and not self.plugged_in

    def _update_flags(self, reading: Reading) -> None:
        """A flag counts once two readings in a row agree on it."""
        last, self._last = self._last, reading
        self.button = bool(last and last.button and reading.button)
        if reading.plugged_in:
            self._contact += 1
            self.plugged_in |= self._contact >= (FIRM_CONTACT if self._charger_is_loose else 2)
        elif not self.plugged_in:
            self._contact = 0
        elif last and not last.plugged_in:
            self._charger_is_loose = self._contact < BRIEF_CONTACT
            self.plugged_in, self._contact = False, 0

    def _miss(self) -> None:
        self._misses += 1
        if self.silent:
            self.percent = None
        if self._misses >= WINDOW:  # no sooner, or a gauge that comes and goes would never settle
            self._window.clear()
            self.ceiling = 100

    def _update_percent(self, just_settled: bool) -> None:
        """The figure falls on battery and rises on the charger, and does not flicker back."""
        percent = self._estimate()
        if any(reading.plugged_in for reading in self._window) and len(self._window) > FEWEST:
            self.ceiling += FASTEST_CHARGE * INTERVAL * self._window[-1].plugged_in
            percent = min(percent, int(self.ceiling))
        else:
            self.ceiling = percent
        if self.percent is not None and not just_settled:
            wrong_way = self.percent - percent if self.plugged_in else percent - self.percent
            if 0 < wrong_way < HYSTERESIS:
                return
        self.percent = percent

    def _estimate(self) -> int:
        at_rest = (each.millivolts - CHARGING_RISE * each.plugged_in for each in self._window)
        percent = percent_at(_upper_quartile(at_rest))
        # How the board finds its own figure is not known, so that is trusted only on the plateau.
        own = _upper_quartile(each.percent for each in self._window)
        return min(percent, max(own, PLATEAU)) if own else percent
