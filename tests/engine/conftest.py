import pytest

from firmware.engine import load_rules


@pytest.fixture
def load(tmp_path):
    """Load house rules from this text, or these bytes."""

    def load(content, name="house.toml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_rules(path)

    return load
