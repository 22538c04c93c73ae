"""The window on SDL's dummy drivers: real SDL events go in, and the device's events come out."""

from array import array
from itertools import combinations, pairwise

import pygame
import pytest

from firmware.ui.words.window import legends
from hal.boards import BOARDS
from hal.buttons.mapping import BUTTONS
from hal.emulator.scene import Scene, bodies_of
from hal.emulator.speaker import RATE
from hal.emulator.window import Window
from hal.errors import HardwareError
from hal.events import Button, Key, LongPress, Press, Release, Stop
from hal.sound.tunes import Tune
from tests.support.devices import device_of, events, noise

WINDOWS = []  # those that the running test has opened

HATS = ["waveshare-lcd-1.3", "adafruit-oled-bonnet", "display-hat-mini"]  # one of each look


@pytest.fixture(autouse=True)
def _dummy_drivers(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield
    while WINDOWS:
        WINDOWS.pop().close()
    pygame.quit()


def send(window, device, kind, **details):
    pygame.event.post(pygame.Event(kind, **details))
    window.pump()
    return events(device, 0.1)


def kinds(heard):
    return [(type(event), event.button) for event in heard if isinstance(event, Press | Release)]


def open_window(name="yotbox", target_at=lambda x, y: None):
    device = device_of(name)
    WINDOWS.append(Window(device, target_at, legends()))
    return WINDOWS[-1], device


def mouse_down(window, device, point, button=pygame.BUTTON_LEFT):
    return send(window, device, pygame.MOUSEBUTTONDOWN, button=button, pos=point)


def mouse_up(window, device):
    return send(window, device, pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)


def test_the_mouse_presses_the_case_s_buttons():
    window, device = open_window()
    for name, button in BUTTONS.items():
        cap = window.scene.switches[name]
        assert kinds(mouse_down(window, device, cap.center)) == [(Press, button)]
        assert kinds(mouse_up(window, device)) == [(Release, button)]


@pytest.mark.parametrize("name", ["yotbox", "waveshare-lcd-1.3"])
def test_the_digits_and_the_space_drive_the_pins(name):
    window, device = open_window(name)
    for button, key in zip(Button, "12345 ", strict=True):
        stroke = {"key": ord(key), "unicode": key}
        assert kinds(send(window, device, pygame.KEYDOWN, **stroke)) == [(Press, button)]
        assert send(window, device, pygame.TEXTINPUT, text=key) == []
        assert kinds(send(window, device, pygame.KEYUP, **stroke)) == [(Release, button)]


@pytest.mark.parametrize("name", HATS)
def test_every_switch_of_a_hat_is_drawn_and_works_by_mouse_and_by_key(name):
    window, device = open_window(name)
    window.pump()
    keys = {"press": "tab", "roll": "space", "enter": "return", "menu": "escape"}

    def closed():
        return [switch.name for switch in device.buttons.report() if switch.down]

    for switch in device.board.switches:
        area = window.scene.switches[switch]
        at_rest = pygame.image.tobytes(window.scene.surface.subsurface(area), "RGB")
        mouse_down(window, device, area.center)
        assert closed() == [switch]
        assert pygame.image.tobytes(window.scene.surface.subsurface(area), "RGB") != at_rest
        mouse_up(window, device)
        key = pygame.key.key_code(keys.get(switch, switch))
        send(window, device, pygame.KEYDOWN, key=key, unicode=" " if switch == "roll" else "")
        assert closed() == [switch]
        send(window, device, pygame.KEYUP, key=key)
        assert closed() == []


@pytest.mark.parametrize("name", ["yotbox", "ili9341", "waveshare-oled-1.3"])
def test_a_click_names_the_panel_s_pixel_in_the_window_and_on_the_full_screen(name):
    window, device = open_window(name)
    (width, height), first = device.panel.size, window.scene.panel
    for has_switches in (True, False):
        assert bool(window.scene.switches) == has_switches
        left, top, right, bottom = *window.scene.panel.topleft, *window.scene.panel.bottomright
        points = (left, top), (right - 1, bottom - 1), (right, bottom - 1), (left, top - 1)
        clicks = [click for point in points for click in mouse_down(window, device, point)]
        assert [(click.x, click.y) for click in clicks] == [(0, 0), (width - 1, height - 1)]
        send(window, device, pygame.KEYDOWN, key=pygame.K_F11)
    assert window.scene.panel == first


def test_the_picture_s_roll_bar_can_be_held_for_a_long_press():
    window, device = open_window(target_at=lambda x, y: Button.ROLL)
    heard = mouse_down(window, device, window.scene.panel.center) + events(device)
    assert [type(event) for event in heard + mouse_up(window, device)] == [
        Press,
        LongPress,
        Release,
    ]


def test_the_wheel_scrolls_and_the_other_buttons_are_escape():
    window, device = open_window()
    assert send(window, device, pygame.MOUSEWHEEL, x=0, y=1) == [Key("up")]
    assert send(window, device, pygame.MOUSEWHEEL, x=0, y=-2) == [Key("down")] * 2
    assert send(window, device, pygame.MOUSEWHEEL, x=1, y=0) == []
    assert mouse_down(window, device, window.scene.panel.center, pygame.BUTTON_WHEELUP) == []
    for button in (pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE):
        assert mouse_down(window, device, (0, 0), button) == [Key("escape")]


def test_losing_the_focus_lets_every_button_go():
    window, device = open_window()
    mouse_down(window, device, window.scene.switches["hold2"].center)
    send(window, device, pygame.KEYDOWN, key=pygame.K_SPACE, unicode=" ")
    released = kinds(send(window, device, pygame.WINDOWFOCUSLOST))
    assert released == [(Release, Button.HOLD_2), (Release, Button.ROLL)]


def test_other_keys_are_passed_on_and_digits_are_text_while_a_name_is_typed():
    window, device = open_window()
    assert send(window, device, pygame.KEYDOWN, key=pygame.K_ESCAPE) == [Key("escape")]
    assert send(window, device, pygame.TEXTINPUT, text="ë") == [Key("ë")]
    window.typing = True
    assert send(window, device, pygame.KEYDOWN, key=pygame.K_1, unicode="1") == []
    assert send(window, device, pygame.TEXTINPUT, text="1") == [Key("1")]
    assert send(window, device, pygame.QUIT) == [Stop()]


@pytest.mark.parametrize("name", [*HATS, "yotbox", "ssd1306", "st7735", "st7789", "ili9341"])
def test_the_window_shows_the_decoded_panel_at_a_whole_scale(name, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    window, device = open_window(name)
    device.panel.show(noise(device.panel))
    events(device)
    window.pump()
    (width, height), scale = device.panel.size, window.scene.scale
    shown = window.scene.surface.subsurface(window.scene.panel)
    expected = device.picture().resize((width * scale, height * scale), resample=0)
    assert pygame.image.tobytes(shown, "RGB") == expected.tobytes()


@pytest.mark.parametrize("name", ["yotbox", "sh1106", "ili9341", *HATS])
@pytest.mark.parametrize("size", [(1, 1), (240, 180), (500, 900), (1920, 1050)])
def test_the_device_fills_a_window_of_any_size_and_nothing_overlaps(name, size):
    pygame.font.init()
    panel, bodies = BOARDS[name].panel.size, bodies_of(BOARDS[name])
    scene = Scene(bodies, size, legends())
    scene.draw(pygame.Surface(panel, depth=32), set())
    room = max(body.largest_scale(size) for body in bodies)
    assert 0.88 * room <= scene.scale <= room + 0.001
    if size != (1, 1):  # which only has to be drawn without an error
        parts = [scene.panel, *scene.switches.values()]
        assert all(scene.surface.get_rect().contains(part) for part in parts)
        assert not any(one.colliderect(other) for one, other in combinations(parts, 2))


def test_the_speaker_plays_what_the_piezo_does():
    _, device = open_window()
    device.buzzer.play(Tune.FANFARE)
    events(device, 0.05)
    samples = array("h", pygame.mixer.Channel(0).get_sound().get_raw())
    cycles = sum(before > 0 > after for before, after in pairwise(samples))
    assert cycles * RATE / len(samples) == pytest.approx(Tune.FANFARE.value[0][0], rel=0.001)
    events(device, 2)
    assert not pygame.mixer.get_busy()


def test_without_an_audio_device_it_is_silent(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    _, device = open_window()
    device.buzzer.play(Tune.PRESS)
    assert events(device) == []
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


def test_without_a_display_it_says_so(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    with pytest.raises(HardwareError, match="try --backend terminal"):
        open_window()
