"""Bytes as text, in whichever encoding an editor saved them."""

import math
from typing import NamedTuple

from charset_normalizer import from_bytes

UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]


class Decoded(NamedTuple):
    text: str
    is_unicode: bool  # if not, letters beyond ASCII may have been misread


def decode(data: bytes) -> Decoded:
    # The library's own ranking is for prose: it takes `name="ÅÄÖ"` for Chinese, and a ruled
    # comment for noise. So it is asked for every reading, and the one most like TOML is taken.
    matches = from_bytes(data, cp_isolation=UNICODE, threshold=math.inf)
    readings = [Decoded(str(match), is_unicode=True) for match in matches]
    # It offers no reading with a bad byte: Polish as Western "ANSI", or UTF-16 that was cut short.
    readings.append(Decoded(data.decode("cp1252", "replace"), is_unicode=False))
    readings.append(Decoded(data.decode("utf_16", "replace"), is_unicode=True))
    return max(readings, key=_share_of_syntax)


def _share_of_syntax(reading: Decoded) -> float:
    return sum(map(reading.text.count, "#=[\n")) / (len(reading.text) or 1)
