"""The real loop, through the real command: starting, no display, and an unexpected error."""

import gc
import os
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.storage import Store
from game.ui.app import App
from game.ui.scenes.table.scene import TableScene
from tests.support.window import key_down


@pytest.fixture
def script(monkeypatch):
    """Runs a generator against the app, one step a frame, and closes the window when it ends."""
    step = App.step

    def install(steps):
        running = {}

        def scripted_step(app, events, dt):
            events = next(running.setdefault("steps", steps(app)), [pygame.Event(pygame.QUIT)])
            return step(app, events or [], dt)

        monkeypatch.setattr(App, "step", scripted_step)

    monkeypatch.setattr(pygame, "quit", lambda: None)  # Other tests share this process's fonts.
    yield install
    gc.unfreeze()


def words(app):
    return " ".join(each.text for each in app.canvas.words)


def test_play_takes_its_flags_and_needs_no_audio_device(script, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    seen = []

    def steps(app):
        yield
        yield key_down("space")
        yield
        seen.append((words(app), app.display.viewport.pixels))

    script(steps)
    flags = [
        "--table",
        "strip",
        "--seats",
        "human",
        "--stack",
        "A 9 K 7",
        "--speed",
        "instant",
        "--size",
        "1000x700",
    ]
    assert main(["play", *flags]) == 0
    assert "Blackjack Won $15" in seen[0][0]
    assert seen[0][1] == (1000, 700)
    with Store.open() as store:
        assert (store.saves.get(), store.settings.get("settings")) == (None, None)


def test_an_unexpected_error_is_logged_and_the_saved_game_survives(script, monkeypatch, home, capsys):
    seen = []

    def steps(app):
        yield
        yield
        seen.append(app.scene.session.game.view())
        with monkeypatch.context() as broken:
            broken.setattr(TableScene, "update", lambda scene, dt: 1 / 0)
            yield
        yield
        seen.append(words(app))

    script(steps)
    assert main(["play", "--seats", "human", "--speed", "instant"]) == 0
    assert "unexpected error (ZeroDivisionError)" in seen[1]
    assert str(home / "errors.log") in capsys.readouterr().err
    assert "1 / 0" in (home / "errors.log").read_text()
    with Store.open() as store:
        assert store.saves.load().game.view() == seen[0]


def test_resuming_nothing_is_bad_input(capsys):
    assert main(["play", "--resume"]) == 2
    assert capsys.readouterr().err == "Error: There is no saved game to resume.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems always have a display.")
def test_no_display_gets_a_clear_message(tmp_path):
    blind = {
        key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "SDL_VIDEODRIVER"
    }
    done = subprocess.run(
        [sys.executable, "-m", "game"],
        env=blind | {"XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert done.stderr.splitlines() == [done.stderr.strip()]
    assert done.stderr.startswith("Error: There is no display")


def test_the_original_pygame_is_noticed(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([]) == 2
    assert "pip install pygame-ce" in capsys.readouterr().err
