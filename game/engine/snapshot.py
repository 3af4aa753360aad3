"""A game's whole state as unchangeable values, hidden cards included, and how it is put back.

Each field is named after the attribute that it copies. Give a new one a default, and older saved games open.
"""

from typing import NamedTuple, TypeVar

from game.engine.card import Card
from game.engine.deck import Deck
from game.engine.events import Ending
from game.engine.hand import Bonus, Hand, Outcome
from game.engine.phases import Phase
from game.engine.player import Tally
from game.engine.prompts import Prompt
from game.engine.shuffle import Shuffle
from game.engine.side_bets import SideStake
from game.engine.table import Table

State = TypeVar("State")

_SHOE_LISTS = ("discards", "unseen", "unseen_cards")


class HandState(NamedTuple):
    cards: tuple[Card, ...]
    bet: int
    from_split: bool
    doubled: bool
    finished: bool
    outcome: Outcome | None
    net: int | None
    free_bet: int = 0
    bonus: Bonus | None = None


class PlayerState(NamedTuple):
    bankroll: int
    last_bet: int
    last_net: int
    has_bet: bool
    left: bool
    insurance_asked: bool
    insurance: int
    insurance_net: int | None
    tally: Tally
    hands: tuple[HandState, ...]
    side_bets: tuple[SideStake, ...] = ()
    last_side_bets: tuple[SideStake, ...] = ()
    left_after: int = 0


class ShuffleState(NamedTuple):
    number: int
    cards: tuple[Card, ...]
    stacked: tuple[Card, ...]


class ShoeState(NamedTuple):
    shuffle: ShuffleState
    deck: tuple[Card, ...]
    discards: tuple[Card, ...]
    burned: Card | None
    unseen: tuple[int, ...]
    cut_card_out: bool
    ran_out: bool
    shuffle_due: bool
    unseen_cards: tuple[int, ...] = ()


class Snapshot(NamedTuple):
    """All that changes in a game. The seed stands for every random stream, since none keeps a position."""

    seed: int
    phase: Phase
    round: int
    round_open: bool
    prompt: Prompt | None
    dealer: tuple[Card, ...]
    hole_card: Card | None
    players: tuple[PlayerState, ...]
    shoe: ShoeState
    ending: Ending | None
    button: int = 0


def take_snapshot(table: Table) -> Snapshot:
    shoe = table.shoe
    players = tuple(
        copied(PlayerState, player, hands=tuple(copied(HandState, hand) for hand in player.hands))
        for player in table.players
    )
    piles = {"deck": shoe.deck.cards} | {name: tuple(getattr(shoe, name)) for name in _SHOE_LISTS}
    shoe_state = copied(ShoeState, shoe, shuffle=copied(ShuffleState, shoe.shuffle), **piles)
    return copied(Snapshot, table, dealer=table.dealer.cards, players=players, shoe=shoe_state)


def restore_snapshot(table: Table, snapshot: Snapshot) -> None:
    for player, state in zip(table.players, snapshot.players, strict=True):
        _filled(player, state, hands=[_filled(Hand(hand.cards), hand) for hand in state.hands])
    shoe = snapshot.shoe
    lists = {name: list(getattr(shoe, name)) for name in _SHOE_LISTS}
    _filled(table.shoe, shoe, shuffle=Shuffle(snapshot.seed, *shoe.shuffle), deck=Deck.of(shoe.deck), **lists)
    _filled(table, snapshot, dealer=Hand(snapshot.dealer), players=table.players, shoe=table.shoe)
    if table.tournament is not None:
        table.move_button(snapshot.button)


def copied(kind: type[State], source: object, **others: object) -> State:
    """A state with the source's attributes of the same names, apart from `others`."""
    fields: tuple[str, ...] = vars(kind)["_fields"]
    return kind(*[others[name] if name in others else getattr(source, name) for name in fields])


def _filled(target: State, state: NamedTuple, **others: object) -> State:
    for name, value in (state._asdict() | others).items():
        setattr(target, name, value)
    return target
