"""The layout tests' quick search for overlaps finds just what trying every pair would."""

from itertools import combinations

from hypothesis import example, given
from hypothesis import strategies as st

from game.ui.kit.geometry import Box
from tests.support.boxes import overlapping

LENGTHS = st.floats(-20, 40)


@given(st.lists(st.builds(Box, LENGTHS, LENGTHS, LENGTHS, LENGTHS), max_size=12))
@example([Box(0.99, 0.99, 0.99, 0.99), Box(1.96, 1.96, 0.1, 0.1), Box(-0.5, -0.5, 1.52, 1.52)])
def test_it_agrees_with_trying_every_pair(boxes):
    things = list(enumerate(boxes))
    expected = [(a, b) for (a, one), (b, other) in combinations(things, 2) if one.overlaps(other)]
    assert overlapping(things) == expected
