"""The terminal's chart, for a player with a count."""

from game.cli.terminal.chart import chart_lines
from game.engine import PRESETS
from game.odds.counts import HI_LO
from game.odds.situations import situation

STRIP = PRESETS["strip"]


def test_a_row_is_followed_by_its_indices_and_the_whole_chart_by_insurance():
    wanted = situation(STRIP, "10 4", "6")
    assert list(chart_lines(STRIP, wanted, HI_LO)) == [
        *chart_lines(STRIP, wanted),
        "By the true count, against 10: Surrender at +3 or more. Else hit.",
    ]
    assert list(chart_lines(STRIP, None, HI_LO))[-1] == "Insure at +3 or more."
