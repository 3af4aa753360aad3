"""What an onlooker knows of the table. A view is built from public facts, so it cannot leak a card."""

from dataclasses import dataclass, replace

from game.engine.card import Card
from game.engine.contests import Tournament, merit
from game.engine.events import Ending
from game.engine.hand import Bonus, Hand, Outcome
from game.engine.player import HUMAN, Player, Tally
from game.engine.prompts import Prompt
from game.engine.rules import Rules
from game.engine.side_bets import SideStake
from game.engine.spots import owners, spots_of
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
    free_bet: int = 0
    """Cents that the house has put up as tokens. `bet` is the player's own chips alone."""
    bonus: Bonus | None = None

    @property
    def opening_bet(self) -> int:
        """The seat's bet before any double, which is also what a token is worth."""
        return (self.bet + self.free_bet) // (2 if self.doubled else 1)

    @property
    def tokens(self) -> int:
        return self.free_bet // self.opening_bet if self.free_bet else 0

    @property
    def natural(self) -> bool:
        """Whether it was paid as a blackjack, or took even money for one."""
        return self.outcome in (Outcome.BLACKJACK, Outcome.EVEN_MONEY)

    @property
    def rescued(self) -> bool:
        """Whether it was surrendered after doubling."""
        return self.doubled and self.outcome is Outcome.SURRENDER

    def scored(self) -> Hand:
        """These cards as a Hand, for its total and the like."""
        return Hand(self.cards, self.bet, self.from_split)


@dataclass(frozen=True, slots=True)
class SeatView:
    """All the spots of one player show the same name, bankroll and tally."""

    name: str
    style: str
    bankroll: int
    tally: Tally
    hands: tuple[HandView, ...] = ()
    insurance: int = 0
    insurance_net: int | None = None
    left: bool = False
    side_bets: tuple[SideStake, ...] = ()
    extra_spot: bool = False
    left_after: int = 0
    """The hand after which the player left a tournament."""

    @property
    def human(self) -> bool:
        return self.style == HUMAN

    @property
    def at_stake(self) -> int:
        """Cents that have left the bankroll and are not yet won or lost."""
        open_insurance = self.insurance if self.insurance_net is None else 0
        open_side_bets = sum(stake.cents for stake in self.side_bets if stake.net is None)
        return open_insurance + open_side_bets + sum(hand.bet for hand in self.hands if hand.net is None)

    @property
    def net(self) -> int:
        """What has been won or lost so far in the round on the table."""
        return (self.insurance_net or 0) + self.side_net + sum(hand.net or 0 for hand in self.hands)

    @property
    def side_net(self) -> int:
        """The side bets' part of `net`."""
        return sum(stake.net or 0 for stake in self.side_bets)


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
    unseen_cards: tuple[int, ...] = ()
    """Where suits matter, how many of each card nobody has seen, by its `index`."""
    tournament: Tournament | None = None
    button: int = 0
    """In a tournament, the seat that bets first. It moves on as a hand ends."""

    @property
    def players(self) -> dict[int, SeatView]:
        """Each player once, by their own seat, as `player_at` gives them."""
        return {seat: self.player_at(seat) for seat in owners(self.seats)}

    def player_at(self, seat: int) -> SeatView:
        """Whoever plays a seat, with the hands, side bets and insurance of all their spots together."""
        first, *others = spots = [self.seats[spot] for spot in spots_of(self.seats, seat)]
        if not others:
            return first
        settled = [spot.insurance_net for spot in spots if spot.insurance_net is not None]
        return replace(
            first,
            hands=tuple(hand for spot in spots for hand in spot.hands),
            side_bets=tuple(stake for spot in spots for stake in spot.side_bets),
            insurance=sum(spot.insurance for spot in spots),
            insurance_net=sum(settled) if settled else None,
        )

    @property
    def cards_on_table(self) -> int:
        in_hands = sum(len(hand.cards) for seat in self.seats for hand in seat.hands)
        return in_hands + len(self.dealer) + self.hole_card_down


def ranks_of(view: TableView) -> dict[int, int]:
    """Each player's place in a match, from 1, by their own seat. Ties share one, and stakes still count."""
    merits = {
        seat: merit(player.bankroll + player.at_stake, player.left_after)
        for seat, player in view.players.items()
    }
    return {seat: 1 + sum(other > own for other in merits.values()) for seat, own in merits.items()}


def view_of(table: Table) -> TableView:
    shoe = table.shoe
    return TableView(
        rules=table.rules,
        seats=tuple(map(_seat_view, table.players, table.owners)),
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
        unseen_cards=tuple(shoe.unseen_cards),
        tournament=table.tournament,
        button=table.button,
    )


def _hand_view(hand: Hand) -> HandView:
    return HandView(
        hand.cards, hand.bet, hand.from_split, hand.doubled, hand.outcome, hand.net, hand.free_bet, hand.bonus
    )


def _seat_view(player: Player, owner: Player) -> SeatView:
    return SeatView(
        name=player.name,
        style=player.style,
        bankroll=owner.bankroll,
        tally=owner.tally,
        hands=tuple(map(_hand_view, player.hands)),
        insurance=player.insurance,
        insurance_net=player.insurance_net,
        left=player.left,
        side_bets=player.side_bets,
        extra_spot=player.extra_spot,
        left_after=player.left_after,
    )
