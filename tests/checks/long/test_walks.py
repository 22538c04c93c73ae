"""Many random walks over the screens, with every frame painted."""

import pytest

from tests.support.walks import ROUTES, walk_in


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("folder", ["play", *ROUTES])
def test_random_presses_break_nothing(folder, seed, caplog):
    walk_in(folder, seed)
    assert caplog.text == ""
