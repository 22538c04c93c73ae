import socket

import pytest

from hal.errors import HardwareError
from hal.power.shutdown import power_off


@pytest.fixture
def switch(tmp_path_factory):
    return tmp_path_factory.mktemp("run") / "switch"


@pytest.fixture
def listener(switch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM | socket.SOCK_NONBLOCK) as listener:
        listener.bind(str(switch))
        yield listener


def test_it_connects_and_says_nothing(switch, listener):
    listener.listen()
    power_off(switch)
    with listener.accept()[0] as caller:
        assert caller.recv(1) == b""


def test_a_missing_socket_is_named(switch):
    with pytest.raises(HardwareError, match=r"yotbox-poweroff\.socket is not running"):
        power_off(switch)


def test_so_is_one_that_nobody_listens_on(switch, listener):
    with pytest.raises(HardwareError, match=r"yotbox-poweroff\.socket is not running"):
        power_off(switch)


def test_a_listener_that_never_answers_cannot_hang_the_game(switch, listener):
    listener.listen(0)
    power_off(switch)
    with pytest.raises(HardwareError, match="cannot power off: Resource temporarily unavailable"):
        power_off(switch)
