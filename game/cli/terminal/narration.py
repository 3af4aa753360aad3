"""Tells what happens at the table, an event at a time."""

from collections.abc import Iterator

from game.cli.terminal.wording import either, hand_owner, hand_words, score_line, standings
from game.engine import Ending, Hand, Move, Outcome, TableView, format_money
from game.engine import events as ev

_MOVES = {Move.DECLINE: "declined", Move.STAND: "stand", Move.HIT: "hit"}
_OUTCOMES = {
    Outcome.BLACKJACK: "blackjack, won {}",
    Outcome.WIN: "won {}",
    Outcome.EVEN_MONEY: "even money, won {}",
    Outcome.PUSH: "push, bet returned",
    Outcome.LOSS: "lost {}",
    Outcome.BUST: "bust, lost {}",
    Outcome.SURRENDER: "surrendered, lost {}",
}
_ENDINGS = {
    Ending.BROKE: "no person can meet the minimum bet",
    Ending.CASHED_OUT: "cashed out",
    Ending.MATCH_OVER: "the match is finished",
    Ending.DECK_FINISHED: "the deck is finished",
}


def narrate(event: ev.Event, view: TableView) -> Iterator[str]:
    """The lines for an event, given the table just after it. Many events need none."""
    if isinstance(event, ev.DeckEvent):
        return _deck_lines(event)
    if isinstance(event, ev.CardEvent):
        return _card_lines(event, view)
    if isinstance(event, ev.PlayEvent):
        return _play_lines(event, view)
    return _result_lines(event, view)


def _deck_lines(event: ev.DeckEvent) -> Iterator[str]:
    match event:
        case ev.Shuffled(mid_round=True):
            yield "The deck has run out, so the discards are shuffled."
        case ev.Shuffled():
            yield "The deck is shuffled."
        case ev.CardBurned():
            yield "One card is burned."
        case ev.CutCardOut():
            yield "The cut card is out: a shuffle follows this round."


def _card_lines(event: ev.CardEvent, view: TableView) -> Iterator[str]:
    match event:
        case ev.CardDealt(index, place, card):
            owner, hand = hand_owner(view.seats[index], place), view.seats[index].hands[place].scored()
            if len(hand) > 2:
                yield f"{owner}: drew {card.name} ({hand.describe()})."
            elif len(hand) == 2:
                yield f"{owner}: {hand_words(hand)}."
            # The opening deal is told hand by hand, and the up card last, next to the first decision.
            if len(hand) == 2 and not hand.from_split and not any(s.hands for s in view.seats[index + 1 :]):
                yield f"Dealer: showing {view.dealer[0].name}."
        case ev.DealerDrew(card) if len(view.dealer) > 1:
            yield f"Dealer: drew {card.name} ({Hand(view.dealer).describe()})."
        case ev.HoleCardTurned(card):
            yield f"Dealer: turned over {card.name} ({Hand(view.dealer).describe()})."
        case ev.Peeked(blackjack):
            yield f"Dealer: peeked, and has {'a' if blackjack else 'no'} blackjack."


def _play_lines(event: ev.PlayEvent, view: TableView) -> Iterator[str]:
    seat = view.seats[event.seat]
    match event:
        case ev.BetPlaced(cents=cents):
            yield f"{seat.name}: bet {format_money(cents)}."
        case ev.SatOut():
            yield f"{seat.name}: sitting out."
        case ev.MoveMade(hand=hand, move=move) if move in _MOVES:
            yield f"{hand_owner(seat, hand)}: {_MOVES[move]}."
        case ev.Insured(stake=stake):
            yield f"{seat.name}: insured for {format_money(stake)}."
        case ev.EvenMoneyTaken():
            yield f"{seat.name}: took even money."
        case ev.Doubled(hand=hand):
            yield f"{hand_owner(seat, hand)}: double, to {format_money(seat.hands[hand].bet)}."
        case ev.HandSplit():
            yield f"{seat.name}: split, making {len(seat.hands)} hands."
        case ev.Surrendered():
            yield f"{seat.name}: surrender."


def _result_lines(event: ev.Event, view: TableView) -> Iterator[str]:
    match event:
        case ev.RoundStarted(number):
            yield f"Round {number}{f' of {view.match_rounds}' if view.match_rounds else ''}."
        case ev.InsuranceSettled(seat, net):
            result = "won" if net > 0 else "lost"
            yield f"{view.seats[seat].name}: insurance {result} {format_money(abs(net))}."
        case ev.HandSettled(seat, hand, outcome, net):
            result = _OUTCOMES[outcome].format(format_money(abs(net)))
            yield f"{hand_owner(view.seats[seat], hand)}: {result}."
        case ev.RoundVoided():
            yield "The round is void, and every stake is returned."
        case ev.PlayerLeft(seat):
            yield f"{view.seats[seat].name}: too little money, and leaving the table."
        case ev.RoundEnded(number):
            yield f"After round {number}:"
            yield from (score_line(seat) for seat in view.seats if not seat.left)
            yield ""
        case ev.GameEnded(ending, winners):
            yield f"Game over: {_ENDINGS[ending]}."
            yield from standings(view)
            if len(view.seats) > 1:
                yield f"Most money: {either((view.seats[seat].name for seat in winners), 'and')}."
