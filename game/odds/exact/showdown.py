"""What a hand brings back once it has taken its last card.

A *return* is all that comes back for a hand, in bets, less any stake that is added on the way: 2 for a win,
1 for a push and 0 for a bust. It is reckoned from before the peek, so a dealer blackjack is one more way to
get nothing. That makes a table with a hole card the same as one without, but for the stakes that it spares.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from game.engine import Outcome, Rules
from game.engine.card import ACE_POINTS
from game.odds.exact.dealer import dealer_showing
from game.odds.exact.draws import Floats, Ints
from game.odds.exact.hands import hands_from
from game.odds.shoes import blackjack_card, payout
from game.odds.suits import Trio, lacking

FREE, PAID = 0.0, 1.0
"""What a stake costs the player. A token is free."""


class Matchup:
    """A hand, given by its cards' points, against an up card.

    `suited_prizes` is what each trio that is paid by its suits would be paid here, on average.
    """

    def __init__(
        self, rules: Rules, cards: Sequence[int], up: int, suited_prizes: Mapping[Trio, float]
    ) -> None:
        self.rules, self.cards, self.up = rules, cards, up
        self.hands = hands_from(rules, sum(cards), ACE_POINTS in cards, len(cards))
        self.draws = self.hands.draws
        self.dealer = dealer_showing(up, rules)
        self.prize = self.hands.prize.copy()
        for trio, prize in suited_prizes.items():
            if (needed := lacking(cards, trio)) is not None:
                self.prize[self.draws.row_after(*needed)] = prize


class Showdown:
    """Some rows of a matchup. `left` has a shoe for each, without its cards, or several such lists."""

    def __init__(self, matchup: Matchup, rows: Ints, left: Floats) -> None:
        self._rules, hands = matchup.rules, matchup.hands
        self._prize = matchup.prize[rows]
        # This is where the time goes.
        dealer = matchup.dealer.chances(left.reshape(-1, left.shape[-1])).reshape(*left.shape[:-1], -1)
        self.wins: Floats = np.einsum("...o,...o", dealer, hands.tables.wins[hands.ending[rows]])
        self._pushes: Floats = np.einsum("...o,...o", dealer, hands.tables.pushes[hands.ending[rows]])
        self.at_risk = chance_at_risk(matchup.rules, left, matchup.up)

    def stood(self, stake: float) -> Floats:
        return self.wins * (stake + self._prize) + self._pushes * stake

    def doubled(self, stakes: float) -> Floats:
        """A doubled hand wins two bets, whatever its stakes cost, and never a bonus."""
        return self.wins * (stakes + 2) + self._pushes * stakes

    def rescued(self, stakes: float) -> Floats:
        return self.at_risk * stakes * (1 + payout(self._rules, Outcome.SURRENDER))


def chance_at_risk(rules: Rules, shoes: Floats, up: int) -> Floats:
    """For each shoe, the chance that no dealer blackjack spares the stakes beyond the opening bet."""
    card = blackjack_card(up)
    if card is None or not rules.spares_added_stakes:
        return np.ones(shoes.shape[:-1])
    chances: Floats = 1 - shoes[..., card - 1] / np.maximum(shoes.sum(axis=-1), 1)
    return chances
