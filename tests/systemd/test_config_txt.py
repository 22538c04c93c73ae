"""The installer's edit of config.txt, as a filter. `make check-boot` runs the rest."""

import subprocess
from pathlib import Path

import pytest

BOOT_SH = Path(__file__).parents[2] / "systemd/installer/boot.sh"
BLOCK = "# BEGIN yotbox\n[all]\ndtparam=spi=on\n# END yotbox\n"
OLD_BLOCK = BLOCK.replace("spi", "i2c_arm")


def call(function, text, *arguments):
    command = ["bash", "-c", f'source "$0"; {function} "$@"', BOOT_SH, *arguments]
    return subprocess.run(command, input=text.encode(), capture_output=True, check=False)


def with_block(text, *lines):
    return call("with_block", text, *lines).stdout.decode()


def windows(text):
    return text.replace("\n", "\r\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", BLOCK),
        ("a=1", "a=1\n" + BLOCK),
        ("[pi5]\ndtparam=spi=on\n", "[pi5]\ndtparam=spi=on\n" + BLOCK),
        (f"a=1\n{OLD_BLOCK}b=2\n", f"a=1\n{BLOCK}b=2\n"),
        (windows("a=1\n"), windows("a=1\n" + BLOCK)),
        (windows(f"{OLD_BLOCK}b=2\n"), windows(f"{BLOCK}b=2\n")),
    ],
)
def test_the_block_is_written_once(before, after):
    assert with_block(before, "dtparam=spi=on") == after
    assert with_block(after, "dtparam=spi=on") == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("a=1\n", "a=1\n"),
        (f"[pi5]\na=1\n{BLOCK}", "[pi5]\na=1\n"),
        (f"[pi5]\n[all]\n{BLOCK}b=2\n", "[pi5]\n[all]\nb=2\n"),
        (f"[pi5]\n{BLOCK}b=2\n", "[pi5]\n[all]\nb=2\n"),
        (windows(f"a=1\n{BLOCK}"), windows("a=1\n")),
    ],
)
def test_removing_it_keeps_the_meaning_of_the_rest(before, after):
    assert with_block(before) == after


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("a=1\n", True),
        (BLOCK, True),
        (windows(BLOCK), True),
        (BLOCK * 2, False),
        ("# BEGIN yotbox\na=1\n", False),
        ("# END yotbox\n# BEGIN yotbox\n", False),
    ],
)
def test_marks_that_would_swallow_other_lines_are_noticed(text, whole):
    assert (call("block_is_whole", text).returncode == 0) == whole
