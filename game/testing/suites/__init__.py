"""The suites of Test Mode: from a single card up to a whole game, and then what other tables add."""

from functools import partial

from game.testing.suite import Suite, built_in_scenarios
from game.testing.suites import (
    betting,
    cards,
    computer_players,
    dealing,
    deck,
    game_over,
    hands,
    shuffling,
    side_bets,
    spanish_21,
    spots,
)

SUITES = (
    Suite("Cards", "Cards, their values and their notation.", cards.checks),
    Suite("Deck", "Building the deck.", deck.checks),
    Suite("Shuffling", "A shuffle keeps every card and favours none.", shuffling.checks),
    Suite("Dealing", "Dealing from the deck to the players.", dealing.checks),
    Suite("Hand totals", "Soft, hard, bust and blackjack.", hands.checks),
    Suite("Betting", "Limits, stakes and sitting out.", betting.checks),
    Suite("Turn order", "Who acts, when, and with which moves.", partial(built_in_scenarios, "turn_order")),
    Suite("Dealer", "The peek, and when the dealer draws.", partial(built_in_scenarios, "dealer")),
    Suite("Payouts", "What every result wins or loses.", partial(built_in_scenarios, "payouts")),
    Suite("Computer players", "How the three casual styles bet and play.", computer_players.checks),
    Suite("Game over", "Every way that a game can end.", game_over.checks),
    Suite("House rules", "Rules that differ between casinos.", partial(built_in_scenarios, "house_rules")),
    Suite("Side bets", "Perfect Pairs and 21+3.", side_bets.checks),
    Suite("Spots", "Several seats on one bankroll.", spots.checks),
    Suite("Spanish 21", "No 10s, bonuses and the rescue.", spanish_21.checks),
    Suite("Free Bet", "The house's tokens, and a dealer's 22.", partial(built_in_scenarios, "free_bet")),
)
