"""The circuit board's description and router. `make check-board` tests the boards themselves."""

from dataclasses import replace

import pytest

from enclosure.board import design
from enclosure.board.router import BACK, FRONT, Pad, Router
from enclosure.cases import SMALL
from hal.boards import BOARDS, REFERENCE


def pad(net, x, y):
    return Pad(net, (x, y), (1.7, 1.7), 0.85)


def test_a_moved_pin_moves_on_the_socket(monkeypatch):
    moved = replace(REFERENCE, switches={**REFERENCE.switches, "roll": 21})
    monkeypatch.setitem(BOARDS, SMALL.board, moved)
    socket, *_ = design.components(SMALL)
    assert [pin for pin, net in socket.nets.items() if net == "ROLL"] == [40]


def test_a_net_that_must_cross_another_takes_the_back():
    pads = [pad("A", -5.08, 0), pad("A", 5.08, 0), pad("B", 0, -5.08), pad("B", 0, 5.08)]
    router = Router(pads, (0, 0), on_board=lambda at: max(map(abs, at)) < 5.5)
    assert [[track.layer for track in router.route(net)[0]] for net in "AB"] == [[FRONT], [BACK]]


def test_a_net_with_no_way_through_is_named():
    pads = [pad("A", -5.08, 0), pad("B", 0, 0), pad("A", 5.08, 0)]
    router = Router(pads, (0, 0), on_board=lambda at: abs(at[0]) < 6 and abs(at[1]) < 1)
    with pytest.raises(ValueError, match="no room for a track of A"):
        router.route("A")
