"""The players' turns: seat by seat, and hand by hand within a seat."""

from game.engine.commands import Move
from game.engine.events import Doubled, HandSplit, Surrendered
from game.engine.hand import TWENTY_ONE, Hand, Outcome
from game.engine.phases import Phase
from game.engine.prompts import MoveWanted, Offer
from game.engine.table import Table


def ask_for_move(table: Table) -> Phase | MoveWanted:
    for seat, player in enumerate(table.players):
        for index, hand in enumerate(player.hands):
            if hand.finished:
                continue
            if len(hand.cards) == 1:  # A split hand gets its second card only when its turn comes.
                table.deal_to(seat, index)
            if hand.total < TWENTY_ONE:
                wanted = table.move_wanted(Offer.PLAY, seat, index)
                if not wanted.held_to_one_card or wanted.allows(Move.SPLIT):
                    return wanted
            hand.finished = True
    return Phase.DEALER


def make_move(table: Table, wanted: MoveWanted, move: Move) -> None:
    seat, index = wanted.seat, wanted.hand
    player = table.players[seat]
    hand = player.hands[index]
    match move:
        case Move.STAND:
            hand.finished = True
        case Move.HIT:
            table.deal_to(seat, index)
        case Move.DOUBLE:
            player.stake(hand.bet)
            hand.bet *= 2
            hand.doubled = hand.finished = True
            table.announce(Doubled(seat, index))
            table.deal_to(seat, index)
        case Move.SPLIT:
            player.stake(hand.bet)
            player.hands[index : index + 1] = [Hand([card], hand.bet, from_split=True) for card in hand.cards]
            table.announce(HandSplit(seat, index))
        case Move.SURRENDER:
            hand.outcome = Outcome.SURRENDER
            hand.finished = True
            table.announce(Surrendered(seat))
