"""The one way from the command line into the window. pygame loads only when this runs."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.status import CHECK_FAILED, SUCCESS
from game.storage import Store
from game.ui.library_check import check_pygame

if TYPE_CHECKING:
    from game.ui.app import App


def open_window(
    store: Store, size: tuple[int, int] | None, begin: "Callable[[App], None] | None" = None
) -> int:
    check_pygame()
    from game.ui.loop import run

    return SUCCESS if run(size, store, begin) else CHECK_FAILED
