"""Play money, held as whole cents so that every payout is exact.

>>> format_money(750), format_change(-120000)
('$7.50', '−$1,200')
"""

import re

from game.engine.errors import BadInput, quoted

DOLLAR = 100
MOST_DOLLARS = 1_000_000
"""The largest bet, and the largest bankroll to start with."""

MINUS = "−"
_WHOLE_DOLLARS = re.compile(r"\$?\s*(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})(?:\.00?)?")


def format_money(cents: int) -> str:
    """`$1,200` or `$7.50`: cents appear only when there are some."""
    dollars, rest = divmod(abs(cents), DOLLAR)
    return f"{MINUS if cents < 0 else ''}${dollars:,}{f'.{rest:02}' if rest else ''}"


def format_change(cents: int) -> str:
    """A gain or a loss, with its sign."""
    return ("+" if cents > 0 else "") + format_money(cents)


def read_dollars(text: str) -> int:
    """Turn a typed amount such as `$1,000` into cents. Raises BadInput unless it is whole dollars."""
    match = _WHOLE_DOLLARS.fullmatch(text.strip())
    if match is None:
        raise BadInput(f"{quoted(text.strip())} is not a whole number of dollars.")
    return int(match[1].replace(",", "")) * DOLLAR
