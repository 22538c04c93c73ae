"""The desktop window. It shows the decoded panel, and its buttons drive the mock pins."""

from collections.abc import Callable

import pygame
from PIL.Image import Image

from hal.emulator.case import Case
from hal.emulator.loop import run_beside
from hal.emulator.speaker import Speaker
from hal.errors import HardwareError
from hal.events import BUTTON_KEYS, Button, Key, Stop
from hal.mock.device import MockDevice

PICTURE = pygame.event.custom_type()
SIGNAL_CHECK_MS = 100  # Python handles Ctrl-C only between pygame's waits
MOUSE = -1  # a pseudo key code for the left mouse button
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


class Window:
    def __init__(self, device: MockDevice) -> None:
        self.typing = False  # while a name is typed, digits and the space are text
        self._device = device
        self._held: dict[int, Button] = {}  # by the key code that holds each down
        self._picture = pygame.Surface(device.panel.size)
        self._open()
        self.case = Case(device.panel.size, self._surface.get_size())
        device.on_picture = self._post_picture
        if device.piezo:
            device.piezo.on_tone = Speaker().sound

    def run(self, firmware: Callable[[], None]) -> None:
        try:
            run_beside(firmware, self.pump, self._device)
        finally:
            pygame.quit()

    def pump(self) -> None:
        first = pygame.event.wait(SIGNAL_CHECK_MS)
        if first.type != pygame.NOEVENT:
            for event in (first, *pygame.event.get()):
                self._handle(event)
            self.case.draw(self._surface, self._picture, set(self._held.values()))
            pygame.display.flip()

    def _open(self) -> None:
        try:
            pygame.display.init()
            # With nothing to connect to, SDL falls back to a window that nobody can see.
            if pygame.display.get_driver() == "offscreen":
                raise pygame.error("no display was found")
            pygame.font.init()
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = min(4, Case.largest_scale(self._device.panel.size, (width, height - 80)))
            pygame.display.set_caption("yotbox")
            size = Case.size_at(self._device.panel.size, scale)
            self._surface = pygame.display.set_mode(size, pygame.RESIZABLE)
            pygame.event.set_blocked(pygame.MOUSEMOTION)
        except pygame.error as error:
            pygame.quit()
            raise HardwareError(f"cannot open a window: {error}; try --backend terminal") from error

    def _post_picture(self, image: Image) -> None:
        pygame.event.post(pygame.Event(PICTURE, image=image.convert("RGB")))

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self._device.post(Stop())
            case pygame.WINDOWSIZECHANGED:
                self.case = Case(self._device.panel.size, (event.x, event.y))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(MOUSE, self.case.button_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(MOUSE)
            case pygame.KEYDOWN if event.key in KEY_NAMES:
                self._device.post(Key(KEY_NAMES[event.key]))
            case pygame.KEYDOWN if not self.typing:
                self._press(event.key, BUTTON_KEYS.get(event.unicode))
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.TEXTINPUT:
                self._type(event.text)
            case _ if event.type == PICTURE:
                image = event.image
                self._picture = pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def _type(self, text: str) -> None:
        for character in text:
            if self.typing or character not in BUTTON_KEYS:
                self._device.post(Key(character))

    def _press(self, key_code: int, button: Button | None) -> None:
        if button is not None:
            self._held[key_code] = button
            self._device.push(button, down=True)

    def _release(self, key_code: int) -> None:
        button = self._held.pop(key_code, None)
        if button is not None and button not in self._held.values():
            self._device.push(button, down=False)
