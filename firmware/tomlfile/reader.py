"""Reading a TOML file however an editor saved it: the configuration, and rule files.

The engine imports this module, so it must need the standard library alone.
"""

import codecs
import os
import re
import tomllib
from pathlib import Path
from typing import Any
from unicodedata import normalize

MAX_BYTES = 64 * 1024
MAX_DOTS = 100
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16's, which it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''", "\ufeff\u200b")
DOUBLE_QUOTES, SINGLE_QUOTES = '"\u201c\u201d\u201e\xab\xbb\uff02', "'\u2018\u2019\u201a"
# A quote ends a string only where TOML could go on, which tells it from an apostrophe.
_END = r"(?=[^\S\n]*(?:[,\]}#=.]|$))"
_STRING = rf"""(?mx)
      (?P<comment> \#.* )
    | (?P<sound> "{{3}}(?s:.*?)"{{3}} | '{{3}}(?s:.*?)'{{3}}
               | "(?:[^"\\\n]|\\.)*"{_END} | '[^'\n]*'{_END} )
    | [{DOUBLE_QUOTES}] (?P<double>.*?) [{DOUBLE_QUOTES}] {_END}
    | [{SINGLE_QUOTES}] (?P<single>.*?) [{SINGLE_QUOTES}] {_END}
    | (?P<unclosed> [{DOUBLE_QUOTES}{SINGLE_QUOTES}].* )
    | [^\#{DOUBLE_QUOTES}{SINGLE_QUOTES}]+
"""


class TomlFileError(Exception):
    """`line` counts from 1. `needs_advice` means that the message says only where the fault is."""

    def __init__(self, message: str, line: int = 0, needs_advice: bool = False) -> None:
        super().__init__(message)
        self.line, self.needs_advice = line, needs_advice


def read_text(path: Path, kind: str) -> str:
    """The text, in whatever encoding and line ends. `kind` says what the file should be."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        fix = next(map(rename_advice, misnamed_copies(path)), "check the path")
        raise TomlFileError(f"cannot read it ({error.strerror}); {fix}") from error
    if len(data) > MAX_BYTES:
        raise TomlFileError(f"it is over 64 KB, too large for {kind}; check the path")
    return re.sub(r"\r+\n?", "\n", _decode(data).rstrip("\0\x1a"))


def plain(text: str) -> str:
    """Without curly quotes, wide or invisible characters, for text that holds no names."""
    return normalize("NFKC", text).translate(TYPOGRAPHY)


def plain_outside_strings(text: str) -> str:
    """Plain and in lower case, line for line, but what stands in quotes is kept as it is."""
    return re.sub(_STRING, _tidied, text.replace("\ufeff", "").replace("\u200b", ""))


def parse(text: str, as_written: str) -> dict[str, Any]:
    """The tables of tidied text. An error quotes its line as it was written."""
    for number, line in enumerate(text.split("\n"), 1):
        if _has_too_many_dots(line):
            raise TomlFileError(f"line {number}: a key is too deeply nested; shorten it", number)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(as_written, str(error)) from error
    except (RecursionError, ValueError) as error:
        raise TomlFileError("a value is too long or too deeply nested; shorten it") from error


def misnamed_copies(path: Path) -> list[Path]:
    """Files that were meant to be `path`. Notepad adds .txt, and Windows hides extensions."""
    names = f"{path.name}.txt", f"{path.stem}.txt", f"{path.name}.toml"
    return list(filter(os.path.isfile, (path.parent / name for name in names)))


def rename_advice(copy: Path) -> str:
    if copy.suffixes[-2:] == [".txt"]:
        return f"{copy} is not read; change its .txt to .toml"
    return f"{copy} is not read; take {copy.suffix} off its name"


def _decode(data: bytes) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:2].count(0) == 1:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # what Windows calls "ANSI" in the West


def _has_too_many_dots(line: str) -> bool:
    """tomllib's memory grows with the square of a dotted key's length: gigabytes for 64 KB."""
    if line.count(".") <= MAX_DOTS or line.lstrip().startswith("#"):
        return False
    return sum(bool(part.strip()) for part in line.split(".")) > MAX_DOTS


def _tidied(piece: re.Match[str]) -> str:
    match piece.lastgroup:
        case "comment":
            return ""
        case "sound" | "unclosed":
            return piece[0]
        case "double" | "single" as quotes:
            escaped = piece[quotes].replace("\\", "\\\\").replace('"', '\\"')
            return f'"{escaped}"'
        case _:
            return plain(piece[0]).lower()


def _syntax_error(text: str, message: str) -> TomlFileError:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = "".join(c if c.isprintable() else "?" for c in lines[number - 1].strip())[:60]
    if "twice" in message or "overwrite" in message:
        return TomlFileError(f"line {number} ({line}): it is given twice; remove one", number)
    return TomlFileError(f"line {number} ({line})", number, needs_advice=True)
