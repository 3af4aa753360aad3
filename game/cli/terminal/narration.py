"""Tells what happens at the table, an event at a time."""

from collections.abc import Iterator

from game.cli.terminal.wording import (
    dealer_total,
    hand_owner,
    hand_words,
    score_line,
    spot_name,
    stake_words,
    standings,
)
from game.engine import Bonus, Ending, HandView, Move, Outcome, TableView, format_money
from game.engine import events as ev
from game.engine.errors import either
from game.engine.spots import spots_of
from game.odds.words import odds_of, side_bet_words

_MOVES = {Move.DECLINE: "declined", Move.STAND: "stand", Move.HIT: "hit"}
_OUTCOMES = {
    Outcome.BLACKJACK: "blackjack, won {}",
    Outcome.WIN: "won {}",
    Outcome.EVEN_MONEY: "even money, won {}",
    Outcome.PUSH: "push, bet returned",
    Outcome.LOSS: "lost {}",
    Outcome.BUST: "bust, lost {}",
    Outcome.SURRENDER: "surrendered, lost {}",
    Outcome.RETURNED: "bet returned, since a dealer blackjack takes original bets only",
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
            owner, hand = hand_owner(view, index, place), view.seats[index].hands[place].scored()
            if len(hand) > 2:
                yield f"{owner}: drew {card.name} ({hand.describe()})."
            elif len(hand) == 2:
                yield f"{owner}: {hand_words(hand)}."
            # The opening deal is told hand by hand, and the up card last, next to the first decision.
            if len(hand) == 2 and not hand.from_split and not any(s.hands for s in view.seats[index + 1 :]):
                yield f"Dealer: showing {view.dealer[0].name}."
        case ev.DealerDrew(card) if len(view.dealer) > 1:
            yield f"Dealer: drew {card.name} ({dealer_total(view)})."
        case ev.HoleCardTurned(card):
            yield f"Dealer: turned over {card.name} ({dealer_total(view)})."
        case ev.Peeked(blackjack):
            yield f"Dealer: peeked, and has {'a' if blackjack else 'no'} blackjack."


def _play_lines(event: ev.PlayEvent, view: TableView) -> Iterator[str]:
    seat, spot = view.seats[event.seat], spot_name(view, event.seat)
    match event:
        case ev.BetPlaced(cents=cents):
            yield f"{spot}: bet {format_money(cents)}."
        case ev.SideBetPlaced():
            yield f"{spot}: {side_bet_words(seat.side_bets[-1])}."
        case ev.SatOut():
            yield f"{spot}: {'left empty' if len(spots_of(view.seats, event.seat)) > 1 else 'sitting out'}."
        case ev.MoveMade(hand=hand, move=move) if move in _MOVES:
            yield f"{hand_owner(view, event.seat, hand)}: {_MOVES[move]}."
        case ev.Insured(stake=stake):
            yield f"{spot}: insured for {format_money(stake)}."
        case ev.EvenMoneyTaken():
            yield f"{spot}: took even money."
        case ev.Doubled(index, hand, free):
            riding = stake_words(seat.hands[hand])
            yield f"{hand_owner(view, index, hand)}: {'free ' * free}double, to {riding}."
        case ev.HandSplit(hand=hand, free=True):
            yield f"{spot}: free split, making {len(seat.hands)} hands. Hand {hand + 2} is on a token."
        case ev.HandSplit():
            yield f"{spot}: split, making {len(seat.hands)} hands."
        case ev.Surrendered(index, hand):
            yield f"{hand_owner(view, index, hand)}: {'rescue' if seat.hands[hand].rescued else 'surrender'}."
        case ev.BonusEarned(index, hand, Bonus.CHARLIE):
            yield f"{hand_owner(view, index, hand)}: a Charlie, with {view.rules.charlie} cards and no bust."
        case ev.BonusEarned(index, hand, bonus):
            yield f"{hand_owner(view, index, hand)}: a {bonus}, which pays {odds_of(bonus)}."


def _result_lines(event: ev.Event, view: TableView) -> Iterator[str]:
    match event:
        case ev.RoundStarted(number):
            yield f"Round {number}{f' of {view.match_rounds}' if view.match_rounds else ''}."
        case ev.SideBetSettled(seat, kind):
            stake = next(stake for stake in view.seats[seat].side_bets if stake.kind == kind)
            yield f"{spot_name(view, seat)}: {side_bet_words(stake)}."
        case ev.InsuranceSettled(seat, net):
            result = "won" if net > 0 else "lost"
            yield f"{spot_name(view, seat)}: insurance {result} {format_money(abs(net))}."
        case ev.HandSettled(seat, hand, outcome, net):
            yield f"{hand_owner(view, seat, hand)}: {_result(view.seats[seat].hands[hand], outcome, net)}."
        case ev.RoundVoided():
            yield "The round is void, and every stake is returned."
        case ev.PlayerLeft(seat):
            yield f"{view.seats[seat].name}: too little money, and leaving the table."
        case ev.RoundEnded(number):
            yield f"After round {number}:"
            yield from (score_line(player) for player in view.players.values() if not player.left)
            yield ""
        case ev.GameEnded(ending, winners):
            yield f"Game over: {_ENDINGS[ending]}."
            yield from standings(view)
            if len(view.players) > 1:
                yield f"Most money: {either((view.seats[seat].name for seat in winners), 'and')}."


def _result(hand: HandView, outcome: Outcome, net: int) -> str:
    amount = format_money(abs(net))
    lost = outcome in (Outcome.LOSS, Outcome.BUST)
    if hand.bet == 0 and outcome is not Outcome.WIN:
        return _OUTCOMES[outcome].format("only the house's stake") if lost else "push"
    if hand.rescued:
        return f"rescued, lost {amount}"
    result = _OUTCOMES[outcome].format(amount)
    if lost and -net < hand.bet:
        return f"{result}, the original bet only"
    return f"{hand.bonus}, {result}" if hand.bonus and not lost else result
