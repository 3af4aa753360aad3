"""Runs the app in real time, and keeps an unexpected error from costing the player anything."""

import sys
import time
from collections.abc import Callable

import pygame

from game.crash_log import write_crash_log
from game.saved_games import report_closing
from game.ui.app import App
from game.ui.destinations import Screen
from game.ui.display import Display
from game.ui.kit import Host
from game.ui.kit.dialogs import Dialog
from game.ui.opening import open_store_on_screen
from game.workers import Workers, use_one_blas_thread
from sprites.icon import icon

ICON_SIZE = 64
FRAME_SECONDS = 1 / 60
DOZING_SECONDS = 1 / 20
"""The wait between looks at the input once nothing has happened for a while."""
DOZE_AFTER = 1.0
GIVE_UP_WITHIN = 2.0
"""A second error this soon after the first means that the game cannot recover."""


def run(display: Display, begin: Callable[[Host], None] | None = None) -> bool:
    """Open the title, let `begin` go further, and play until it closes. False after a crash or a loss."""
    use_one_blas_thread()
    if (store := open_store_on_screen(display)) is None:
        pygame.quit()
        return True
    app = App(display, store, Workers(1))
    try:
        app.go(Screen.TITLE)
        if begin is not None:
            begin(app)
        app.fade_in()
        app.step([], 0)
        display.window.set_icon(icon(ICON_SIZE))
        get_ready(app)
        survived = _play(app)
    finally:
        app.close()
        pygame.quit()
        saved = report_closing(app.store)
    return survived and saved


def get_ready(app: App) -> None:
    """Start on what the title can do without."""
    app.preparations.load_the_rest(lambda: app.speaker.prepare(Workers(1)))


def _play(app: App) -> bool:
    last_step = last_activity = time.perf_counter()
    last_error = float("-inf")
    while app.running:
        now = time.perf_counter()
        try:
            if app.step(pygame.event.get(), now - last_step):
                last_activity = now
        except Exception as error:
            message = write_crash_log(error)
            print(f"Error: {message}", file=sys.stderr)
            if now - last_error < GIVE_UP_WITHIN:
                return False
            last_error = now
            app.go_home(Dialog(app, "Something went wrong", message))
        last_step = now
        period = FRAME_SECONDS if now - last_activity < DOZE_AFTER else DOZING_SECONDS
        time.sleep(max(0.0, now + period - time.perf_counter()))
    return True
