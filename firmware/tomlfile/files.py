"""A TOML file on the disk, and the wrong names and formats that editors save one under."""

import re
from contextlib import suppress
from pathlib import Path

from firmware.tomlfile.errors import TomlFileError, printable

MAX_BYTES = 64 * 1024
# How RTF, zipped documents (docx, odt, pages), doc, PDF, web archives and web pages begin.
DOCUMENT_START = rb"(?i)(\{\\rtf|PK\x03\x04|\xd0\xcf\x11\xe0|%PDF|bplist|<[!?h]\w+\b)"
TEXT_SUFFIXES = (".txt", ".text", ".md")
WEB_SUFFIXES = (".htm", ".html", ".webarchive", ".xml")
DOCUMENT_SUFFIXES = (".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages", *WEB_SUFFIXES)
ADDED_SUFFIXES = TEXT_SUFFIXES + DOCUMENT_SUFFIXES  # what an editor puts after .toml


def read_bytes(path: Path, kind: str) -> bytes:
    """The content of a file that may be TOML. `kind` says what the file should be."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        fix = next(map(rename_advice, misnamed_copies(path)), "check the path")
        raise TomlFileError(f"cannot read it ({error.strerror}); {fix}") from error
    if re.match(DOCUMENT_START, data):
        raise TomlFileError("this is a word processor's document; save it as plain text")
    if len(data) > MAX_BYTES:
        raise TomlFileError(f"it is over 64 KB, too large for {kind}; check the path")
    return data


def misnamed_copies(path: Path) -> list[Path]:
    """Files that were meant to be `path`. Editors add a suffix, which the desktop then hides."""
    names = {f"{path.name}{suffix}".lower() for suffix in (*ADDED_SUFFIXES, ".toml")}
    names |= {f"{path.stem}{suffix}".lower() for suffix in (".txt", ".rtf")}
    names.discard(path.name.lower())
    with suppress(OSError):
        return sorted(copy for copy in path.parent.iterdir() if copy.name.lower() in names)
    return []


def rename_advice(copy: Path) -> str:
    if copy.suffix.lower() in DOCUMENT_SUFFIXES:
        fix = f"save it as plain text, named {file_title(copy)}.toml"
    elif copy.stem.lower().endswith(".toml"):
        fix = f"take {copy.suffix} off its name"
    else:
        fix = f"change its {copy.suffix} to .toml"
    return printable(f"{copy} is not read; {fix}")


def file_title(path: Path) -> str:
    """The file's name without .toml, which it may have twice, and what an editor added."""
    name = path.stem if path.suffix.lower() in ADDED_SUFFIXES else path.name
    return re.sub(r"(?i)(\.toml)+$", "", name)
