"""Run a recorded command line, in the same way for the recording and for the test.

Each line of `COMMIT.jsonl` is a case that this release ran. Never edit a recording: add a file for
the next release.

    shows          what the case is there for
    line           the command's arguments
    before         commands that run first, to make its saved games
    config         the text of {config}, beside which is {games}, a copy of `games/`
    builds_tables  true if it needs strategy tables besides those of the built-in games
    free           keys left out of its JSON, because their values are not promised
    json, csv      what it printed, a value for each line; neither, if it printed nothing
    status         its exit status, unless that was 0

{saved} is a data directory with the format 1 file, {saved2} has the format 2 file, and {new} does
not exist yet.
"""

import io
import json
import shlex
import shutil
from contextlib import redirect_stdout
from pathlib import Path

from firmware.cli import main

HERE = Path(__file__).parent
FORMAT_1 = HERE / "format-1.db"
FORMAT_2 = HERE / "format-2.db"
FORMAT_3 = HERE / "format-3.db"
UNPROMISED = ("screen", "detail", "why", "seconds")  # wording and timings


def replay(case, scratch):
    """What the command gives: its `json` or `csv`, and its `status`."""
    places = _make_places(case, scratch)
    for line in case.get("before", ()):
        assert run(_arguments(line, places))[0] == 0, line
    status, text = run(_arguments(case["line"], places))
    result = {"status": status} if status else {}
    if "--csv" in case["line"] and text:
        result["csv"] = text.splitlines()
    elif text:
        left_out = {*UNPROMISED, *case.get("free", ())}
        lines = text.replace(str(scratch), "").splitlines()
        result["json"] = [_parse(line, left_out) for line in lines]
    return result


def run(arguments):
    """The exit status and the standard output."""
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", write_through=True)
    with redirect_stdout(output):
        status = main(arguments)
    return status, output.buffer.getvalue().decode()


def _make_places(case, scratch):
    for name, file in {"saved": FORMAT_1, "saved2": FORMAT_2}.items():
        (scratch / name).mkdir()
        shutil.copy(file, scratch / name / "yotbox.db")
    shutil.copytree(HERE / "games", scratch / "games")
    (scratch / "yotbox.toml").write_text(case.get("config", ""), encoding="utf-8")
    folders = {name: scratch / name for name in ("saved", "saved2", "new", "games")}
    return folders | {"config": scratch / "yotbox.toml"}


def _arguments(line, places):
    return [word.format(**places) for word in shlex.split(line)]


def _parse(line, left_out):
    def without_free_keys(data):
        return {key: value for key, value in data.items() if key not in left_out}

    return json.loads(line, object_hook=without_free_keys)
