import os

import pytest

from firmware.storage import database


@pytest.fixture(autouse=True)
def no_syncs(request, monkeypatch):
    """No test here cuts the power, and waiting for the disk would be most of their time."""
    if "synced" not in request.node.name:
        monkeypatch.setattr(database, "SYNC", "OFF")
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)
