"""The three computer players who have never read a strategy chart."""

from typing import ClassVar

from game.engine import BetWanted, Move, MoveWanted, Offer
from game.engine.card import ACE_POINTS, TEN_POINTS
from game.engine.randomness import Stream
from game.engine.rules import DEALER_STANDS_ON
from game.players.strategy import Strategy

HIGHEST_SAFE_TOTAL = 11
GOOD_SOFT_TOTAL = 18


class Cautious(Strategy):
    """Bets the minimum, and never takes a card that could bust the hand."""

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        if wanted.offer is not Offer.PLAY:
            return Move.INSURE if wanted.offer is Offer.EVEN_MONEY else Move.DECLINE
        safe_to_improve = (
            wanted.total < GOOD_SOFT_TOTAL if wanted.soft else wanted.total <= HIGHEST_SAFE_TOTAL
        )
        return Move.HIT if safe_to_improve and wanted.allows(Move.HIT) else Move.STAND

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        if move is Move.INSURE:
            return "Took even money, because it is a sure thing."
        if move is Move.DECLINE:
            return "Declined insurance, because it puts more money at risk."
        if move is Move.HIT:
            return f"Hit {wanted.total}, because no card could bust it."
        if wanted.soft:
            return f"Stood on soft {wanted.total}, which seemed good enough."
        return f"Stood on {wanted.total}, because a ten would bust it."


class Copycat(Strategy):
    """Plays every hand as the dealer would."""

    UNITS = 2

    def bet(self, wanted: BetWanted, stream: Stream) -> int:
        return wanted.nearest_legal(self.UNITS * wanted.least)

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        if wanted.offer is not Offer.PLAY:
            return Move.DECLINE
        hits = wanted.rules.dealer_hits(wanted.total, wanted.soft)
        return Move.HIT if hits and wanted.allows(Move.HIT) else Move.STAND

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        if move is Move.DECLINE:
            return f"Declined {wanted.offer}, because the dealer never takes it."
        return f"{'Hit' if move is Move.HIT else 'Stood on'} {wanted.total}, because the dealer would."


class Hunch(Strategy):
    """A casual player: roughly right on the easy hands, by feel on the rest, and chasing every loss."""

    USUAL_UNITS = (2, 2, 3, 4, 5)
    MOST_UNITS = 20
    BANKROLL_PARTS = 4  # Even on a chase, no more than a quarter of what is left.
    WEAKEST_STRONG_CARD = 7

    # How often each urge wins.
    TAKES_EVEN_MONEY, INSURES = 0.8, 0.35
    SPLITS: ClassVar = {ACE_POINTS: 0.95, 8: 0.7, 5: 0.05, TEN_POINTS: 0.06}
    SPLITS_OTHER_PAIRS = 0.45
    DOUBLES: ClassVar = {9: 0.3, 10: 0.65, 11: 0.9}
    HITS_AGAINST_STRONG: ClassVar = {12: 0.95, 13: 0.9, 14: 0.8, 15: 0.6, 16: 0.4}
    HITS_AGAINST_WEAK: ClassVar = {12: 0.55, 13: 0.3, 14: 0.12, 15: 0.04, 16: 0.02}

    def bet(self, wanted: BetWanted, stream: Stream) -> int:
        usual = stream.choice(self.USUAL_UNITS) * wanted.least
        wish = min(2 * wanted.last_bet, self.MOST_UNITS * wanted.least) if wanted.last_net < 0 else usual
        return wanted.nearest_legal(min(wish, wanted.bankroll // self.BANKROLL_PARTS))

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        if wanted.offer is not Offer.PLAY:
            urge = self.TAKES_EVEN_MONEY if wanted.offer is Offer.EVEN_MONEY else self.INSURES
            return Move.INSURE if stream.chance(urge) else Move.DECLINE
        urge_to_split = self.SPLITS.get(wanted.cards[0].points, self.SPLITS_OTHER_PAIRS)
        if wanted.allows(Move.SPLIT) and stream.chance(urge_to_split):
            return Move.SPLIT
        if wanted.allows(Move.DOUBLE) and stream.chance(self.DOUBLES.get(wanted.total, 0)):
            return Move.DOUBLE
        return Move.HIT if wanted.allows(Move.HIT) and self._fancies_a_card(wanted, stream) else Move.STAND

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        if move is Move.HIT and (wanted.soft or wanted.total <= HIGHEST_SAFE_TOTAL):
            return f"Hit {wanted.total}, with nothing to lose."
        if move is Move.STAND and wanted.total >= DEALER_STANDS_ON:
            return f"Stood on {wanted.total}, and liked the look of it."
        return {
            Move.HIT: f"Hit {wanted.total}, feeling that a small card was due.",
            Move.STAND: f"Stood on {wanted.total}, feeling that a big card was coming.",
            Move.DOUBLE: f"Doubled {wanted.total}, feeling lucky.",
            Move.SPLIT: "Split, because two hands are twice the fun.",
            Move.INSURE: f"Took {wanted.offer}, with a bad feeling about that ace.",
        }.get(move, f"Declined {wanted.offer}, feeling sure that the dealer did not have it.")

    def _fancies_a_card(self, wanted: MoveWanted, stream: Stream) -> bool:
        if wanted.soft or wanted.total <= HIGHEST_SAFE_TOTAL:
            return wanted.total < GOOD_SOFT_TOTAL
        strong = wanted.up.points == ACE_POINTS or wanted.up.points >= self.WEAKEST_STRONG_CARD
        urges = self.HITS_AGAINST_STRONG if strong else self.HITS_AGAINST_WEAK
        return stream.chance(urges.get(wanted.total, 0))
