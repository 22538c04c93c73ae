"""When an output agrees with a release's: it may add to it, and no more."""

import pytest

# The solver's values may move by 0.001, which can also change the last digit that is printed.
TOLERANCES = {
    "expected": 0.0011,
    "bonus_chance": 0.0011,
    "cost": 0.0021,  # the difference of two values
    "par": 0.11,
    "luck": 0.11,
    "decisions": 0.11,
}
GROWING_LISTS = {"checks": "name", "games": "id"}  # and the key that tells their entries apart


def without_additions(now, then, key=None):
    """`now`, less the keys that `then` lacks, and new checks, games to play and CSV columns."""
    if isinstance(now, dict) and isinstance(then, dict) and key != "boxes":
        return {key: without_additions(now[key], then[key], key) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list):
        name = GROWING_LISTS.get(key)
        if name and then and name in then[0]:  # the games of `history` have no id, and may not grow
            known = {entry[name] for entry in then}
            now = [entry for entry in now if entry[name] in known]
        if len(now) == len(then):
            return list(map(without_new_columns if key == "csv" else without_additions, now, then))
    return now


def without_new_columns(now, then):
    return then if now.startswith(f"{then},") else now


def with_tolerance(then, key=None):
    if isinstance(then, dict):
        return {key: with_tolerance(value, key) for key, value in then.items()}
    if isinstance(then, list):
        return list(map(with_tolerance, then))
    return pytest.approx(then, abs=TOLERANCES[key]) if key in TOLERANCES else then


def agrees(now, then):
    return without_additions(now, then) == with_tolerance(then)
