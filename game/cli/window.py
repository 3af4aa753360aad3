"""The one way from the command line into the window. pygame loads only when a window is opened."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.status import CHECK_FAILED, SUCCESS
from game.ui.library_check import check_pygame

if TYPE_CHECKING:
    from game.ui.kit import Host


def open_window(size: tuple[int, int] | None, begin: "Callable[[Host], None] | None" = None) -> int:
    """`begin` may go on from the title screen to another."""
    check_pygame()
    from game.ui.first_frame import open_display

    display = open_display(size)
    from game.ui.loop import run  # The rest of the game loads while the title is already showing.

    return SUCCESS if run(display, begin) else CHECK_FAILED
