import pytest
from gpiozero.pins.mock import MockFactory

from hal.boards import BOARDS, REFERENCE
from hal.config.board import with_settings
from hal.config.wiring import HEADER, wires
from hal.mock.wires import PI_ZERO_2_W

PINS = MockFactory(PI_ZERO_2_W).board_info.headers["J8"].pins  # gpiozero's own table


def test_the_header_is_the_pis():
    assert {bcm: PINS[pin].name for bcm, pin in HEADER.items()} == {
        bcm: f"GPIO{bcm}" for bcm in range(2, 28)
    }


@pytest.mark.parametrize("name", BOARDS)
def test_each_wire_has_a_header_pin_of_its_own_and_of_the_right_kind(name):
    listed = wires(with_settings(BOARDS[name], {"pins.power": 14}))
    assert len({wire.header for wire in listed}) == len(listed)
    for wire in listed:
        supply = "GND" if wire.use == "GND" else "3V3"
        assert PINS[wire.header].name == (f"GPIO{wire.bcm}" if wire.bcm else supply)


def test_the_reference_box():
    assert {wire.use: wire.header for wire in wires(REFERENCE) if wire.bcm} == {
        **{"DIN (MOSI)": 19, "CLK (SCLK)": 23, "CS": 24, "DC": 18, "RST": 22, "signal": 32},
        **{"hold1": 29, "hold2": 31, "hold3": 33, "hold4": 35, "hold5": 37, "roll": 36},
    }
