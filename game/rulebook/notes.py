"""What the rule editor says under a rule: what it means, or why it means nothing at this table."""

from game.engine import Rules

_MEANINGS = {
    "variant": "Each game has its own page in Rules.",
    "decks": "Shuffled together, for everybody.",
    "blackjack_pays": "For an ace and a ten-value.",
    "charlie": "So many cards without a bust win.",
    "shuffle": "When the discards come back.",
    "penetration": "How much is dealt before a shuffle.",
    "double_on": "The totals that may be doubled.",
    "double_after_split": "A split hand may be doubled.",
    "double_any_cards": "You may hit first, and then double.",
    "max_hands": "The most that one pair can become.",
    "resplit_aces": "A third ace may be split off too.",
    "hit_split_aces": "If off, each ace gets only one card.",
    "surrender": "Give up a hand for half its bet.",
    "surrender_to_ace": "Even when the dealer shows an ace.",
    "hit_soft_17": "Draws to a 17 with an ace worth 11.",
    "hole_card": "If off, a blackjack shows only at the end.",
    "insurance": "Offered when the dealer shows an ace.",
    "original_bets_only": "A dealer blackjack spares doubles and splits.",
    "perfect_pairs": "A bet that your two cards are a pair.",
    "twenty_one_plus_three": "Your cards and the dealer's, as poker.",
    "min_bet": "In whole dollars.",
    "max_bet": "It limits the opening bet only.",
}
_NEED_A_SPLIT = ("double_after_split", "resplit_aces", "hit_split_aces")


def meaning_of(key: str) -> str:
    """A few words, or none for a rule whose label says it all."""
    return _MEANINGS.get(key, "")


def why_idle(rules: Rules, key: str) -> str | None:
    """Why this rule changes nothing at this table, whatever its value. None if it has an effect."""
    if key in _NEED_A_SPLIT and rules.max_hands == 1:
        return "No effect without splitting."
    if key == "resplit_aces" and rules.max_hands == 2:
        return "No effect where a pair splits only once."
    if key == "surrender_to_ace" and not rules.surrender:
        return "No effect without surrender."
    if key == "original_bets_only" and rules.hole_card:
        return "No effect with a hole card."
    if key == "penetration" and rules.shuffle != "cut-card":
        return "No effect without a cut card."
    return None
