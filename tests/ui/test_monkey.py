"""A short run of the monkey. tests/support/monkey.py says how to make a long one."""

import pytest

from game.ui.scenes.table.scene import TableScene
from tests.support.monkey import Monkey
from tests.support.window import Window


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_breaks_nothing(seed, tmp_path):
    with Window(speed="fast") as window:
        monkey = Monkey(window, seed, tmp_path)
        window.sit_down("hunch,human,human")
        monkey.run(2500)
    assert monkey.faults == set()
    assert len(monkey.visits) >= 6


def test_the_monkey_notices_money_that_appears_from_nowhere(tmp_path, monkeypatch):
    update = TableScene.update

    def generous_update(scene, dt):
        scene.session.game.table.players[0].bankroll += scene.stage.busy
        return update(scene, dt)

    with Window(speed="normal") as window:
        window.sit_down(seed=1)
        window.press("space")
        monkeypatch.setattr(TableScene, "update", generous_update)
        with pytest.raises(AssertionError):
            Monkey(window, 1, tmp_path).run(200)
