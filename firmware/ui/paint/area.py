"""Rectangles to cut a screen into."""

from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def cut_top(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Each cut returns the strip, and then the rest."""
        x, y, width, whole = self
        return Area(x, y, width, height), Area(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        x, y, whole, height = self
        return Area(x, y, width, height), Area(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def inset(self, x: float, y: float = 0) -> "Area":
        return Area(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: float, y: float) -> "Area":
        return Area(self.x + x, self.y + y, self.width, self.height)

    def middle(self, width: float, height: float) -> "Area":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Area(x, y, width, height)

    def band(self, start: float, share: float) -> "Area":
        """A horizontal band, whose top and height are fractions of this area's height."""
        return Area(self.x, self.y + self.height * start, self.width, self.height * share)

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        pitch = (self.width + gap) / count
        return [Area(self.x + n * pitch, self.y, pitch - gap, self.height) for n in range(count)]
