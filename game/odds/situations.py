"""Makes the table's question for a hand that was never dealt, as a command or a drill needs.

>>> wanted = situation(Rules(), "A 7", "9", seen="K Q")
>>> wanted.total, wanted.soft, sum(wanted.unseen)
(18, True, 47)
"""

from collections import Counter
from collections.abc import Iterable

from game.engine import DOLLAR, BadInput, Card, Hand, MoveWanted, Offer, Rank, Rules, Suit
from game.engine.arguments import as_int, whole
from game.engine.card import ACE_POINTS, read_rank_and_suit
from game.engine.errors import member_of
from game.engine.hand import TWENTY_ONE, score
from game.engine.rules import MAX_HANDS
from game.engine.stack import card_words, read_cards
from game.odds.shoes import checked_counts, fresh_shoe, without

Cards = str | Iterable[Card]
"""Cards, or their notation, in which suits are optional."""

AMPLE_STAKES = 2 * MAX_HANDS

_BARE_TEN = (Rank.TEN, None)
_TEN_VALUES = (Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING)


def situation(
    rules: Rules,
    hand: Cards,
    up: str | Card,
    seen: Cards = "",
    *,
    offer: Offer = Offer.PLAY,
    hand_count: int = 1,
    bet: int | None = None,
    bankroll: int | None = None,
) -> MoveWanted:
    """`seen` is the other cards that are out. Unless given, the bet is the minimum and money is ample.

    Raises BadInput for cards that the decks do not hold, or a hand that could not be asked.
    """
    offer = member_of(Offer, offer)
    bet = rules.min_bet * DOLLAR if bet is None else whole(bet, "A bet in cents", least=1)
    bankroll = AMPLE_STAKES * bet if bankroll is None else whole(bankroll, "A bankroll in cents", least=0)
    hand_count = whole(hand_count, "The number of hands")
    cards, shown, gone = _read(rules.decks, _words(hand), _words(str(as_int(up))), _words(seen))
    total, soft = score(cards)
    if len(cards) < 2:
        raise BadInput(f"A hand needs at least two cards, not {len(cards)}.")
    if total > TWENTY_ONE:
        raise BadInput(f"A hand of {total} is bust, so it has no moves.")
    if len(shown) != 1:
        raise BadInput(f"The dealer shows one card, not {len(shown)}.")
    if not 1 <= hand_count <= rules.max_hands:
        raise BadInput(f"A seat at this table holds from 1 to {rules.max_hands} hands, not {hand_count}.")
    if offer is not Offer.PLAY and shown[0].points != ACE_POINTS:
        raise BadInput(f"The dealer offers {offer} only with an ace.")
    if offer is Offer.EVEN_MONEY and not Hand(cards, from_split=hand_count > 1).blackjack:
        raise BadInput("The dealer offers even money only to a blackjack.")
    out = [card.points for card in (*cards, *shown, *gone)]
    unseen = tuple(map(int, without(fresh_shoe(rules), out)))
    return MoveWanted(
        rules=rules,
        offer=offer,
        seat=0,
        hand=0,
        hand_count=hand_count,
        cards=cards,
        total=total,
        soft=soft,
        up=shown[0],
        bet=bet,
        bankroll=bankroll,
        unseen=unseen,
        cards_left=max(0, sum(unseen) - rules.hole_card),
    )


def checked_prompt(wanted: MoveWanted) -> MoveWanted:
    """A prompt that a caller may have made or changed, with plain numbers in it. Raises BadInput."""
    return wanted._replace(
        bet=whole(wanted.bet, "A bet in cents", least=0),
        bankroll=whole(wanted.bankroll, "A bankroll in cents", least=0),
        hand_count=whole(wanted.hand_count, "The number of hands", least=1),
        unseen=checked_counts(wanted.unseen),
    )


def _words(cards: Cards) -> list[str]:
    return card_words(cards) if isinstance(cards, str) else [str(as_int(card)) for card in cards]


def _read(decks: int, *lists: list[str]) -> list[tuple[Card, ...]]:
    """Players call any ten-value a ten, so once the tens are used up a bare `10` takes a court card."""
    named = [read_rank_and_suit(word) for words in lists for word in words]
    taken = Counter(rank for rank, suit in named if (rank, suit) != _BARE_TEN)
    spare = (rank.symbol for rank in _TEN_VALUES for _ in range(decks * len(Suit) - taken[rank]))

    def spelled(word: str) -> str:
        if read_rank_and_suit(word) != _BARE_TEN:
            return word
        if (symbol := next(spare, None)) is None:
            held = decks * len(Suit) * len(_TEN_VALUES)
            raise BadInput(f"There are too many ten-value cards: this table has only {held}.")
        return symbol

    return read_cards(decks, *(" ".join(map(spelled, words)) for words in lists))
