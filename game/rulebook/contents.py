"""Which pages a table's rulebook has."""

from functools import lru_cache

from game.engine import Rules
from game.rulebook.basics import basic_pages
from game.rulebook.extras import SPOTS_PAGE, game_pages, side_bet_page
from game.rulebook.page import Page


@lru_cache(maxsize=32)
def rule_pages(rules: Rules, several_spots: bool = False) -> tuple[Page, ...]:
    """How the game is played at a table with these rules. What sets its game apart follows the goal."""
    goal, *basics = basic_pages(rules)
    side_bets = (side_bet_page(kind, rules) for kind in rules.side_bets)
    return (goal, *game_pages(rules), *basics, *side_bets, *([SPOTS_PAGE] if several_spots else []))
