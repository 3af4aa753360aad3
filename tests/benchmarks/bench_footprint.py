"""What the game costs the machine: time to launch, processor while waiting, and memory.

    python -m tests.benchmarks.bench_footprint [FOLDER]

Given the folder of another version, it also times that one's launch.
It uses the display if there is one. Launch and processor figures come from real `blackjack` processes.
"""

import statistics
import subprocess
import sys
import time

import psutil
import pygame

from game.ui.loop import get_ready
from game.workers import Workers
from tests.benchmarks.bench_frames import sensible_key
from tests.benchmarks.scratch_home import scratch_home
from tests.support.window import FRAME, LARGE, Window

LAUNCHES = 21
SETTLING_SECONDS, WATCHED_SECONDS = 15, 15
ROUNDS, RESIZES = 2000, 200
LOOKING_FRAMES = 400
MEGABYTE = 1e6

# Each program prints a line whenever it shows one of its first frames.
REPORTING = """
import os, sys, pygame
class Window(pygame.Window):
    def flip(self, frames=[]):
        super().flip()
        frames.append(1)
        print(flush=True)
        if len(frames) == int(sys.argv[1]):
            os._exit(0)
pygame.Window = Window
"""
EMPTY_WINDOW = "pygame.display.init(); window = Window(size=(1280, 720)); window.get_surface(); window.flip()"
GAME = "from game.cli import main; main([])"
LONG_SESSION = "from tests.benchmarks.bench_footprint import long_session; long_session()"
MINIMISED = """
import pygame, threading
from game.cli import main
threading.Timer(3, lambda: pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))).start()
main(["play", "--seed", "1", "--size", "1920x1080"])
"""


def launch_ms(program, frames, folder):
    start = time.perf_counter()
    command = [sys.executable, "-c", REPORTING + program, str(frames)]
    with scratch_home(), subprocess.Popen(command, stdout=subprocess.PIPE, cwd=folder) as process:
        shown = 0
        while shown < frames:
            line = process.stdout.readline()
            assert line, "The window never appeared."
            shown += not line.strip()
        return 1000 * (time.perf_counter() - start)


def launch(folders):
    """The programs take turns, so that a change in the machine's speed touches them all alike."""
    runs = [(EMPTY_WINDOW, 1, "."), *((GAME, frames, folder) for folder in folders for frames in (1, 2))]
    turns = [[launch_ms(*run) for run in runs] for _ in range(LAUNCHES)]
    empty, *times = map(statistics.median, zip(*turns, strict=True))
    for folder, title, ready in zip(folders, times[::2], times[1::2], strict=True):
        print(
            f"{folder}: launch to the title's menu: {title:.0f} ms, "
            f"{title / empty:.2f} times an empty window's {empty:.0f} ms (target 1.5); "
            f"to the second frame, with everything loaded: {ready:.0f} ms, {ready / empty:.2f} times"
        )


def family(process):
    return [process, *process.children(recursive=True)]


def waiting(name, arguments):
    game = psutil.Popen([sys.executable, *arguments])
    try:
        time.sleep(SETTLING_SECONDS)
        before = sum(sum(each.cpu_times()[:2]) for each in family(game))
        time.sleep(WATCHED_SECONDS)
        used = sum(sum(each.cpu_times()[:2]) for each in family(game)) - before
    finally:
        game.terminate()
        game.wait()
    print(f"Processor, {name}: {100 * used / WATCHED_SECONDS:.1f}% of a core (target 2)")


def memory(label):
    window, *helpers = (each.memory_full_info() for each in family(psutil.Process()))
    own, workers = window.rss / MEGABYTE, sum(each.uss for each in helpers) / MEGABYTE
    print(f"Memory {label}: {own + workers:.0f} MB (target 250), of which the worker's own is {workers:.0f}")


def long_session():
    with Window(LARGE, workers=Workers(1), coach="always") as window:
        get_ready(window.app)
        for step in ("Run Game", "Back"):
            for _ in range(LOOKING_FRAMES):
                window.frame()
                time.sleep(FRAME / 2)
            window.click(step)
        table = window.sit_down("hunch,human,book", stake=100_000_000)
        for goal in range(ROUNDS // 4, ROUNDS + 1, ROUNDS // 4):
            while table.stage.view.round < goal:
                if table.waiting or table.grader.pending > 1:
                    time.sleep(0.001)
                    window.frame(*pygame.event.get(), dt=0.1)
                else:
                    window.press(sensible_key(table.decision))
            memory(f"at 1920x1080 after {goal:,} rounds")
        for count in range(1, RESIZES + 1):
            window.resize(LARGE if count % 50 == 0 else (960 + count * 37 % 960, 600 + count * 53 % 480))
            window.wait(0.3, dt=0.1)
            if count % 50 == 0:
                memory(f"after {count} resizes")


if __name__ == "__main__":
    with scratch_home():
        launch([*sys.argv[1:], "."])
        waiting("on the title screen", ["-m", "game", "--size", "1920x1080"])
        waiting("waiting for a bet", ["-m", "game", "play", "--seed", "1", "--size", "1920x1080"])
        waiting("minimised", ["-c", MINIMISED])
        # A worker imports its parent's main module, and the game's own is far lighter than this one.
        subprocess.run([sys.executable, "-c", LONG_SESSION], check=True)
