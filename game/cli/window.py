"""The one way from the command line into the window. pygame loads only when a window is opened."""

import argparse
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.parsing import flag_type
from game.cli.status import CHECK_FAILED, SUCCESS
from game.engine import BadInput
from game.engine.errors import quoted

if TYPE_CHECKING:
    from game.ui.kit import Host
    from game.ui.sound import Sound

SMALLEST_WINDOW = (960, 600)
LARGEST_WINDOW = (7680, 4320)
_REMEDY = "Mend it with: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"


def add_size_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="WxH", type=flag_type(_read_size), help="the window's size, as in 1920x1080"
    )


def open_window(size: tuple[int, int] | None, begin: "Callable[[Host], None] | None" = None) -> int:
    """`begin` may go on from the title screen to another."""
    check_pygame()
    from game.ui.first_frame import open_display

    display = open_display(size)
    from game.ui.loop import run  # The rest of the game loads while the title is already showing.

    return SUCCESS if run(display, make_sounds, begin) else CHECK_FAILED


def check_pygame() -> None:
    try:
        from game.ui.library_check import is_pygame_ce
    except ImportError as error:
        raise BadInput(f"pygame-ce could not be loaded ({error}). {_REMEDY}") from error
    if not is_pygame_ce():
        raise BadInput(f"The game needs pygame-ce, but pygame has been installed over it. {_REMEDY}")


def make_sounds() -> "dict[Sound, list[bytes]]":
    """The window gives this job to a worker, so that only the worker's process waits for numpy."""
    from game.ui.sound.recipes import every_take

    return every_take()


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,6})\s*[xX×]\s*(\d{1,6})\s*", text)
    if match is None:
        raise BadInput(f"A size is written WIDTHxHEIGHT, as in 1280x720, not {quoted(text)}.")
    size = int(match[1]), int(match[2])
    if not all(
        low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)
    ):
        raise BadInput("The window must be from {}x{} to {}x{}.".format(*SMALLEST_WINDOW, *LARGEST_WINDOW))
    return size
