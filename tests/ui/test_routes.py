"""Going from scene to scene, and what that loads."""

import subprocess
import sys

import pytest

from game.engine import Rules
from game.ui.destinations import Screen, ToChart
from game.ui.scenes.title.scene import TitleScene
from tests.support.window import IdleWorkers, Window

LOADED_BY_THE_TITLE = """
import sys
from game.cli import main
from game.ui import loop
loop._play = lambda app: print(*sys.modules) or True
main([])
"""


@pytest.mark.parametrize("screen", Screen)
def test_every_screen_opens_over_the_title(screen):
    with Window() as window:
        window.app.go(screen)
        assert len(window.app.scenes) == 2 and isinstance(window.app.scenes[0], TitleScene)
        assert window.layout_faults() == []


def test_the_title_loads_no_other_scene_nor_numpy():
    done = subprocess.run(
        [sys.executable, "-c", LOADED_BY_THE_TITLE], capture_output=True, text=True, check=True
    )
    loaded = done.stdout.split()
    assert {name.split(".")[3] for name in loaded if name.startswith("game.ui.scenes.")} == {"title"}
    assert "numpy" not in loaded and "game.ui.stage" not in loaded


def test_the_first_frame_waits_for_neither_the_canvas_nor_the_cards():
    program = "import sys, game.cli, game.ui.first_frame; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "game.ui.scenes.title.layout" in loaded.split()
    assert not {"game.ui.kit.canvas", "game.ui.kit.inputs", "game.engine.card"} & set(loaded.split())


def test_leaving_a_scene_cancels_the_job_that_it_was_waiting_for():
    workers = IdleWorkers(0)
    with Window(workers=workers) as window:
        window.app.go(ToChart(Rules()))
        assert window.shows("Working out the chart") and not workers.answer.cancelled()
        window.press("escape")
        assert workers.answer.cancelled()
