"""How events are written: a tag, then the event's facts in a fixed order. Add tags; never change one.

>>> from game.engine import Card
>>> write_event(ev.CardDealt(2, 0, Card.parse("AS")))
['c', 2, 0, 'z']
"""

from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from game.engine import BetWanted, DeckChoiceWanted, Event, MoveWanted, Rules
from game.engine import events as ev
from game.storage.notation import (
    ENDINGS,
    MOVES,
    OFFERS,
    OUTCOMES,
    Json,
    read_card,
    read_cards,
    write_card,
    write_cards,
)


class _Kind(NamedTuple):
    write: Callable[[Any], Json]
    read: Callable[[Json], Any]


_NUMBER = _Kind(int, int)
_FLAG = _Kind(int, bool)
_NUMBERS = _Kind(list, tuple)
_CARD = _Kind(write_card, read_card)
_CARDS = _Kind(write_cards, read_cards)
_MOVE = _Kind(MOVES.write, MOVES.read)
_OFFER = _Kind(OFFERS.write, OFFERS.read)
_OUTCOME = _Kind(OUTCOMES.write, OUTCOMES.read)
_ENDING = _Kind(ENDINGS.write, ENDINGS.read)


class _Form:
    """One event's facts in the file's order. The names only say where Python keeps each of them."""

    def __init__(self, event: Callable[..., Event], /, **facts: _Kind) -> None:
        self.event = event
        self.facts = facts


_FORMS = {
    "S": _Form(
        ev.Shuffled, number=_NUMBER, cards_left=_NUMBER, discards=_NUMBER, unseen=_NUMBERS, mid_round=_FLAG
    ),
    "B": _Form(ev.CardBurned),
    "X": _Form(ev.CutCardOut),
    "T": _Form(ev.TableCleared),
    "R": _Form(ev.RoundStarted, number=_NUMBER),
    "b": _Form(ev.BetPlaced, seat=_NUMBER, cents=_NUMBER),
    "o": _Form(ev.SatOut, seat=_NUMBER),
    "c": _Form(ev.CardDealt, seat=_NUMBER, hand=_NUMBER, card=_CARD),
    "D": _Form(ev.DealerDrew, card=_CARD),
    "H": _Form(ev.HoleCardDealt),
    "m": _Form(ev.MoveMade, seat=_NUMBER, hand=_NUMBER, move=_MOVE),
    "i": _Form(ev.Insured, seat=_NUMBER, stake=_NUMBER),
    "e": _Form(ev.EvenMoneyTaken, seat=_NUMBER),
    "P": _Form(ev.Peeked, blackjack=_FLAG),
    "d": _Form(ev.Doubled, seat=_NUMBER, hand=_NUMBER),
    "p": _Form(ev.HandSplit, seat=_NUMBER, hand=_NUMBER),
    "r": _Form(ev.Surrendered, seat=_NUMBER),
    "U": _Form(ev.HoleCardTurned, card=_CARD),
    "n": _Form(ev.InsuranceSettled, seat=_NUMBER, net=_NUMBER),
    "s": _Form(ev.HandSettled, seat=_NUMBER, hand=_NUMBER, outcome=_OUTCOME, net=_NUMBER),
    "V": _Form(ev.RoundVoided),
    "E": _Form(ev.RoundEnded, number=_NUMBER, shuffle_due=_FLAG),
    "l": _Form(ev.PlayerLeft, seat=_NUMBER),
    "G": _Form(ev.GameEnded, ending=_ENDING, winners=_NUMBERS),
    "?d": _Form(DeckChoiceWanted, cards_left=_NUMBER),
    "?b": _Form(
        BetWanted, seat=_NUMBER, bankroll=_NUMBER, last_bet=_NUMBER, last_net=_NUMBER, unseen=_NUMBERS
    ),
    "?m": _Form(
        MoveWanted,
        offer=_OFFER,
        seat=_NUMBER,
        hand=_NUMBER,
        hand_count=_NUMBER,
        cards=_CARDS,
        total=_NUMBER,
        soft=_FLAG,
        up=_CARD,
        bet=_NUMBER,
        bankroll=_NUMBER,
        unseen=_NUMBERS,
        cards_left=_NUMBER,
        reshuffled=_FLAG,
    ),
}
_TAGS = {form.event: tag for tag, form in _FORMS.items()}


def write_event(event: Event) -> list[Json]:
    tag = _TAGS[type(event)]
    return [tag, *[kind.write(getattr(event, name)) for name, kind in _FORMS[tag].facts.items()]]


def read_event(written: list[Json], rules: Rules) -> Event:
    """The rules are written once for the game, not in each of its prompts.

    A fact that has a default may be missing from the end, so one can be added without a migration.
    """
    form = _FORMS[written[0]]
    given = islice(form.facts.items(), len(written) - 1)
    facts = {name: kind.read(fact) for (name, kind), fact in zip(given, written[1:], strict=True)}
    if form.event in (BetWanted, MoveWanted):
        facts["rules"] = rules
    return form.event(**facts)
