"""On Linux, put the game with its icon in this user's application menu. Run it again if the game moves."""

import argparse
import os
import re
import sys
from pathlib import Path

import game
from game.cli.status import SUCCESS
from game.engine import BadInput
from game.paths import APP_NAME
from game.ui.library_check import check_pygame
from game.workers import Workers

LAUNCHER = Path(game.__file__).resolve().parent.parent / "play.command"
SHELL = "/bin/sh"
ENTRY = """\
[Desktop Entry]
Type=Application
Name=Felt Blackjack
GenericName=Card game
Comment=Blackjack with exact odds and a coach
Exec={command}
Icon={icon}
Terminal=false
Categories=Game;CardGame;
Keywords=cards;casino;21;
StartupWMClass={window_class}
"""
_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take the game out of the menu again")


def run(arguments: argparse.Namespace) -> int:
    if not sys.platform.startswith("linux"):
        raise BadInput("The menu entry is for Linux. Here, make a shortcut to the file that starts the game.")
    shared = _shared_data_folder()
    entry = shared / "applications" / f"{APP_NAME}.desktop"
    icon = shared / "icons/hicolor/256x256/apps" / f"{APP_NAME}.png"
    try:
        print(_remove(entry, icon) if arguments.remove else _add(entry, icon))
    except OSError as error:
        raise BadInput(
            f"The menu could not be changed: {error.filename or shared}: {error.strerror}."
        ) from error
    return SUCCESS


def _shared_data_folder() -> Path:
    chosen = Path(os.environ.get("XDG_DATA_HOME", ""))
    return chosen if chosen.is_absolute() else Path.home() / ".local/share"  # Desktops ignore a relative one.


def _add(entry: Path, icon: Path) -> str:
    text = ENTRY.format(
        command=" ".join(map(_quote, _start_command())).translate(_ESCAPES),
        icon=str(icon).translate(_ESCAPES),
        window_class=APP_NAME,
    )
    try:
        content = text.encode()
    except UnicodeEncodeError as error:
        raise BadInput("A menu entry cannot point into a folder whose name is not UTF-8.") from error
    for path in (icon, entry):
        path.parent.mkdir(parents=True, exist_ok=True)
    with Workers(1) as workers:  # A command that opens no window must not load pygame.
        workers.submit(_draw_icon, icon).result()
    entry.write_bytes(content)
    return f"Felt Blackjack is in the application menu, under Games. Its entry is {entry}"


def _draw_icon(path: Path) -> None:
    check_pygame()
    from sprites.icon import save_icon

    save_icon(path)


def _remove(entry: Path, icon: Path) -> str:
    news = "is no longer" if entry.exists() else "was not"
    for path in (entry, icon):
        path.unlink(missing_ok=True)
    return f"Felt Blackjack {news} in the application menu."


def _start_command() -> list[str]:
    """What starts this very copy of the game, from any directory and with any PATH."""
    if getattr(sys, "frozen", False):
        words = [sys.executable]
    elif LAUNCHER.is_file():  # It mends the environment if need be, and shows a failure in a dialogue box.
        words = [SHELL, str(LAUNCHER)]
    else:
        words = [sys.executable, "-P", "-m", "game"]  # -P: not some other `game` in the home folder.
    if re.search(
        "[%=]", words[0]
    ):  # Desktops take these signs in an argument, but not in the program's path.
        return [SHELL, "-c", 'exec "$0" "$@"', *words]
    return words


def _quote(word: str) -> str:
    """One argument, by the rules of the Desktop Entry Specification, which are not the shell's."""
    if re.fullmatch(r"[\w./-]+", word):
        return word
    return '"{}"'.format(re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%"))
