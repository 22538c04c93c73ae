"""Many random evenings."""

import pytest

from tests.support.evenings import spend_an_evening


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("seed", range(150))
@pytest.mark.parametrize("with_edits", [False, True])
def test_the_saves_and_the_records_agree_with_what_was_played(with_edits, seed, tmp_path, caplog):
    spend_an_evening(seed, tmp_path, with_edits)
    assert caplog.text == ""
