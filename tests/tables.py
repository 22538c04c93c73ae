"""The strategy's tables, built once for a run of the tests and shared with its commands."""

from functools import cache

from firmware.cli.options import default_data_dir
from firmware.strategy.advisor import Advisor


@cache
def advisor():
    return Advisor(default_data_dir() / "tables")
