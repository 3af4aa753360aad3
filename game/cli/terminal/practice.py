"""A throw-away store for practice in the terminal, which still knows how the player wishes to be judged."""

from contextlib import suppress

from game.engine import BadInput
from game.storage import Store
from game.ui.settings import SETTINGS_KEY


def practice_store() -> Store:
    """The player's own data is only read. If it cannot be, practice goes on without a plan."""
    scratch = Store.scratch()
    with suppress(BadInput), Store.to_read() as own:
        scratch.settings.set(SETTINGS_KEY, own.settings.get(SETTINGS_KEY, {}))
        if (plan := own.plans.get(own.profiles.current)) is not None:
            scratch.plans.save(scratch.profiles.current, plan)
    return scratch
