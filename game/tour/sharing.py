"""A day's result as a few lines to pass on. They tell how well it was played, and nothing of the cards.

>>> print(share_text(date(2026, 12, 25), DayResult(4000, 1500, 20, (0, 0, 1, *[0] * 12))))
Felt Blackjack · 2026-12-25 · The Riverboat
$25 ahead of par · 95% accuracy
✓✓×✓✓ ✓✓✓✓✓ ✓✓✓✓✓
✓ no mistake · × a mistake
"""

from datetime import date

from game.engine import format_money
from game.odds.words import accuracy_in_words
from game.tour.daily import DailyDeal, DayResult

RIGHT, WRONG = "✓", "×"
MARKS_IN_A_GROUP = 5


def share_text(day: date, result: DayResult) -> str:
    """A round with nothing to decide is marked like any faultless one, or it would give a blackjack away."""
    marks = "".join(WRONG if mistakes else RIGHT for mistakes in result.mistakes)
    groups = (marks[first : first + MARKS_IN_A_GROUP] for first in range(0, len(marks), MARKS_IN_A_GROUP))
    lines = (
        f"Felt Blackjack · {day} · {DailyDeal(day).place.name}",
        f"{par_in_words(result.against_par)} · {accuracy_in_words(result.accuracy)} accuracy",
        " ".join(groups),
        f"{RIGHT} no mistake · {WRONG} a mistake",
    )
    return "\n".join(lines)


def par_in_words(against_par: int) -> str:
    """From cents.

    >>> par_in_words(0), par_in_words(-750)
    ('Level with par', '$7.50 behind par')
    """
    if against_par == 0:
        return "Level with par"
    return f"{format_money(abs(against_par))} {'ahead of' if against_par > 0 else 'behind'} par"
