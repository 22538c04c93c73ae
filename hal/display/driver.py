"""What every driver shares. luma provides the set-up and the commands, and we send the pixels."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, Generic, TypeVar
from weakref import proxy

from PIL.Image import Image

from hal.boards import PanelSpec
from hal.display.bus import Bus
from hal.display.pixels import Patch, Rectangle, changes, rgb565

Frame = TypeVar("Frame")


class SetUpEnd(Exception):  # noqa: N818 (it is not an error)
    """Raised to end a luma constructor before it sleeps, or sends a whole frame of black."""


class _RecordingBus:
    """luma's serial interface. It records the set-up, to be replayed after every reset."""

    def __init__(self, stop_at: bytes | None, omitted: tuple[bytes, ...]) -> None:
        self.set_up: list[tuple[bool, bytes]] = []
        self.bus: Bus | None = None
        self._stop_at = stop_at
        self._omitted = omitted

    def command(self, *values: int) -> None:
        self._write(False, bytes(values))

    def data(self, values: Iterable[int]) -> None:
        self._write(True, bytes(values))

    def _write(self, is_data: bool, values: bytes) -> None:
        if self.bus:
            self.bus.write(is_data, values)
        elif not is_data and values == self._stop_at:
            raise SetUpEnd
        elif is_data or values not in self._omitted:
            self.set_up.append((is_data, values))


class Driver(ABC, Generic[Frame]):
    """Any method may raise OSError, after which the controller needs `set_up` again.

    No method waits. One that returns seconds leaves the controller busy for that long.
    """

    STOP_AT: bytes | None = None  # luma's set-up is cut off at this command; we time the rest
    OMITTED: tuple[bytes, ...] = ()  # commands of that set-up which we also send ourselves
    INVERSION_ON = 0xA7

    def __init__(self, spec: PanelSpec, bus: Bus, luma_class: type, **options: Any) -> None:
        self._spec = spec
        self._bus = bus
        self._recorder = _RecordingBus(self.STOP_AT, self.OMITTED)
        # luma's exit hook never frees its device. A weak proxy keeps it from holding our bus too.
        self._luma = _set_up_only(luma_class)(proxy(self._recorder), *spec.size, **options)
        self._recorder.bus = bus

    def reset(self) -> float:
        """Stand in for a reset wire. An OLED has no command for that, and `set_up` must do."""
        return 0

    def set_up(self) -> None:
        """Leave the controller dark, and ready for a whole frame."""
        for is_data, values in self._recorder.set_up:
            self._bus.write(is_data, values)
        if self._spec.invert:
            self._luma.command(self.INVERSION_ON)

    @abstractmethod
    def frame(self, image: Image) -> Frame:
        """A copy of the image, in the form that is compared and drawn."""

    @abstractmethod
    def draw(self, frame: Frame, shown: Frame | None, patches: list[Patch] | None) -> None:
        """Send how `frame` differs from `shown`, or all of it if nothing is shown.

        `patches`, if given, cover the differences, in the image before it was rotated.
        """

    def set_level(self, level: float) -> None:
        """Set the light's power: from 0, which is dark, to 1."""
        self._luma.contrast(round(255 * level))

    def power_up(self) -> float:
        """Prepare for `turn_on`."""
        return 0

    def turn_on(self) -> None:
        self._luma.show()

    def turn_off(self) -> float:
        self._luma.hide()
        return 0

    def close(self) -> None:
        self._recorder.bus = None
        self._bus.close()


class ColourDriver(Driver[Image]):
    def frame(self, image: Image) -> Image:
        return image.rotate(-90 * self._spec.rotate, expand=True)  # a copy, even if not turned

    def draw(self, frame: Image, shown: Image | None, patches: list[Patch] | None) -> None:
        if shown is None:
            self._send((0, 0, *frame.size), rgb565(frame, (0, 0, *frame.size)))
        elif patches is None or self._spec.rotate:
            for area in changes(shown, frame):
                self._send(area, rgb565(frame, area))
        else:
            for patch in patches:
                self._send(patch.bounds, [patch.rgb565])

    def _send(self, area: Rectangle, strips: Iterable[bytes]) -> None:
        (left, top, right, bottom), (x, y) = area, self._spec.offset
        self._open_window((left + x, top + y, right + x, bottom + y))
        for strip in strips:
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
