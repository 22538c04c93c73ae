import pytest


@pytest.fixture(autouse=True)
def _views_only(unpainted):
    """The tests of screens read views. Those in tests/pictures and tests/app read the panel."""
