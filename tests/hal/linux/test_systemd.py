import os
import socket

import pytest

from hal.linux.systemd import Service


class Manager:
    """The far end of NOTIFY_SOCKET."""

    def __init__(self, address):
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK)
        self.socket.bind(address.replace("@", "\0"))
        self.address = address

    def start(self, **environment):
        return Service.from_environment({"NOTIFY_SOCKET": self.address, **environment})

    def heard(self):
        messages = []
        while True:
            try:
                messages.append(self.socket.recv(4096).decode())
            except BlockingIOError:
                return messages


@pytest.fixture(params=["path", "abstract"])
def manager(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("run") / "notify"
    manager = Manager(str(path) if request.param == "path" else f"@{path}")
    with manager.socket:
        yield manager


def test_a_whole_life(manager):
    service = manager.start(WATCHDOG_USEC="30000000")
    service.ready()
    service.status("superyot: Łukasz")
    service.feed()
    service.stopping()
    assert service.managed
    assert manager.heard() == ["READY=1", "STATUS=superyot: Łukasz", "WATCHDOG=1", "STOPPING=1"]


def test_a_status_is_sent_only_when_it_changes(manager):
    service = manager.start()
    for text in "a", "a", "b", "a":
        service.status(text)
    assert manager.heard() == ["STATUS=a", "STATUS=b", "STATUS=a"]


def test_a_name_cannot_forge_a_message(manager):
    manager.start().status("Ann\nSTOPPING=1\x1b\0\udc80!")
    assert manager.heard() == ["STATUS=Ann STOPPING=1   !"]


@pytest.mark.parametrize(
    ("environment", "interval"),
    [
        ({"WATCHDOG_USEC": "30000000"}, 10),
        ({"WATCHDOG_USEC": "30000000", "WATCHDOG_PID": "ours"}, 10),
        ({"WATCHDOG_USEC": "30000000", "WATCHDOG_PID": "0"}, None),
        ({"WATCHDOG_USEC": "0"}, None),
        ({"WATCHDOG_USEC": "soon"}, None),
        ({}, None),
    ],
)
def test_only_our_own_watchdog_is_fed(manager, environment, interval):
    ours = {name: value.replace("ours", str(os.getpid())) for name, value in environment.items()}
    service = manager.start(**ours)
    service.feed()
    assert service.watchdog_interval == interval
    assert manager.heard() == (["WATCHDOG=1"] if interval else [])


@pytest.mark.parametrize("address", [None, "", "vsock:2:1234"])
def test_without_systemd_there_is_no_watchdog(address):
    environment = {} if address is None else {"NOTIFY_SOCKET": address}
    service = Service.from_environment({"WATCHDOG_USEC": "30000000", **environment})
    service.ready()
    assert (service.managed, service.watchdog_interval) == (False, None)


def test_the_game_outlives_a_manager_that_has_gone(manager):
    service = manager.start()
    manager.socket.close()
    service.ready()
    assert service.managed
