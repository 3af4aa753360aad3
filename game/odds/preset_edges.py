"""The presets' edges, stored so that the lobby can show them at once. A test works each one out again.

>>> stored_edge(Rules()), stored_edge(Rules(decks=3))
(0.1609, None)
"""

from game.engine import PRESETS, Rules

PRESET_EDGES = {
    "classic": 0.1609,
    "last-card": 0.1609,
    "downtown": -0.3917,
    "strip": -0.2643,
    "atlantic-city": -0.3565,
    "european": -0.6648,
    "tourist-trap": -1.9128,
    "london": -0.2667,
    "spanish-21": -0.3834,
    "free-bet": -1.0149,
}
"""`table_edge(rules).basic_pct` for each preset, to four decimal places."""


def stored_edge(rules: Rules) -> float | None:
    """The player's return with basic strategy, in percent, if these are a preset's rules."""
    return next((edge for preset, edge in PRESET_EDGES.items() if PRESETS[preset] == rules), None)
