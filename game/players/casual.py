"""The three computer players who have never read a strategy chart."""

from typing import ClassVar

from game.engine import DOLLAR, BetWanted, Move, MoveWanted, Offer, SideBet
from game.engine.card import ACE_POINTS, TEN_POINTS
from game.engine.prompts import LEAST_SIDE_BET
from game.engine.randomness import Stream
from game.engine.rules import DEALER_STANDS_ON
from game.players.common_sense import (
    cannot_bust,
    faces_a_strong_card,
    free_move,
    looks_beaten,
    one_short_of_a_charlie,
)
from game.players.strategy import Strategy

GOOD_SOFT_TOTAL = 18


class Cautious(Strategy):
    """Bets the minimum, and never takes a card that could bust the hand."""

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        if wanted.offer is not Offer.PLAY:
            return Move.INSURE if wanted.offer is Offer.EVEN_MONEY else Move.DECLINE
        if wanted.doubled:
            return Move.SURRENDER if looks_beaten(wanted) else Move.STAND
        safe_to_improve = cannot_bust(wanted) and _wants_a_safe_card(wanted)
        return free_move(wanted) or (Move.HIT if safe_to_improve and wanted.allows(Move.HIT) else Move.STAND)

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        if move is Move.INSURE:
            return "Took even money, because it is a sure thing."
        if move is Move.DECLINE:
            return "Declined insurance, because it puts more money at risk."
        if move is Move.SURRENDER:
            return f"Rescued {wanted.total}, because half is better than nothing."
        if move is Move.DOUBLE:
            return f"Doubled {wanted.total}, because it was free and no card could bust it."
        if move is Move.SPLIT:
            return "Split, because it was free and put no more money at risk."
        if move is Move.HIT and one_short_of_a_charlie(wanted):
            return f"Hit {wanted.total}, because any card would make a Charlie."
        if move is Move.HIT:
            return f"Hit {wanted.total}, because no card could bust it."
        if not wanted.allows(Move.HIT):
            return _stood_with_no_card_to_take(wanted)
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
        if not wanted.allows(Move.HIT):
            return _stood_with_no_card_to_take(wanted)
        return f"{'Hit' if move is Move.HIT else 'Stood on'} {wanted.total}, because the dealer would."


class Hunch(Strategy):
    """A casual player: roughly right on the easy hands, by feel on the rest, and chasing every loss."""

    USUAL_UNITS = (2, 2, 3, 4, 5)
    MOST_UNITS = 20
    BANKROLL_PARTS = 4  # Even on a chase, no more than a quarter of what is left.
    SIDE_BET_PARTS = (5, 5, 4, 2)  # A side bet is one of so many parts of the bet.

    # How often each urge wins.
    TAKES_EVEN_MONEY, INSURES = 0.8, 0.35
    RESCUES = 0.6
    SPLITS: ClassVar = {ACE_POINTS: 0.95, 8: 0.7, 5: 0.05, TEN_POINTS: 0.06}
    SPLITS_OTHER_PAIRS = 0.45
    DOUBLES: ClassVar = {9: 0.3, 10: 0.65, 11: 0.9}
    HITS_AGAINST_STRONG: ClassVar = {12: 0.95, 13: 0.9, 14: 0.8, 15: 0.6, 16: 0.4}
    HITS_AGAINST_WEAK: ClassVar = {12: 0.55, 13: 0.3, 14: 0.12, 15: 0.04, 16: 0.02}

    def bet(self, wanted: BetWanted, stream: Stream) -> int:
        usual = stream.choice(self.USUAL_UNITS) * wanted.least
        wish = min(2 * wanted.last_bet, self.MOST_UNITS * wanted.least) if wanted.last_net < 0 else usual
        return wanted.nearest_legal(min(wish, wanted.bankroll // self.BANKROLL_PARTS))

    def side_bets(self, wanted: BetWanted, cents: int, stream: Stream) -> dict[SideBet, int]:
        """Every one that the table offers, while a dollar is left for it."""
        stakes, left = {}, wanted.bankroll - cents
        for kind in wanted.rules.side_bets:
            wish = max(LEAST_SIDE_BET, cents // stream.choice(self.SIDE_BET_PARTS))
            if stake := min(wish, left) // DOLLAR * DOLLAR:
                stakes[kind] = stake
                left -= stake
        return stakes

    def move(self, wanted: MoveWanted, stream: Stream) -> Move:
        if wanted.offer is not Offer.PLAY:
            urge = self.TAKES_EVEN_MONEY if wanted.offer is Offer.EVEN_MONEY else self.INSURES
            return Move.INSURE if stream.chance(urge) else Move.DECLINE
        if wanted.doubled:
            return Move.SURRENDER if looks_beaten(wanted) and stream.chance(self.RESCUES) else Move.STAND
        if (free := free_move(wanted)) is not None:
            return free
        urge_to_split = self.SPLITS.get(wanted.cards[0].points, self.SPLITS_OTHER_PAIRS)
        if wanted.allows(Move.SPLIT) and stream.chance(urge_to_split):
            return Move.SPLIT
        if wanted.allows(Move.DOUBLE) and stream.chance(self.DOUBLES.get(wanted.total, 0)):
            return Move.DOUBLE
        return Move.HIT if wanted.allows(Move.HIT) and self._fancies_a_card(wanted, stream) else Move.STAND

    def explain(self, wanted: MoveWanted, move: Move) -> str:
        if wanted.is_free(move):
            done = "Split" if move is Move.SPLIT else f"Doubled {wanted.total}"
            return f"{done}, because it was free, and nobody turns down a gift horse."
        if move is Move.HIT and one_short_of_a_charlie(wanted):
            return f"Hit {wanted.total}, one card short of a Charlie."
        if move is Move.HIT and cannot_bust(wanted):
            return f"Hit {wanted.total}, with nothing to lose."
        if move is Move.STAND and wanted.total >= DEALER_STANDS_ON:
            return f"Stood on {wanted.total}, and liked the look of it."
        if move is Move.STAND and wanted.doubled:
            return f"Stood on {wanted.total}, too proud to be rescued."
        if move is Move.STAND and not wanted.allows(Move.HIT):
            return _stood_with_no_card_to_take(wanted)
        return {
            Move.HIT: f"Hit {wanted.total}, feeling that a small card was due.",
            Move.STAND: f"Stood on {wanted.total}, feeling that a big card was coming.",
            Move.DOUBLE: f"Doubled {wanted.total}, feeling lucky.",
            Move.SPLIT: "Split, because two hands are twice the fun.",
            Move.SURRENDER: f"Rescued {wanted.total}, with a sinking feeling.",
            Move.INSURE: f"Took {wanted.offer}, with a bad feeling about that ace.",
        }.get(move, f"Declined {wanted.offer}, feeling sure that the dealer did not have it.")

    def _fancies_a_card(self, wanted: MoveWanted, stream: Stream) -> bool:
        if cannot_bust(wanted):
            return _wants_a_safe_card(wanted)
        if one_short_of_a_charlie(wanted):
            return wanted.total < DEALER_STANDS_ON
        urges = self.HITS_AGAINST_STRONG if faces_a_strong_card(wanted) else self.HITS_AGAINST_WEAK
        return stream.chance(urges.get(wanted.total, 0))


def _wants_a_safe_card(wanted: MoveWanted) -> bool:
    return wanted.total < GOOD_SOFT_TOTAL or one_short_of_a_charlie(wanted)


def _stood_with_no_card_to_take(wanted: MoveWanted) -> str:
    return f"Stood on {wanted.total}, because a {'double' if wanted.doubled else 'split ace'} gets one card."
