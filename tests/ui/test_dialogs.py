"""Where a dialog's answers stand, and the sum that it may show."""

import pytest

from game.ui.kit.dialogs import Answer, Dialog
from tests.support.window import Window

ANSWERS = Answer("Cancel"), Answer("Start a new game"), Answer("Continue")


@pytest.mark.parametrize(("harmless", "gold"), [(False, "Cancel"), (True, "Continue")])
def test_the_gold_answer_is_at_the_right_and_has_the_focus(harmless, gold):
    with Window(large_text=True) as window:
        window.open(Dialog(window.app, "Well?", "Choose.", ANSWERS, harmless))
        assert max((answer.label for answer in ANSWERS), key=window.place_of) == window.focused == gold
        assert window.layout_faults() == []


def test_cashing_out_shows_the_sum():
    with Window(large_text=True) as window:
        window.sit_down(stake=99_999_900)
        window.press("q")
        assert window.shows("Cash out? $999,999")
        assert window.layout_faults() == window.faint_text() == []
