"""The sums behind the odds, in numpy. A card here is only its points, and a shoe is only its counts."""

from game.odds.exact.fresh_table import FreshTable
from game.odds.exact.one_hand import dealer_chances, hand_values, split_value

__all__ = ["FreshTable", "dealer_chances", "hand_values", "split_value"]
