"""What every driver shares: luma sets the controller up and words the commands; we send pixels."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Any, Generic, TypeVar
from weakref import proxy

from PIL.Image import Image

from hal.boards import PanelSpec
from hal.display.bus import Bus
from hal.display.pixels import Rectangle, changes, rgb565, turned

Frame = TypeVar("Frame")


class SetUpEnd(Exception):  # noqa: N818 (it is no error)
    """Ends one of luma's constructors before it sleeps, or sends a whole frame of black."""


class _Tape(Bus):
    """luma's end of the bus. It takes the set-up down, to be played after every reset."""

    def __init__(self, stop_at: bytes | None) -> None:
        self.set_up: list[tuple[bool, bytes]] = []
        self.bus: Bus | None = None
        self._stop_at = stop_at

    def write(self, is_data: bool, values: bytes) -> None:
        if self.bus:
            self.bus.write(is_data, values)
        elif not is_data and values == self._stop_at:
            raise SetUpEnd
        else:
            self.set_up.append((is_data, values))

    def close(self) -> None:
        self.bus = None


class Driver(ABC, Generic[Frame]):
    """Any method may raise OSError, after which the controller needs `set_up` again."""

    STOP_AT: bytes | None = None  # the first of luma's set-up commands that is ours to time

    def __init__(self, spec: PanelSpec, bus: Bus, luma_class: type, **options: Any) -> None:
        self._spec = spec
        self._bus = bus
        self._tape = _Tape(self.STOP_AT)
        # luma's exit hook keeps its device for ever; through a proxy, it keeps nothing of ours.
        self._luma = _set_up_only(luma_class)(proxy(self._tape), *spec.size, **options)
        self._tape.bus = bus

    def set_up(self) -> None:
        """Leave the controller dark, and ready for a whole frame."""
        for is_data, values in self._tape.set_up:
            self._bus.write(is_data, values)

    @abstractmethod
    def frame(self, image: Image) -> Frame:
        """A copy of the image, in the form that is compared and drawn."""

    @abstractmethod
    def draw(self, frame: Frame, shown: Frame | None) -> None:
        """Send how `frame` differs from `shown`, or all of it if nothing is shown."""

    def set_level(self, level: float) -> None:
        """Set the light's power: from 0, which is dark, to 1."""
        self._luma.contrast(round(255 * level))

    def turn_on(self) -> None:
        self._luma.show()

    def turn_off(self) -> None:
        self._luma.hide()

    def close(self) -> None:
        self._tape.close()
        self._bus.close()


class ColourDriver(Driver[Image]):
    def frame(self, image: Image) -> Image:
        return turned(image, self._spec.rotate)

    def draw(self, frame: Image, shown: Image | None) -> None:
        x, y = self._spec.offset
        for area in [(0, 0, *frame.size)] if shown is None else changes(shown, frame):
            left, top, right, bottom = area
            self._open_window((left + x, top + y, right + x, bottom + y))
            for strip in rgb565(frame, area):
                self._bus.write(True, strip)

    @abstractmethod
    def _open_window(self, area: Rectangle) -> None: ...


def _set_up_only(luma_class: type) -> Any:
    class SetUpOnly(luma_class):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            with suppress(SetUpEnd):
                super().__init__(*args, **options)

        def clear(self) -> None:
            raise SetUpEnd

        def cleanup(self) -> None:
            """The panel closes itself, on SIGTERM too, when luma's exit hook would not run."""

    return SetUpOnly
