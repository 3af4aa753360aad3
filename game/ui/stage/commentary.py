"""What the people at the table say and how they look, in answer to each event as it lands."""

from game.engine import (
    BetWanted,
    DeckChoiceWanted,
    Hand,
    Move,
    MoveWanted,
    Offer,
    Outcome,
    SeatView,
    TableView,
    format_money,
)
from game.engine import events as ev
from game.engine.randomness import Stream, fresh_seed
from game.odds.words import hand_against
from game.ui.stage.playback import Beat
from sprites.expressions import Mood

REMARK_CHANCE = 0.09

_MOVES = {
    Move.HIT: "Hits",
    Move.STAND: "Stands",
    Move.DOUBLE: "Doubles",
    Move.SPLIT: "Splits",
    Move.SURRENDER: "Surrenders",
    Move.INSURE: "Insures",
    Move.DECLINE: "Declines",
}
# For each style: remarks on a win, and remarks on a loss.
_REMARKS = {
    "cautious": (
        ("Slow and steady.", "How lovely!", "That will do nicely."),
        ("At least I didn't bust.", "Oh dear."),
    ),
    "copycat": (("Just like the dealer!", "See? It works."), ("But I did what he did!", "It works for him…")),
    "hunch": (("I could feel it!", "Hot hand, folks!", "Knew it!"), ("I'm due, though.", "Next one's mine.")),
    "book": (("As the chart says.", "Textbook."), ("Still the right play.", "The long run is long.")),
    "counter": (("Just lucky, officer.", "Who, me? Counting?"), ("The deck will turn.", "Noted.")),
    "perfect": (("Within expectation.", "The odds held."), ("Mere variance.", "I would do it again.")),
}


class Commentary:
    def __init__(self) -> None:
        self.caption = ""
        self.dealer_mood = Mood.CALM
        self.moods: dict[int, Mood] = {}
        self.doings: dict[int, str] = {}
        """Each seat's latest move."""
        self.last_mover: int | None = None
        self.remark: tuple[int, str] | None = None
        self._whim = Stream(fresh_seed(), "decoration")

    def start(self, beat: Beat) -> None:
        """The dealer announces some things as they begin. None of them is a secret."""
        match beat.event:
            case ev.TableCleared():
                self.moods, self.doings, self.remark, self.dealer_mood = {}, {}, None, Mood.CALM
                self.caption = ""
            case ev.Shuffled(mid_round=mid_round):
                self.caption = "Shuffling the discards." if mid_round else "Shuffling."
            case ev.CardBurned():
                self.caption = "Burning one."
            case ev.CutCardOut():
                self.caption = "Cut card. Last round."
            case ev.Peeked():
                self.caption, self.dealer_mood = "Peeking.", Mood.THINKING

    def land(self, beat: Beat) -> None:
        self.caption = _caption(beat.event, beat.after) or self.caption
        view = beat.after
        match beat.event:
            case MoveWanted(seat=seat) if not view.seats[seat].human:
                self.moods[seat] = Mood.THINKING
            case ev.MoveMade(seat, _, move):
                self.doings[seat], self.moods[seat], self.last_mover = _MOVES[move], Mood.CALM, seat
            case ev.EvenMoneyTaken(seat):
                self.doings[seat] = "Even money"
            case ev.SatOut(seat):
                self.doings[seat] = "Sits out"
            case ev.BetPlaced(seat):
                self.doings.pop(seat, None)
            case ev.CardDealt(seat, index):
                hand = view.seats[seat].hands[index].scored()
                if hand.bust:
                    self.doings[seat], self.moods[seat] = "Busts", Mood.SURPRISED
                elif hand.blackjack:
                    self.moods[seat] = Mood.HAPPY
            case ev.Peeked() | ev.HoleCardTurned() | ev.DealerDrew():
                self.dealer_mood = Mood.SURPRISED if Hand(view.dealer).bust else Mood.CALM
            case ev.HandSettled(seat, _, outcome):
                self._react(view, seat, outcome)

    def _react(self, view: TableView, index: int, outcome: Outcome) -> None:
        seat = view.seats[index]
        self.doings.pop(index, None)
        self.moods[index] = Mood.HAPPY if seat.net > 0 else Mood.SAD if seat.net < 0 else Mood.CALM
        if seat.human and outcome is Outcome.BLACKJACK:
            self.dealer_mood = Mood.HAPPY
        worth_a_word = seat.net != 0 and seat.at_stake == 0 and seat.style in _REMARKS
        if worth_a_word and self.remark is None and self._whim.chance(REMARK_CHANCE):
            self.remark = index, self._whim.choice(_REMARKS[seat.style][seat.net < 0])


def _verdict(people: list[SeatView]) -> str:
    """With one person in the round, the dealer says how it went for them."""
    if len(people) != 1 or people[0].hands[0].outcome is Outcome.VOID:
        return ""
    (seat,) = people
    if seat.net == 0:
        return "A push." if seat.hands[0].outcome is Outcome.PUSH else "You break even."
    return f"You {'win' if seat.net > 0 else 'lose'} {format_money(abs(seat.net))}."


def _caption(event: ev.Event, view: TableView) -> str:
    match event:
        case BetWanted() if not view.dealer and view.seats[event.seat].human:
            return "Place your bets."
        case DeckChoiceWanted():
            return "The deck has run out."
        case MoveWanted(offer=Offer.PLAY):
            return f"{hand_against(event, Move.STAND).capitalize()}."
        case MoveWanted():
            return f"{event.offer.capitalize()}?"
        case ev.CardDealt(seat, index):
            hand = view.seats[seat].hands[index].scored()
            if hand.bust or hand.blackjack:
                return f"{hand.total}. Too many." if hand.bust else "Blackjack!"
            if not view.dealer:
                return "No more bets."
            return f"{hand.describe().capitalize()}." if len(hand) > 2 else ""
        case ev.Doubled():
            return "Doubling. One card."
        case ev.HandSplit():
            return "Splitting."
        case ev.Surrendered():
            return "Half comes back."
        case ev.Peeked(blackjack=False):
            return "No blackjack."
        case ev.HoleCardTurned() | ev.DealerDrew() if len(view.dealer) > 1:
            dealer = Hand(view.dealer)
            return f"Dealer busts with {dealer.total}." if dealer.bust else f"Dealer has {dealer.describe()}."
        case ev.RoundVoided():
            return "The round is void."
        case ev.RoundEnded():
            return _verdict([seat for seat in view.seats if seat.human and seat.hands])
        case ev.GameEnded():
            return "Thank you for playing."
    return ""
