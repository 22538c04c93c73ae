"""Settings as `yotbox script --set KEY=VALUE` names them."""

from collections.abc import Iterable
from typing import Any

from firmware.engine import InvalidInputError
from firmware.ui.settings import SETTINGS

# Released script lines count their presses, and this setting changes the count.
SCRIPT_DEFAULTS = {"keep_winners": False}
KEYS = {setting.key: name for name, setting in SETTINGS.items()}


def read_assignments(texts: Iterable[str]) -> dict[str, Any]:
    """The values by field of `Settings`."""
    chosen = {}
    for text in texts:
        key, _, word = (part.strip() for part in text.lower().partition("="))
        name = KEYS.get(key.replace("_", "-"))
        if name is None:
            raise InvalidInputError(f"unknown setting {key!r}; the settings are {', '.join(KEYS)}")
        values = {each: value for value, each in SETTINGS[name].values.items()}
        if word not in values:
            raise InvalidInputError(f"{text!r} cannot be set; write {key}={'|'.join(values)}")
        chosen[name] = values[word]
    return chosen
