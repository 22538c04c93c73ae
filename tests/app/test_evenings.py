"""Whole evenings of matches that people join, leave and put aside. `make check-long` has more."""

import pytest

from tests.support.evenings import spend_an_evening


@pytest.mark.usefixtures("unpainted")
@pytest.mark.parametrize("with_edits", [False, True])
def test_the_saves_and_the_records_agree_with_what_was_played(with_edits, tmp_path, caplog):
    spend_an_evening(1, tmp_path, with_edits)
    assert caplog.text == ""
