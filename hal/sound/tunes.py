"""The device's sounds."""

from enum import Enum

REST = 0
# A piezo is loudest from 2 to 4 kHz.
G6, C7, D7, E7, G7, A7, C8 = 1568, 2093, 2349, 2637, 3136, 3520, 4186


class Tune(Enum):
    """Each note is its pitch in hertz and its length in milliseconds."""

    PRESS = ((G7, 15),)
    # Clicks that slow down like bouncing dice, for as long as the tumble lasts.
    TUMBLE = (
        *((E7, 15), (REST, 25), (C7, 15), (REST, 35), (A7, 15), (REST, 50)),
        *((D7, 15), (REST, 70), (G7, 15), (REST, 90), (G6, 15), (REST, 110), (C7, 20)),
    )
    PRAISE = ((C7, 80), (E7, 80), (G7, 160))
    FANFARE = (
        *((G6, 100), (C7, 100), (E7, 100), (G7, 160), (REST, 40)),
        *((E7, 100), (G7, 100), (C8, 400)),
    )
