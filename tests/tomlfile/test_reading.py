"""Short files, lone accents and ruled comments are where a detector of encodings slips."""

import pytest

from firmware.tomlfile.decoding import decode
from firmware.tomlfile.errors import TomlFileError
from firmware.tomlfile.files import read_bytes

FILES = (
    "#{}",
    "#{}\n",
    'name="{}"\n[boxes.a]',
    '# {}\r\nboard = "sh1106"\r\n',
    'board="sh1106" #{}\n\0\0\0\0',
    "#=-=-=-=-=-=-*~*~*~|||| {}\n[pins]\n",
    "# coding: latin-1\n# {}\n",
)
WESTERN = ("a", "é", "Würfel", "ÅÄÖ", "Ñandú", "½ €", "\u201cA\u201d")
OTHERS = ("Kości", "Кости", "骰子", "पासा", "🎲")


def texts(words):
    return [file.format(word) + end for file in FILES for word in words for end in ("", " ")]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_unicode_is_read_as_it_was_written(encoding):
    for text in texts(WESTERN + OTHERS):
        assert decode(text.encode(encoding)) == (text, True)


def test_western_ansi_is_read_as_it_was_written():
    for text in texts(WESTERN):
        assert decode(text.encode("cp1252")) == (text, text.isascii())


def test_utf_16_that_was_cut_short_is_read_up_to_the_cut():
    assert decode("a = 1 # bc".encode("utf-16")[:-1]).text == "a = 1 # b\ufffd"


def test_a_byte_that_ansi_lacks_spoils_only_itself():
    assert (
        decode("# Źle\na = \u201cb\u201d".encode("cp1250")).text == "# \ufffdle\na = \u201cb\u201d"
    )


@pytest.mark.parametrize(
    "start",
    [
        b"{\\rtf1",
        b"PK\3\4",
        b"\xd0\xcf\x11\xe0",
        b"%PDF-",
        b"<!DOCTYPE html>",
        b"<html>",
        b"<?xml ",
    ],
)
def test_a_document_is_refused_as_one_however_large(start, tmp_path):
    (tmp_path / "a.toml").write_bytes(start + bytes(70_000))
    with pytest.raises(TomlFileError, match="save it as plain text"):
        read_bytes(tmp_path / "a.toml", "a test")
