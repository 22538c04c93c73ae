"""The desktop window. It shows the decoded panel, and its buttons drive the mock pins."""

from collections.abc import Callable
from contextlib import suppress
from math import floor

import pygame
from PIL.Image import Image

from hal.buttons.mapping import BUTTONS
from hal.emulator.body import Body, icon
from hal.emulator.legends import Legends
from hal.emulator.loop import run_beside
from hal.emulator.scene import Scene, bodies_of
from hal.emulator.speaker import Speaker
from hal.errors import HardwareError
from hal.events import BUTTON_KEYS, Button, Click, Key, Stop
from hal.mock.device import SWITCHES, MockDevice

PICTURE = pygame.event.custom_type()
SIGNAL_CHECK_MS = 100  # Python handles Ctrl-C only between pygame's waits
HIDE_MOUSE_AFTER = 3.0  # seconds of rest, on the full screen
FIRST_WIDTH = 512  # of the picture in a new window, at most, in the desktop's pixels
DESKTOP_BARS = 80  # the height to leave for a title bar and a task bar
SMALLEST = 240, 180
MOUSE = -1  # a pseudo key code for the left mouse button
MENU_BUTTONS = pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
ALT_OR_COMMAND = pygame.KMOD_ALT | pygame.KMOD_GUI
KEY_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
}
HAT_KEYS = KEY_NAMES | {pygame.K_ESCAPE: "menu", pygame.K_TAB: "press"}  # to a HAT's switches


class Window:
    """`target_at` tells what the firmware has painted at a pixel of the panel, if anything."""

    def __init__(
        self, device: MockDevice, target_at: Callable[[int, int], object], legends: Legends
    ) -> None:
        self.legends = legends
        self.typing = False  # while a name is typed, digits and the space are text
        self._device = device
        self._target_at = target_at
        self._held: dict[int, str] = {}  # switches, by the key code that holds each down
        self._picture = pygame.Surface(device.panel.size, depth=32)
        self._bodies = bodies_of(device.board)
        self._full_screen = self._shows_hand = False
        self._mouse_used_at = device.clock.now()
        self._window = self._open()
        self.scene = self._fit()
        device.on_picture = self._post_picture
        if device.piezo:
            device.piezo.on_tone = Speaker().sound

    def run(self, firmware: Callable[[], None]) -> None:
        try:
            run_beside(firmware, self.pump, self._device)
        finally:
            self.close()

    def close(self) -> None:
        self._window.destroy()  # left to the garbage collector, it could free a later window
        pygame.quit()

    def pump(self) -> None:
        events = [pygame.event.wait(SIGNAL_CHECK_MS), *pygame.event.get()]
        for event in events:
            self._handle(event)
        if any(event.type not in (pygame.NOEVENT, pygame.MOUSEMOTION) for event in events):
            self._draw()
        self._update_mouse()

    def _open(self) -> pygame.Window:
        try:
            pygame.display.init()
            # With nothing to connect to, SDL falls back to a window that nobody can see.
            if pygame.display.get_driver() == "offscreen":
                raise pygame.error("no display was found")
            pygame.font.init()
            window = pygame.Window("yotbox", self._first_size(), resizable=True, hidden=True)
            window.get_surface()  # SDL may make the window anew for this, which would be seen
            window.minimum_size = SMALLEST
            window.set_icon(icon())
            window.show()
        except pygame.error as error:
            pygame.quit()
            raise HardwareError(f"cannot open a window: {error}; try --backend terminal") from error
        return window

    def _first_size(self) -> tuple[int, int]:
        body = self._bodies[0]
        width, height = pygame.display.get_desktop_sizes()[0]
        fits = body.largest_scale((width, height - DESKTOP_BARS))
        wanted = round(FIRST_WIDTH / body.panel[0])
        return body.size_at(min(wanted, floor(fits) if fits >= 2 else fits))

    def _fit(self) -> Scene:
        bodies = [Body(self._device.panel.size)] if self._full_screen else self._bodies
        return Scene(bodies, self._window.size, self.legends)

    def _draw(self) -> None:
        if self.scene.surface.size != self._window.size or self.scene.legends != self.legends:
            self.scene = self._fit()
        down = set(self._held.values())
        if down - self._device.board.switches.keys():  # on a HAT, keys 1 to 5 press the stick
            down.add("press")
        self.scene.draw(self._picture, down)
        self._window.get_surface().blit(self.scene.surface)
        self._window.flip()

    def _post_picture(self, image: Image) -> None:
        pygame.event.post(pygame.Event(PICTURE, image=image.convert("RGB")))

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._mouse_used_at = self._device.clock.now()
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._device.post(Stop())
            case pygame.WINDOWFOCUSLOST:  # the releases will go to another window
                for key_code in list(self._held):
                    self._release(key_code)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._click(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in MENU_BUTTONS:
                self._device.post(Key("escape"))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(MOUSE)
            case pygame.MOUSEWHEEL:
                for _ in range(abs(event.y)):
                    self._device.post(Key("up" if event.y > 0 else "down"))
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.TEXTINPUT:
                self._type(event.text)
            case _ if event.type == PICTURE:
                image = event.image
                self._picture.blit(pygame.image.frombytes(image.tobytes(), image.size, "RGB"))

    def _click(self, point: tuple[int, int]) -> None:
        if switch := self.scene.switch_at(point):
            self._press(MOUSE, switch)
        elif pixel := self.scene.pixel_at(point):
            if self._target_at(*pixel) is Button.ROLL:  # by its pin, so that it can be held long
                self._press(MOUSE, "roll")
            else:
                self._device.post(Click(*pixel, self._device.clock.now()))

    def _key_down(self, event: pygame.Event) -> None:
        if event.key == pygame.K_TAB and pygame.key.get_mods() & ALT_OR_COMMAND:
            return  # the desktop is switching windows
        if event.key == pygame.K_F11:
            self._toggle_full_screen()
        elif HAT_KEYS.get(event.key) in self._device.board.switches:
            self._press(event.key, HAT_KEYS[event.key])
        elif event.key in KEY_NAMES:
            self._device.post(Key(KEY_NAMES[event.key]))
        elif not self.typing and event.unicode in BUTTON_KEYS:
            self._press(event.key, SWITCHES[BUTTON_KEYS[event.unicode]])

    def _type(self, text: str) -> None:
        for character in text:
            if self.typing or character not in BUTTON_KEYS:
                self._device.post(Key(character))

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        self.scene = self._fit()

    def _update_mouse(self) -> None:
        """A hand over whatever takes a click, and nothing on a television while it rests."""
        resting = self._device.clock.now() - self._mouse_used_at > HIDE_MOUSE_AFTER
        if pygame.mouse.get_visible() == (self._full_screen and resting):
            pygame.mouse.set_visible(not pygame.mouse.get_visible())
        point = pygame.mouse.get_pos()
        pixel = self.scene.pixel_at(point)
        hand = bool(self._target_at(*pixel) if pixel else self.scene.switch_at(point))
        if hand != self._shows_hand:
            self._shows_hand = hand
            shape = pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # some of SDL's drivers have no such shapes
                pygame.mouse.set_cursor(shape)

    def _press(self, key_code: int, switch: str) -> None:
        self._release(key_code)  # in case its release never came
        self._held[key_code] = switch
        self._move(switch, down=True)

    def _release(self, key_code: int) -> None:
        switch = self._held.pop(key_code, None)
        if switch is not None and switch not in self._held.values():
            self._move(switch, down=False)

    def _move(self, switch: str, down: bool) -> None:
        if switch in BUTTONS:
            self._device.push(BUTTONS[switch], down)
        else:
            self._device.flip(switch, down)
