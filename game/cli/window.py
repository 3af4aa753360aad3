"""The one way from the command line into the window. pygame loads only when a window is opened."""

import argparse
import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.parsing import flag_type
from game.cli.status import CHECK_FAILED, SUCCESS
from game.engine import BadInput
from game.engine.errors import quoted
from game.ui.library_check import check_pygame

if TYPE_CHECKING:
    from game.ui.kit import Host

SMALLEST_WINDOW = (960, 600)
LARGEST_WINDOW = (7680, 4320)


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

    return SUCCESS if run(display, begin) else CHECK_FAILED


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
