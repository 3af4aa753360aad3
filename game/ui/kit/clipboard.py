"""The system's clipboard, which some systems do not have."""

from contextlib import suppress

import pygame

from game.ui.kit.scene import Host

NO_CLIPBOARD = "The clipboard is not available."


def clipboard_line() -> str:
    """The text on the clipboard as one line, or nothing if it cannot be read."""
    with suppress(pygame.error):
        return " ".join(pygame.scrap.get_text().split())
    return ""


def copy_text(text: str) -> bool:
    """Returns whether the text is now on the clipboard."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def copy_and_show(host: Host, text: str) -> None:
    """The toast holds the text, so the player sees what they will paste, or can copy it out by hand."""
    host.toast(f"{'Copied, and ready to paste:' if copy_text(text) else NO_CLIPBOARD}\n{text}")
