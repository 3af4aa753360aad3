"""Makes sure that the module called pygame is pygame-ce, which the original pygame can silently replace."""

from game.engine import BadInput

_REMEDY = "Mend it with: pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"


def check_pygame() -> None:
    try:
        import pygame
    except ImportError as error:
        raise BadInput(f"pygame-ce could not be loaded ({error}). {_REMEDY}") from error
    if not getattr(pygame, "IS_CE", False):
        raise BadInput(f"The game needs pygame-ce, but pygame has been installed over it. {_REMEDY}")
