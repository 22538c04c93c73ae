import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the consoles are forked")
def test_kills_in_play_stalls_backups_and_rescues_lose_nothing_that_was_shown():
    command = [sys.executable, "-m", "tests.checks.saving.kills", "8"]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout.count(", 0 lost") == 5
    assert all(f"2 kills during a {each}" in result.stdout for each in ("backup", "rescue"))
    assert "Traceback" not in result.stderr
