"""The window on SDL's dummy drivers: real SDL events go in, and the device's events come out."""

from array import array
from itertools import pairwise

import pygame
import pytest

from hal.boards import BOARDS
from hal.emulator.case import Case
from hal.emulator.speaker import RATE
from hal.emulator.window import Window
from hal.errors import HardwareError
from hal.events import Button, Key, Press, Release, Stop
from hal.sound.tunes import Tune
from tests.support.devices import device_of, events, noise


@pytest.fixture(autouse=True)
def _dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("hal.emulator.case.OVERSAMPLE", 1)  # smooth corners take time
    yield
    pygame.quit()


def send(window, device, kind, **details):
    pygame.event.post(pygame.Event(kind, **details))
    window.pump()
    return events(device, 0.1)


def kinds(heard):
    return [(type(event), event.button) for event in heard if isinstance(event, Press | Release)]


@pytest.mark.parametrize("name", ["yotbox", "waveshare-lcd-1.3"])
def test_the_mouse_and_the_keys_drive_the_pins(name):
    device = device_of(name)
    window = Window(device)
    for button, key in zip(Button, "12345 ", strict=True):
        click = {"button": pygame.BUTTON_LEFT, "pos": window.case.cap(button).center}
        assert kinds(send(window, device, pygame.MOUSEBUTTONDOWN, **click)) == [(Press, button)]
        assert kinds(send(window, device, pygame.MOUSEBUTTONUP, **click)) == [(Release, button)]
        stroke = {"key": ord(key), "unicode": key}
        assert kinds(send(window, device, pygame.KEYDOWN, **stroke)) == [(Press, button)]
        assert send(window, device, pygame.TEXTINPUT, text=key) == []
        assert kinds(send(window, device, pygame.KEYUP, **stroke)) == [(Release, button)]


def test_other_keys_are_passed_on_and_digits_are_text_while_a_name_is_typed():
    device = device_of()
    window = Window(device)
    assert send(window, device, pygame.KEYDOWN, key=pygame.K_ESCAPE) == [Key("escape")]
    assert send(window, device, pygame.TEXTINPUT, text="ë") == [Key("ë")]
    window.typing = True
    assert send(window, device, pygame.KEYDOWN, key=pygame.K_1, unicode="1") == []
    assert send(window, device, pygame.TEXTINPUT, text="1") == [Key("1")]
    assert send(window, device, pygame.QUIT) == [Stop()]


@pytest.mark.parametrize("name", ["yotbox", "sh1106", "st7789", "ili9341"])
def test_the_window_shows_the_decoded_panel_at_a_whole_scale(name):
    device = device_of(name)
    window = Window(device)
    device.panel.show(noise(device.panel))
    events(device)
    window.pump()
    (width, height), scale = device.panel.size, window.case.scale
    shown = pygame.display.get_surface().subsurface(window.case.panel)
    expected = device.picture().resize((width * scale, height * scale), resample=0)
    assert pygame.image.tobytes(shown, "RGB") == expected.tobytes()


@pytest.mark.parametrize("panel", sorted({board.panel.size for board in BOARDS.values()}))
def test_the_case_takes_the_largest_scale_that_fits(panel):
    width, height = Case.size_at(panel, 3)
    rooms = (width, height), (width - 1, 9999), (9999, height - 1), (1, 1)
    assert [Case.largest_scale(panel, room) for room in rooms] == [3, 2, 2, 1]


def test_the_speaker_plays_what_the_piezo_does():
    device = device_of()
    Window(device)
    device.buzzer.play(Tune.FANFARE)
    events(device, 0.05)
    samples = array("h", pygame.mixer.Channel(0).get_sound().get_raw())
    cycles = sum(before > 0 > after for before, after in pairwise(samples))
    assert cycles * RATE / len(samples) == pytest.approx(Tune.FANFARE.value[0][0], rel=0.001)
    events(device, 2)
    assert not pygame.mixer.get_busy()


def test_without_an_audio_device_it_is_silent(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    device = device_of()
    Window(device)
    device.buzzer.play(Tune.PRESS)
    assert events(device) == []
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


def test_without_a_display_it_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    with pytest.raises(HardwareError, match="try --backend terminal"):
        Window(device_of())
