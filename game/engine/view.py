"""What an onlooker knows of the table. A view is built from public facts, so it cannot leak a card."""

from dataclasses import dataclass

from game.engine.card import Card
from game.engine.events import Ending
from game.engine.hand import Hand, Outcome
from game.engine.player import HUMAN, Player, Tally
from game.engine.prompts import Prompt
from game.engine.rules import Rules
from game.engine.steps.between_rounds import richest_seats
from game.engine.table import Table


@dataclass(frozen=True, slots=True)
class HandView:
    cards: tuple[Card, ...] = ()
    bet: int = 0
    from_split: bool = False
    doubled: bool = False
    outcome: Outcome | None = None
    net: int | None = None

    @property
    def natural(self) -> bool:
        """Whether it was paid as a blackjack, or took even money for one."""
        return self.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY)

    def scored(self) -> Hand:
        """These cards as a Hand, for its total and the like."""
        return Hand(self.cards, self.bet, self.from_split)


@dataclass(frozen=True, slots=True)
class SeatView:
    name: str
    style: str
    bankroll: int
    tally: Tally
    hands: tuple[HandView, ...] = ()
    insurance: int = 0
    insurance_net: int | None = None
    left: bool = False

    @property
    def human(self) -> bool:
        return self.style == HUMAN

    @property
    def at_stake(self) -> int:
        """Cents that have left the bankroll and are not yet won or lost."""
        open_insurance = self.insurance if self.insurance_net is None else 0
        return open_insurance + sum(hand.bet for hand in self.hands if hand.net is None)

    @property
    def net(self) -> int:
        """What has been won or lost so far in the round on the table."""
        return (self.insurance_net or 0) + sum(hand.net or 0 for hand in self.hands)


@dataclass(frozen=True, slots=True)
class TableView:
    rules: Rules
    seats: tuple[SeatView, ...]
    dealer: tuple[Card, ...]
    """The dealer's face-up cards."""
    hole_card_down: bool
    cards_left: int
    discards: int
    unseen: tuple[int, ...]
    """How many cards of each value nobody has seen, aces first."""
    shuffles: int
    cut_card_out: bool
    shuffle_due: bool
    round: int
    round_open: bool
    match_rounds: int | None
    prompt: Prompt | None
    ending: Ending | None
    winners: tuple[int, ...]

    @property
    def cards_on_table(self) -> int:
        in_hands = sum(len(hand.cards) for seat in self.seats for hand in seat.hands)
        return in_hands + len(self.dealer) + self.hole_card_down


def view_of(table: Table) -> TableView:
    shoe = table.shoe
    return TableView(
        rules=table.rules,
        seats=tuple(map(_seat_view, table.players)),
        dealer=table.dealer.cards,
        hole_card_down=table.hole_card is not None,
        cards_left=len(shoe.deck),
        discards=len(shoe.discards),
        unseen=tuple(shoe.unseen),
        shuffles=shoe.shuffle.number,
        cut_card_out=shoe.cut_card_out,
        shuffle_due=shoe.shuffle_due,
        round=table.round,
        round_open=table.round_open,
        match_rounds=table.match_rounds,
        prompt=table.prompt,
        ending=table.ending,
        winners=richest_seats(table) if table.ending else (),
    )


def _seat_view(player: Player) -> SeatView:
    hands = tuple(
        HandView(hand.cards, hand.bet, hand.from_split, hand.doubled, hand.outcome, hand.net)
        for hand in player.hands
    )
    return SeatView(
        name=player.name,
        style=player.style,
        bankroll=player.bankroll,
        tally=player.tally,
        hands=hands,
        insurance=player.insurance,
        insurance_net=player.insurance_net,
        left=player.left,
    )
