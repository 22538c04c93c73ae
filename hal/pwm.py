"""A pin that can pulse, for a backlight or a piezo."""

from gpiozero import Factory, OutputDevice


class Pwm:
    """gpiozero's PWMOutputDevice pulses for ever, even at 0% or 100%: lgpio does so in software."""

    def __init__(self, pin: int, pins: Factory) -> None:
        self._device = OutputDevice(pin, pin_factory=pins)

    def pulse(self, hertz: int, duty: float) -> None:
        self._device.pin.frequency = hertz
        self._device.pin.state = duty

    def hold(self, high: bool) -> None:
        self._device.pin.frequency = None
        self._device.pin.state = high

    def close(self) -> None:
        self.hold(False)
        self._device.close()
