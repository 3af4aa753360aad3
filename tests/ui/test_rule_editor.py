"""The rule editor follows from the rules' declarations."""

from concurrent.futures import Future
from dataclasses import replace

import pytest

from game.engine import PRESETS, Rules
from game.engine.options import Dollars
from game.engine.rules import OPTIONS
from game.odds import Edge
from game.ui.destinations import ToRuleEditor
from game.ui.scenes.lobby.rule_editor import TABS
from game.workers import Workers
from tests.support.window import IdleWorkers, Window


class HeldWorkers(Workers):
    """The test answers for them."""

    def __init__(self):
        super().__init__(1)
        self.asked = []

    def submit(self, job, rules):
        self.asked.append((rules, Future()))
        return self.asked[-1][1]


def open_tab_of(window, key):
    window.click(next(tab for tab, panels in TABS.items() if OPTIONS[key].panel in panels))


@pytest.mark.parametrize("key", OPTIONS)
def test_each_rule_has_a_control_that_changes_it_alone(key):
    changes = []
    with Window(workers=IdleWorkers(0)) as window:
        window.app.go(ToRuleEditor(Rules(), changes.append))
        open_tab_of(window, key)
        assert window.layout_faults() == [] and window.shows(OPTIONS[key].label)
        window.click(OPTIONS[key].label)
        if isinstance(OPTIONS[key], Dollars):
            window.type("50")
    assert Rules() != changes[-1] == replace(Rules(), **{key: getattr(changes[-1], key)})


@pytest.mark.parametrize(
    ("field", "typed", "reason"),
    [
        ("Minimum bet", "600", "The minimum (600) is above the maximum (500)."),
        ("Maximum bet", "0", "The maximum must be a whole number from 1 to 1,000,000, not 0."),
        ("Maximum bet", "7.50", "'7.50' is not a whole number of dollars."),
    ],
)
def test_a_bad_limit_is_refused_in_plain_words(field, typed, reason):
    with Window(workers=IdleWorkers(0)) as window:
        window.app.go(ToRuleEditor(Rules(), lambda rules: None))
        open_tab_of(window, "min_bet")
        window.click(field)
        window.type(typed)
        assert window.shows(reason) and not window.can_press("Done")


def test_an_impossible_mixture_is_refused_with_its_reason_and_changes_nothing():
    changes = []
    with Window(workers=IdleWorkers(0), large_text=True) as window:
        for rules, key, reason, advice in (
            (
                Rules(hole_card=False),
                "variant",
                "Spanish 21 is dealt with a hole card.",
                "“Hole card and peek”",
            ),
            (Rules(charlie=5), "variant", "Spanish 21 has no Charlie.", "First change “Charlie”."),
            (PRESETS["free-bet"], "hole_card", "Free Bet is dealt with a hole card.", "under Game and cards"),
            (PRESETS["free-bet"], "charlie", "Free Bet has no Charlie.", "First change “Game”."),
        ):
            window.app.go(ToRuleEditor(rules, changes.append))
            open_tab_of(window, key)
            assert window.shows("not possible")
            window.click(OPTIONS[key].label)
            assert window.shows(reason) and window.shows(advice) and window.can_press("Done")
            assert window.layout_faults() == []
    assert changes == []


def test_the_keys_turn_the_tabs_where_idle_rules_say_so_and_side_bets_have_their_own_edge():
    with Window(workers=IdleWorkers(0), large_text=True) as window:
        window.app.go(ToRuleEditor(PRESETS["free-bet"], lambda rules: None))
        window.press("page down")
        assert window.shows("No effect without surrender.") and window.layout_faults() == []
        window.press("page down")
        assert window.shows("No effect with a hole card.") and window.layout_faults() == []
        assert window.shows("6.11% House edge on it") and window.shows("4.62% House edge on it")


def test_effects_fill_in_one_at_a_time_are_kept_and_are_dropped_when_no_longer_wanted():
    workers = HeldWorkers()
    with Window() as window:
        window.app.workers = workers
        window.app.go(ToRuleEditor(Rules(), lambda rules: None))
        window.wait(0.2)
        assert workers.asked == []
        window.wait(0.2)
        ((rules, answer),) = workers.asked
        assert rules == Rules(blackjack_pays="2:1")
        answer.set_result(Edge(0, 2.5))
        window.frame()
        assert window.shows("+2.34% 2 to 1") and len(workers.asked) == 2
        window.click("Blackjack pays left")
        window.frame()
        assert window.shows("+2.50%") and workers.asked[1][1].cancelled() and len(workers.asked) == 2
        window.wait(0.4)
        assert not workers.asked[2][1].done()
        window.press("escape")
        assert workers.asked[2][1].cancelled()
