"""TOML text as tables, forgiving what editors and keyboards do to it."""

import re
import tomllib
from typing import Any
from unicodedata import normalize

from firmware.tomlfile.errors import TomlFileError, printable

Table = dict[str, Any]

MAX_DOTS = 100
TYPOGRAPHY = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''", "\ufeff\u200b")
DOUBLE_QUOTES, SINGLE_QUOTES = '"\u201c\u201d\u201e\xab\xbb\uff02', "'\u2018\u2019\u201a"
# A quote ends a string only where TOML could go on, which tells it from an apostrophe.
_END = r"(?=[^\S\n]*(?:[,\]}#=.]|$))"
_STRING = rf"""(?mx)
      (?P<comment> \#.* )
    | (?P<valid> "{{3}}(?s:.*?)"{{3}} | '{{3}}(?s:.*?)'{{3}}
               | "(?:[^"\\\n]|\\.)*"{_END} | '[^'\n]*'{_END} )
    | [{DOUBLE_QUOTES}] (?P<double>.*?) [{DOUBLE_QUOTES}] {_END}
    | [{SINGLE_QUOTES}] (?P<single>.*?) [{SINGLE_QUOTES}] {_END}
    | (?P<unclosed> [{DOUBLE_QUOTES}{SINGLE_QUOTES}].* )
    | [^\#{DOUBLE_QUOTES}{SINGLE_QUOTES}]+
"""


def with_plain_line_ends(text: str) -> str:
    """Also without the padding and the end-of-file mark that some programs leave."""
    return re.sub(r"\r+\n?", "\n", text.rstrip("\0\x1a"))


def plain(text: str) -> str:
    """Without curly quotes, wide or invisible characters, for text that holds no names."""
    return normalize("NFKC", text).translate(TYPOGRAPHY)


def plain_outside_strings(text: str) -> str:
    """Plain and in lower case, line for line, but what stands in quotes is kept as it is."""
    return re.sub(_STRING, _tidied, text.replace("\ufeff", "").replace("\u200b", ""))


def quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"')
    return f'"{escaped}"'


def parse(text: str, as_written: str) -> Table:
    """The tables of tidied text. An error quotes its line as it was written."""
    for number, line in enumerate(text.split("\n"), 1):
        if _has_too_many_dots(line):
            problem = f"line {number}: a key is too deeply nested; shorten it"
            raise TomlFileError(problem, line=number)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(as_written, str(error)) from error
    except (RecursionError, ValueError) as error:
        raise TomlFileError("a value is too long or too deeply nested; shorten it") from error


def _has_too_many_dots(line: str) -> bool:
    """tomllib's memory grows with the square of a dotted key's length: gigabytes for 64 KB."""
    if line.count(".") <= MAX_DOTS or line.lstrip().startswith("#"):
        return False
    return sum(bool(part.strip()) for part in line.split(".")) > MAX_DOTS


def _tidied(piece: re.Match[str]) -> str:
    match piece.lastgroup:
        case "comment":
            return ""
        case "valid" | "unclosed":
            return piece[0]
        case "double" | "single" as quotes:
            return quoted(piece[quotes])
        case _:
            return plain(piece[0]).lower()


def _syntax_error(text: str, message: str) -> TomlFileError:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", message)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = printable(lines[number - 1].strip())[:60]
    if "twice" in message or "overwrite" in message:
        return TomlFileError(f"line {number} ({line}): it is given twice; remove one", line=number)
    return TomlFileError(f"line {number} ({line})", line=number, needs_advice=True)
