"""Short random walks reach every screen and break nothing. `make check-long` takes many more."""

import logging

import pytest

from firmware.app.navigator import Navigator
from firmware.ui.screens.common.base import Screen
from tests.support.walks import walk_in

WALKS = {"play": 21, "setup": 10, "scores": 9, "system": 10}  # for each folder of screens
# Base classes, which cannot be shown, and screens that need a crash or a battery.
UNREACHABLE = {"AfterScore", "Cards", "ListMenu", "Paged", "Spell"}
UNREACHABLE |= {"ErrorScreen", "LowBattery", "PoweringOff"}


def kinds_of(screen):
    return {kind for child in screen.__subclasses__() for kind in (child, *kinds_of(child))}


def folder_of(kind):
    """The walks among the scores also answer for the screens that all folders share."""
    return kind.__module__.split(".")[-2].replace("common", "scores")


def test_every_folder_of_screens_has_its_walks():
    assert set(map(folder_of, kinds_of(Screen))) == set(WALKS)


@pytest.mark.usefixtures("unpainted")  # each walk paints the views that it checks
@pytest.mark.parametrize("folder", WALKS)
def test_random_presses_reach_every_screen_and_break_nothing(folder, caplog, monkeypatch):
    caplog.set_level(logging.WARNING)
    seen, view = set(), Navigator.view

    def noting_the_screen(navigator, *args):
        seen.add(type(navigator.screen))
        return view(navigator, *args)

    monkeypatch.setattr(Navigator, "view", noting_the_screen)
    for seed in range(WALKS[folder]):
        walk_in(folder, seed)
        assert caplog.text == "", f"seed {seed}"
    expected = {kind for kind in kinds_of(Screen) if folder_of(kind) == folder}
    assert {kind.__name__ for kind in expected - seen} <= UNREACHABLE
