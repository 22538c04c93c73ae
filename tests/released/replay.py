"""Run a recorded command line, in the same way for the recording and for the test.

Each line of `COMMIT.jsonl` has a command's arguments and the JSON that this release printed for
them. Never edit a recording: add a file for the next release.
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
WORDING = ("screen", "detail")  # keys whose text may change


def replay(case, scratch):
    """The command's JSON, one value for each line of output.

    {saved} is a data directory with the format 1 file, and {config} holds the case's `config`.
    """
    (scratch / "saved").mkdir()
    shutil.copy(FORMAT_1, scratch / "saved/yotbox.db")
    (scratch / "yotbox.toml").write_text(case.get("config", ""))
    places = {"saved": scratch / "saved", "config": scratch / "yotbox.toml"}
    with redirect_stdout(io.StringIO()) as output:
        status = main([word.format(**places) for word in shlex.split(case["line"])])
    assert status == 0
    text = output.getvalue().replace(str(scratch), "")
    return [json.loads(line, object_hook=_without_wording) for line in text.splitlines()]


def _without_wording(data):
    return {key: value for key, value in data.items() if key not in WORDING}
