"""The deeds in a finished round. None needs the odds, and none looks at the size of a bet."""

from collections.abc import Iterator

from game.engine import PRESETS, Card, Move, MoveWanted, Outcome, Rank, Suit, TableView
from game.engine.card import ACE_POINTS, TEN_POINTS
from game.engine.following import moves_in
from game.engine.hand import TWENTY_ONE, score
from game.engine.side_bets import Line, SideBet
from game.engine.spots import spots_of
from game.engine.variants import STANDARD, VARIANTS
from game.engine.view import HandView
from game.places import place_of
from game.storage import GameRecord, PlayedRound
from game.storage.database import Statement
from game.trophies.cabinet import awarding
from game.trophies.feats import ONCE, Deed, Feat

_TWO_TO_NINE = range(2, 10)
_CROWD = 4
_BLACK_JACKS = (Card(Rank.JACK, Suit.SPADES), Card(Rank.JACK, Suit.CLUBS))


def keep_trophies(record: GameRecord, played: PlayedRound | None) -> list[Statement]:
    """Free play's `GameRecord.keeper`."""
    if played is None:
        return []
    return [
        statement
        for index, seat in enumerate(record.setup.seats)
        if seat.profile
        for statement in awarding(record.store, seat.name, deeds_in(played, index))
    ]


def deeds_in(played: PlayedRound, seat: int) -> list[Deed]:
    """Those of one player, at all their spots. Pre: nobody knew the cards beforehand."""
    view = played.final
    hands = [hand for hand in view.player_at(seat).hands if hand.outcome is not Outcome.VOID]
    if played.abandoned or not hands:
        return []
    spots = spots_of(view.seats, seat)
    deeds = [*_exploring(view, seat), *_at_the_table(view)]
    for hand in hands:
        deeds += _in_the_cards(hand, view)
    for wanted, move in moves_in(played.events, *spots):
        deeds += good_move(wanted, move)
    return deeds


def good_move(wanted: MoveWanted, move: Move) -> Iterator[Deed]:
    """Only moves that the chart makes at every table that allows them, so no chart is needed."""
    hand, up = sorted(card.points for card in wanted.cards), wanted.up.points
    standard = wanted.rules.game == VARIANTS[STANDARD]
    match move:
        case Move.DECLINE:
            yield Deed(Feat.INSURANCE_DECLINED)
        case Move.DOUBLE if len(hand) == 2 and wanted.total == 11 and up in _TWO_TO_NINE:
            yield Deed(Feat.ELEVEN_DOUBLED)
        case Move.SPLIT if hand[0] in (ACE_POINTS, 8) and up in _TWO_TO_NINE:
            yield Deed(Feat.ACES_OR_EIGHTS_SPLIT, wanted.cards[0].rank.symbol)
        case Move.HIT if hand == [ACE_POINTS, 7] and up in (9, TEN_POINTS):
            yield Deed(Feat.SOFT_18_HIT)
        case Move.SURRENDER if hand == [6, TEN_POINTS] and up == TEN_POINTS and standard:
            yield Deed(Feat.SIXTEEN_SURRENDERED)


def _exploring(view: TableView, seat: int) -> Iterator[Deed]:
    yield Deed(Feat.GAME_PLAYED, view.rules.game.name)
    if (place := place_of(view.rules)) is not None:
        yield Deed(Feat.PLACE_VISITED, place.key)
    elif view.rules not in PRESETS.values():
        yield Deed(Feat.OWN_TABLE, ONCE)
    for index, other in view.players.items():
        if index != seat and other.hands:
            yield Deed(Feat.FRIEND_JOINED, ONCE) if other.human else Deed(Feat.CHARACTER_MET, other.style)


def _at_the_table(view: TableView) -> Iterator[Deed]:
    # Insurance and side bets play no part, so that nothing is gained by making them.
    nets = [sum(hand.net or 0 for hand in player.hands) for player in view.players.values() if player.hands]
    if len(nets) >= _CROWD and min(nets) > 0:
        yield Deed(Feat.WHOLE_TABLE_WON)


def _in_the_cards(hand: HandView, view: TableView) -> Iterator[Deed]:
    """Only the deal counts. A rare hand that had to be drawn to would tempt a bad play."""
    low, high = sorted(hand.cards[:2], key=lambda card: card.points)
    if hand.scored().blackjack:
        yield Deed(Feat.BLACKJACK, low.suit.name.lower())
        if low.suit is Suit.SPADES and high in _BLACK_JACKS:
            yield Deed(Feat.BLACK_JACK)
        if len(view.dealer) == 2 and score(view.dealer)[0] == TWENTY_ONE:
            yield Deed(Feat.TWO_BLACKJACKS)
    if hand.from_split:
        return
    if {low.rank, high.rank} == {Rank.KING, Rank.QUEEN} and low.suit is high.suit:
        yield Deed(Feat.ROYAL_COUPLE)
    if low.rank is high.rank is Rank.FIVE:
        yield Deed(Feat.TWO_FIVES)
    if SideBet.TWENTY_ONE_PLUS_THREE.line_for(low, high, view.dealer[0]) is Line.STRAIGHT_FLUSH:
        yield Deed(Feat.STRAIGHT_FLUSH)
