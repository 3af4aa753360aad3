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
from game.odds.exact.draws import Floats, Ints, cards_in, draws_from, weighted_sums
from game.odds.exact.hands import hands_among, results_at
from game.odds.shoes import POINTS, blackjack_card, payout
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
        self.draws = draws_from(sum(cards), ACE_POINTS in cards, len(cards))
        self.hands = hands_among(self.draws, rules)
        self.dealer = dealer_showing(up, rules)
        for trio, prize in suited_prizes.items():
            if (needed := lacking(cards, trio)) is not None:
                self.hands.prize[self.draws.row_after(*needed)] = prize


class Showdown:
    """Some rows of a matchup. `left` has a shoe for each, without its cards, or several such lists."""

    def __init__(self, matchup: Matchup, rows: Ints | slice, left: Floats) -> None:
        self._rules, self._prize = matchup.rules, matchup.hands.prize[rows]
        self.at_risk = chance_at_risk(matchup.rules, left, matchup.up)
        self.wins, self._pushes = _chance_of_no_blackjack(left, matchup.up), np.zeros(left.shape[:-1])
        # This is where the time goes, so hands that have already won are left out.
        waiting = np.flatnonzero(matchup.hands.waits[rows])
        if len(waiting):
            shoes, endings = left.take(waiting, axis=-2), matchup.hands.ending[rows][waiting]
            dealer = matchup.dealer.chances(shoes.reshape(-1, len(POINTS))).reshape(*shoes.shape[:-1], -1)
            self.wins[..., waiting], self._pushes[..., waiting] = (
                weighted_sums(dealer, each.take(endings, axis=0)) for each in results_at(matchup.rules)
            )

    def stood(self, stake: float) -> Floats:
        return self.wins * (stake + self._prize) + self._pushes * stake

    def doubled(self, stakes: float) -> Floats:
        """A doubled hand wins two bets, whatever its stakes cost, and never a bonus."""
        return self.wins * (stakes + 2) + self._pushes * stakes

    def rescued(self, stakes: float) -> Floats:
        return self.at_risk * stakes * (1 + payout(self._rules, Outcome.SURRENDER))


def chance_at_risk(rules: Rules, shoes: Floats, up: int) -> Floats:
    """For each shoe, the chance that no dealer blackjack spares the stakes beyond the opening bet."""
    return _chance_of_no_blackjack(shoes, up) if rules.spares_added_stakes else np.ones(shoes.shape[:-1])


def _chance_of_no_blackjack(shoes: Floats, up: int) -> Floats:
    card = blackjack_card(up)
    if card is None:
        return np.ones(shoes.shape[:-1])
    chances: Floats = 1 - shoes[..., card - 1] / np.maximum(cards_in(shoes), 1)
    return chances
