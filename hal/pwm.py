"""A PWM output, for a backlight or a piezo."""

from gpiozero import Factory, OutputDevice


class Pwm:
    """Unlike gpiozero's PWMOutputDevice, it stops lgpio's software PWM for a steady level."""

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
