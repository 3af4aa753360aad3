"""Where the game keeps what it saves."""

import os
from pathlib import Path

APP_NAME = "felt-blackjack"


def data_folder() -> Path:
    """The folder named by BLACKJACK_HOME, or else this user's usual one. It may not exist yet."""
    if chosen := os.environ.get("BLACKJACK_HOME"):
        return Path(os.path.expanduser(chosen))  # Path's own method raises for an unknown ~user.
    import platformdirs  # Slow to load, and often not needed.

    return platformdirs.user_data_path(APP_NAME, appauthor=False)
