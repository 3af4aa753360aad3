"""A short run of the monkey. tests/support/monkey.py says how to make a long one."""

import pytest

from game.engine import PRESETS, Rules, Stack
from game.odds.counts import HI_LO
from game.players import Setup, seats_for
from game.tour.contests import EVENTS
from game.tour.daily import DailyDeal
from game.ui.destinations import Screen, ToNewGame, ToPlanner
from game.ui.scenes.lobby.customise import CustomiseScene
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.planner.counts.scene import CountScene
from game.ui.scenes.planner.scene import PlannerScene
from game.ui.scenes.profiles import ProfilesScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table.endings.scene import GameOverScene
from game.ui.scenes.table.scene import TableScene
from tests.support.days import AT_THE_PARLOUR, set_today
from tests.support.monkey import Monkey
from tests.support.planning import wait_for_the_planner
from tests.support.plans import keep_a_plan
from tests.support.window import IdleWorkers, Window

BIG_WIN, LOSS = Stack.parse("A 9 K 8", 1), Stack.parse("K 9 7 Q", 1)


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2])
def test_the_monkey_breaks_nothing(seed, tmp_path):
    with Window(speed="fast") as window:
        monkey = Monkey(window, seed, tmp_path)
        window.sit_down("hunch,human,human")
        monkey.run(2500)
    assert monkey.faults == set()
    assert len(monkey.visits) >= 6


def test_the_monkey_breaks_nothing_on_the_tour(tmp_path, monkeypatch):
    set_today(monkeypatch, AT_THE_PARLOUR)
    monkeypatch.setattr("game.training.grading.Grader.tick", lambda grader, dt: False)  # It takes seconds.
    with Window(speed="fast") as window:
        monkey = Monkey(window, 1, tmp_path)
        monkey.tour([*EVENTS[:3], DailyDeal(AT_THE_PARLOUR)], outing=8)
    assert monkey.faults == set()
    tables = {"SkillTestScene", "DuelScene", "TournamentScene", "DailyDealScene"}
    assert {"TourScene", "DailyScene", "RecordsScene", "ContestEndingScene", *tables} <= set(monkey.visits)


def customise(window):
    window.app.go(Screen.LOBBY)
    window.click("Customise")


def plan(window):
    window.app.go(ToPlanner(PRESETS["strip"]))
    wait_for_the_planner(window)


def deal(window):
    window.sit_down(seed=1)
    window.press("space")


def follow_a_plan(window):
    keep_a_plan(window.app.store, "hi-lo", "out:-2 1:2 2:4x2", Rules(), others=1)
    window.app.change_settings(coach="warn", strict=True)
    window.app.go(ToNewGame(Setup(seats=seats_for(["human:2", "cautious"]), seed=1)))


def cash_out(window):
    window.sit_down(seed=1)
    window.press("q")
    window.click("Cash out")


def win_a_match(window):
    window.sit_down("human,cautious", stack=Stack.parse("A 10 9 K 10 8", 1), match_rounds=1)
    window.press("space")


def go_broke(window):
    window.sit_down(stack=LOSS, stake=500)
    window.press("space")
    window.settle()
    window.press("s")


def win_a_lot(window):
    window.sit_down(stack=BIG_WIN, rules=Rules(min_bet=500))
    window.press("space")


# A roaming monkey may miss these, or leave them at its first key.
CORNERS = {
    "the lobby": (LobbyScene, lambda window: window.app.go(Screen.LOBBY)),
    "customise": (CustomiseScene, customise),
    "the profiles": (ProfilesScene, lambda window: window.app.go(Screen.PROFILES)),
    "the settings": (SettingsScene, lambda window: window.app.go(Screen.SETTINGS)),
    "the counts": (CountScene, lambda window: window.open(CountScene(window.app, Rules(), HI_LO, repr))),
    "the planner": (PlannerScene, plan),
    "a big win": (TableScene, win_a_lot),
    "side bets on two spots": (
        TableScene,
        lambda window: window.sit_down("human:2", rules=PRESETS["london"], seed=1),
    ),
    "a plan": (TableScene, follow_a_plan),
    "the receipt": (GameOverScene, cash_out),
    "the podium": (GameOverScene, win_a_match),
    "going broke": (GameOverScene, go_broke),
}


@pytest.mark.parametrize("corner", CORNERS)
def test_the_monkey_breaks_nothing_when_kept_in_one_scene(corner, tmp_path):
    with Window(speed="fast", workers=IdleWorkers(0)) as window:
        monkey = Monkey(window, 1, tmp_path)
        monkey.haunt(*CORNERS[corner], turns=40)
    assert monkey.faults == set()


def test_the_monkey_notices_money_that_appears_from_nowhere(tmp_path, monkeypatch):
    update = TableScene.update

    def generous_update(scene, dt):
        scene.session.game.table.players[0].bankroll += scene.stage.busy
        return update(scene, dt)

    with Window(speed="normal") as window:
        monkeypatch.setattr(TableScene, "update", generous_update)
        with pytest.raises(AssertionError) as caught:
            Monkey(window, 1, tmp_path).haunt(TableScene, deal, turns=200)
    assert caught.traceback[-1].name == "_check_money"
