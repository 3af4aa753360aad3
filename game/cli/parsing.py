"""Makes argparse report a bad command line as the game reports any other bad input."""

import argparse
from collections.abc import Callable
from typing import NoReturn, TypeVar

from game.engine import BadInput

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[:1].upper()}{message[1:]}. See '{self.prog} --help'.")


def flag_type(read: Callable[[str], T]) -> Callable[[str], T]:
    """Let a reader's own message through argparse, which would replace it with `invalid value`."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except BadInput as error:
            raise argparse.ArgumentTypeError(str(error).rstrip(".")) from error

    return checked
