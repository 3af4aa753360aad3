"""The count as it is shown to a player who asks for it.

>>> from game.odds.counts import COUNTS
>>> unseen = (4, 3, 3, 3, 3, 3, 3, 3, 2, 15)
>>> [count_in_brief(unseen, Rules(), COUNTS[name]) for name in ("halves", "ko")]
['Count +3½ · true +4', 'Count +5']
"""

from collections.abc import Sequence

from game.engine import Rules
from game.odds.counts import HI_LO, Count
from game.odds.words import count_in_words, in_halves


def count_in_brief(unseen: Sequence[int], rules: Rules, own: Count | None = None) -> str:
    """A plan's `own` true count is the whole number that it goes by, and an unbalanced one has none."""
    running = f"Count {in_halves((own or HI_LO).running(unseen, rules))}"
    if own is None:
        return f"{running} · true {count_in_words(HI_LO.true(unseen, rules), 1)}"
    return f"{running} · true {count_in_words(own.reading(unseen, rules))}" if own.balanced else running
