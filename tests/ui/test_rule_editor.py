"""The rule editor follows from the rules' declarations."""

from dataclasses import replace

import pytest

from game.engine import Rules
from game.engine.options import Dollars
from game.engine.rules import OPTIONS
from game.ui.destinations import ToRuleEditor
from tests.support.window import IdleWorkers, Window


@pytest.mark.parametrize("key", OPTIONS)
def test_each_rule_has_a_control_that_changes_it_alone(key):
    changes = []
    with Window(workers=IdleWorkers(0)) as window:
        window.app.go(ToRuleEditor(Rules(), changes.append))
        assert window.layout_faults() == []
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
        window.click(field)
        window.type(typed)
        assert window.shows(reason) and not window.can_press("Done")
