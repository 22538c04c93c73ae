"""Read a recorded file in each encoding, in the same way for the recording and for the test.

Each line of `files-COMMIT.jsonl` has the `name` and `text` of a rule file or a configuration, and
what that release `read` from it, with any line ends and in every encoding but those in `not_in`.
"""

import json

from firmware.engine import load_rules
from tests.released.replay import run

ENCODINGS = {  # the codec, and the byte order mark
    "utf-8": ("utf-8", ""),
    "utf-8 with mark": ("utf-8", "\ufeff"),
    "utf-16-le": ("utf-16-le", ""),
    "utf-16-le with mark": ("utf-16-le", "\ufeff"),
    "utf-16-be": ("utf-16-be", ""),
    "utf-16-be with mark": ("utf-16-be", "\ufeff"),
    "utf-32-le with mark": ("utf-32-le", "\ufeff"),
    "utf-32-be with mark": ("utf-32-be", "\ufeff"),
    "windows-1252": ("cp1252", ""),
}
LINE_ENDS = ("\n", "\r\n", "\r")


def read(case, encoding, line_end, scratch):
    codec, mark = ENCODINGS[encoding]
    path = scratch / case["name"]
    path.write_bytes((mark + case["text"].replace("\n", line_end)).encode(codec))
    return _configuration(path) if path.name == "yotbox.toml" else describe(load_rules(path))


def describe(rules):
    """Strategy tables are filed under the scoring key, and records under the record key."""
    return {
        "id": rules.id,
        "name": rules.name,
        "summary": rules.summary,
        "boxes": {box.id: box.name for box in rules.boxes},
        "scoring_key": rules.scoring_key,
        "record_key": rules.record_key,
    }


def _configuration(path):
    status, text = run(["doctor", "--json", "--config", str(path), "--data-dir", str(path.parent)])
    assert status == 0
    return json.loads(text)["config"] | {"file": path.name}
