"""The stored edges are those that the odds give."""

import pytest

from game.engine import PRESETS
from game.odds import table_edge
from game.odds.preset_edges import stored_edge


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_has_its_true_edge_stored(preset):
    assert stored_edge(PRESETS[preset]) == pytest.approx(table_edge(PRESETS[preset]).basic_pct, abs=5e-5)
