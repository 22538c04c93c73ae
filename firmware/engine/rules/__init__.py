"""Rule sets, their files and their limits."""

from firmware.engine.rules.rule_set import Rules

__all__ = ["Rules"]  # released pickles name it here
