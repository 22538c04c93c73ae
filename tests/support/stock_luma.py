"""luma as it comes, on the mock's wires: what our drivers are compared with."""

import luma.lcd.device
import luma.oled.device
from luma.core.framebuffer import full_frame


def stock_device(spec, serial):
    options = {"rotate": spec.rotate}
    if spec.chip.kind == "LCD":
        options |= {"backlight": lambda _on: None}
    if spec.chip.name in ("SSD1351", "ILI9341", "ST7735"):
        options |= {"bgr": spec.bgr, "framebuffer": full_frame()}
    if spec.chip.name == "ST7735":
        options |= {"h_offset": spec.offset[0], "v_offset": spec.offset[1]}
    family = luma.lcd.device if spec.chip.kind == "LCD" else luma.oled.device
    device = getattr(family, spec.chip.name.lower())(serial, *spec.size, **options)
    device.cleanup = lambda: None  # its exit hook would draw on a mock that is long gone
    return device
