"""Makes argparse report a bad command line as the game reports any other bad input."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from game.engine import BadInput

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    def read(self, words: Sequence[str]) -> argparse.Namespace:
        for word in words:
            flag, _, value = word.partition("=")
            # Some Pythons' argparse would turn this value into an empty list, and check nothing.
            if flag.startswith("--") and value == "--":
                self.error(f"argument {flag}: expected one argument")
        return self.parse_args(words)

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
