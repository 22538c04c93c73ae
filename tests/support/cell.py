"""A cell that runs down as a real one might be read: with noise, sags and nonsense."""

from hal.power.gauge import millivolts_at


def discharge(chance, start, seconds):
    """The true percentage and the millivolts read, each second, and then those of an empty cell."""
    sag_left = rest = depth = 0
    for second in range(10 * seconds):
        if sag_left <= 0 and rest <= 0:
            sag_left, rest, depth = chance.randint(1, 25), 60, chance.randint(50, 450)
        percent = max(0, start * (1 - second / seconds))
        read = millivolts_at(percent) + round(chance.gauss(0, 10)) - depth * (sag_left > 0)
        sag_left, rest = sag_left - 1, rest - (sag_left <= 0)
        yield percent, chance.randrange(65536) if chance.random() < 0.03 else read
