"""The record screens with 100,000 rounds stored: python -m tests.benchmarks.bench_records_screens

Each is timed from the press to its first finished frame, with no sprite yet drawn for it.
"""

import sys
from pathlib import Path

from game.storage import Store
from game.training.grading import Grader
from game.ui.scenes.records.history import HistoryScene
from game.ui.scenes.records.review import ReviewScene
from game.ui.scenes.records.scene import RecordsScene
from game.workers import use_one_blas_thread
from sprites import cache
from tests.benchmarks.bench_storage import PLAYED, SCREEN_MS, SEAT, STORED, fill, milliseconds
from tests.benchmarks.scratch_home import scratch_home
from tests.support.window import LARGE, Window


def records(window):
    window.open(RecordsScene(window.app))


def history(window):
    app = window.app
    window.open(HistoryScene(app, app.store, 1, Grader(app.store, app.workers)))


def review(window):
    app = window.app
    window.open(ReviewScene(app, app.store, 1, SEAT, Grader(app.store, app.workers)))


def clicking(name):
    return lambda window: window.click(name)


# What is done first, what is timed, and some words that the screen must then show.
SCREENS = {
    "Career statistics": (None, records, f"{STORED:,}"),
    "Weak spots": (records, clicking("Weak spots"), "COSTLIEST HABITS"),
    "History of a profile": (records, clicking("History"), f"of {STORED:,}"),
    "Finished decks": (records, clicking("Decks"), "every card match"),
    "History of a game": (None, history, f"of {STORED:,}"),
    "History, last page": (history, lambda window: window.press("end"), f"{STORED:,} of {STORED:,}"),
    "History of mistakes": (history, clicking("Mistakes only"), "Cost"),
    "Review": (None, review, "Try it again"),
}


def time_screen(folder, before, timed, words):
    cache.clear()
    with Window(LARGE, Store.open(folder), speed="normal") as window:
        if before is not None:
            before(window)
            window.wait(0.5)
        took = milliseconds(lambda: timed(window))
        assert window.shows(words), window.words
    return took


def main(folder):
    use_one_blas_thread()
    fill(folder, PLAYED, STORED)
    print(f"{STORED:,} rounds, at {LARGE[0]}x{LARGE[1]}")
    figures = {name: time_screen(folder, *screen) for name, screen in SCREENS.items()}
    for name, took in figures.items():
        print(f"{name:<24}{took:7.1f} ms   target {SCREEN_MS}{'' if took <= SCREEN_MS else '   MISSED'}")
    return 0 if max(figures.values()) <= SCREEN_MS else 1


if __name__ == "__main__":
    with scratch_home() as home:
        sys.exit(main(Path(home)))
