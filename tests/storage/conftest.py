"""What the tests of saving share."""

import pytest

from tests.support.saved_folder import save_a_game


@pytest.fixture
def saved(home):
    """The view of a game that was saved, and backed up, after a dozen rounds."""
    return save_a_game(home)
