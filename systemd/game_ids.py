"""Filter the output of `yotbox games --json` to one id a line."""

import json
import sys

for game in json.load(sys.stdin)["games"]:
    print(game["id"])
