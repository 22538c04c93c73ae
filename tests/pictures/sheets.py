"""Contact sheets: many pictures in one file."""

from pathlib import Path

from PIL import Image

from firmware.ui.paint.fonts.bitmap import BitmapFont
from firmware.ui.paint.fonts.typeface import lettering

# A board for each size of panel, and how many times the gallery enlarges it.
BOARDS = {"yotbox": 2, "ssd1306": 2, "st7789": 1, "ili9341": 1, "st7735": 2}
COLUMNS = 4
MARGIN = 12
CAPTION = BitmapFont("7x13B", 13)
GROUND, INK = (58, 62, 74), (232, 234, 240)


def file_name(board, print_size):
    return f"{board}.png" if print_size == "normal" else f"{board}-{print_size}.png"


def reference_path(board, print_size):
    return Path(__file__).parent / "reference" / file_name(board, print_size)


def place(index, size, below=0):
    """Where a sheet keeps a picture: left, top, right, bottom."""
    (width, height), (row, column) = size, divmod(index, COLUMNS)
    left, top = MARGIN + column * (width + MARGIN), MARGIN + row * (height + below + MARGIN)
    return left, top, left + width, top + height


def sheet(pictures, zoom=1, captioned=False):
    below = CAPTION.rows + 4 if captioned else 0
    width, height = next(iter(pictures.values())).size
    size = width * zoom, height * zoom
    right, bottom = place(COLUMNS - 1, size)[2], place(len(pictures) - 1, size, below)[3]
    image = Image.new("RGB", (right + MARGIN, bottom + below + MARGIN), GROUND)
    for index, (caption, picture) in enumerate(pictures.items()):
        box = place(index, size, below)
        image.paste(picture.resize(size, Image.Resampling.NEAREST), box)
        if captioned:
            image.paste(INK, (box[0], box[3] + 4), lettering(CAPTION, caption))
    return image
