"""The one way from the command line into the window, and the only place here that loads pygame."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.status import CHECK_FAILED, SUCCESS
from game.engine import BadInput
from game.storage import Store

if TYPE_CHECKING:
    from game.ui.app import App


def open_window(
    store: Store, size: tuple[int, int] | None, begin: "Callable[[App], None] | None" = None
) -> int:
    _check_pygame()
    from game.ui.loop import run

    return SUCCESS if run(size, store, begin) else CHECK_FAILED


def _check_pygame() -> None:
    import game.ui  # noqa: F401  It sets what pygame must find in the environment.

    mend = "Mend it with: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
    try:
        import pygame
    except ImportError as error:
        raise BadInput(f"pygame-ce could not be loaded ({error}). {mend}") from error
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(f"The game needs pygame-ce, but pygame has been installed over it. {mend}")
