"""The configuration file's bytes as TOML tables, however an editor saved them."""

import codecs
import os
import re
import tomllib
from pathlib import Path
from typing import Any
from unicodedata import normalize

from hal.errors import ConfigError

MAX_BYTES = 64 * 1024
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Undo curly quotes and invisible characters. This is safe, as no value is free text.
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''", "\ufeff\u200b")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        fix = next(map(rename_advice, misnamed_copies(path)), "check the path")
        raise ConfigError(f"cannot read it ({error.strerror}); {fix}") from error
    if len(data) > MAX_BYTES:
        raise ConfigError("it is over 64 KB, too large for a configuration; check the path")
    text = normalize("NFKC", _decode(data)).translate(TYPOGRAPHY).rstrip("\0\x1a")
    return re.sub(r"\r+\n?", "\n", text)


def misnamed_copies(path: Path) -> list[Path]:
    """Files that were meant to be `path`. Notepad adds .txt, and Windows hides extensions."""
    names = f"{path.name}.txt", f"{path.stem}.txt", f"{path.name}.toml"
    return list(filter(os.path.isfile, (path.parent / name for name in names)))


def rename_advice(copy: Path) -> str:
    if copy.suffixes[-2:] == [".txt"]:
        return f"{copy} is not read; change its .txt to .toml"
    return f"{copy} is not read; take {copy.suffix} off its name"


def parse(text: str) -> dict[str, Any]:
    """Keys and values come back in lower case."""
    try:
        return tomllib.loads(text.lower())
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(text, str(error)) from error
    except (RecursionError, ValueError) as error:
        raise ConfigError("a value is too long or too deeply nested; shorten it") from error


def _decode(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:2].count(0) == 1:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # "ANSI"; other code pages differ only in comments


def _syntax_error(text: str, message: str) -> ConfigError:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = "".join(c if c.isprintable() else "?" for c in lines[number - 1].strip())[:60]
    if "twice" in message or "overwrite" in message:
        return ConfigError(f"line {number} ({line}): it is given twice; remove one", line=number)
    return ConfigError(f"line {number} ({line})", line=number, needs_advice=True)
