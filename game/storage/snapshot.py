"""How a setup, the table before a round, and a whole game in progress are written.

The seed stands for every random stream: each is derived from it, and none has a position to keep.
"""

import json
from dataclasses import replace

from game.engine import Deck, Game, Hand, Player, Prompt, Rules, SeatView, Stack, TableView, Tally
from game.engine.shoe import Shoe
from game.engine.shuffle import Shuffle
from game.players import Seat, Setup
from game.storage.event_notation import read_event, write_event
from game.storage.notation import (
    OUTCOMES,
    PHASES,
    Json,
    dump,
    read_cards,
    read_if_shown,
    read_rules,
    write_card,
    write_cards,
    write_rules,
)


def write_setup(setup: Setup) -> Json:
    stack = setup.stack
    tray = None if stack is None or stack.discards is None else write_cards(stack.discards)
    return {
        "rules": json.loads(write_rules(setup.rules)),
        "seats": [[seat.style, seat.name, seat.profile, seat.bankroll] for seat in setup.seats],
        "stake": setup.stake,
        "match": setup.match_rounds,
        "seed": None if setup.seed is None else str(setup.seed),
        "stack": None if stack is None else [write_cards(stack.cards), tray],
    }


def read_setup(written: Json) -> Setup:
    stack = None
    if written["stack"] is not None:
        on_top, tray = written["stack"]
        stack = Stack(cards=read_cards(on_top), discards=None if tray is None else read_cards(tray))
    return Setup(
        rules=read_rules(dump(written["rules"])),
        seats=tuple(
            Seat(style=style, name=name, profile=profile, bankroll=bankroll)
            for style, name, profile, bankroll in written["seats"]
        ),
        stake=written["stake"],
        match_rounds=written["match"],
        seed=None if written["seed"] is None else int(written["seed"]),
        stack=stack,
    )


def write_opening(view: TableView) -> Json:
    """Pre: the table is cleared and shuffled, and the next event starts a round."""
    seats = [[seat.name, seat.style, seat.bankroll, list(seat.tally), int(seat.left)] for seat in view.seats]
    shoe = [view.cards_left, view.discards, list(view.unseen), view.shuffles]
    return [view.round, view.match_rounds, shoe, seats]


def read_opening(written: Json, rules: Rules) -> TableView:
    rounds_played, match_rounds, (cards_left, discards, unseen, shuffles), seats = written
    return TableView(
        rules=rules,
        seats=tuple(
            SeatView(name=name, style=style, bankroll=bankroll, tally=Tally(*tally), left=bool(left))
            for name, style, bankroll, tally, left in seats
        ),
        dealer=(),
        hole_card_down=False,
        cards_left=cards_left,
        discards=discards,
        unseen=tuple(unseen),
        shuffles=shuffles,
        cut_card_out=False,
        shuffle_due=False,
        round=rounds_played,
        round_open=False,
        match_rounds=match_rounds,
        prompt=None,
        ending=None,
        winners=(),
    )


def write_game(game: Game) -> Json:
    """Everything that its setup does not say, hidden cards included. Pre: a decision is open."""
    table = game.table
    assert table.prompt is not None
    return {
        "seed": str(table.shoe.seed),
        "phase": PHASES.write(game.phase),
        "round": [table.round, table.round_open],
        "prompt": write_event(table.prompt),
        "dealer": [write_cards(table.dealer.cards), write_card(table.hole_card)],
        "players": [_write_player(player) for player in table.players],
        "shoe": _write_shoe(table.shoe),
    }


def read_game(written: Json, setup: Setup) -> Game:
    game = replace(setup, seed=int(written["seed"])).new_game()
    table = game.table
    game.phase = PHASES.read(written["phase"])
    table.round, table.round_open = written["round"]
    prompt = read_event(written["prompt"], setup.rules)
    if not isinstance(prompt, Prompt):
        raise ValueError("A saved game must stand at a decision.")
    table.prompt = prompt
    face_up, hole_card = written["dealer"]
    table.dealer, table.hole_card = Hand(read_cards(face_up)), read_if_shown(hole_card)
    for player, facts in zip(table.players, written["players"], strict=True):
        _restore_player(player, facts)
    _restore_shoe(table.shoe, written["shoe"])
    return game


def _write_player(player: Player) -> Json:
    return [
        [player.bankroll, player.last_bet, player.last_net],
        [player.has_bet, player.left],
        [player.insurance_asked, player.insurance, player.insurance_net],
        list(player.tally),
        [_write_hand(hand) for hand in player.hands],
    ]


def _restore_player(player: Player, written: Json) -> None:
    money, presence, insurance, tally, hands = written
    player.bankroll, player.last_bet, player.last_net = money
    player.has_bet, player.left = presence
    player.insurance_asked, player.insurance, player.insurance_net = insurance
    player.tally = Tally(*tally)
    player.hands = [_read_hand(hand) for hand in hands]


def _write_hand(hand: Hand) -> Json:
    outcome = None if hand.outcome is None else OUTCOMES.write(hand.outcome)
    return [
        write_cards(hand.cards),
        hand.bet,
        hand.from_split,
        hand.doubled,
        hand.finished,
        outcome,
        hand.net,
    ]


def _read_hand(written: Json) -> Hand:
    cards, bet, from_split, doubled, finished, outcome, net = written
    hand = Hand(read_cards(cards), bet, from_split)
    hand.doubled, hand.finished, hand.net = doubled, finished, net
    hand.outcome = None if outcome is None else OUTCOMES.read(outcome)
    return hand


def _write_shoe(shoe: Shoe) -> Json:
    shuffle = shoe.shuffle
    return [
        [shuffle.number, write_cards(shuffle.cards), write_cards(shuffle.stacked)],
        [write_cards(shoe.deck.cards), write_cards(shoe.discards), write_card(shoe.burned)],
        list(shoe.unseen),
        [shoe.cut_card_out, shoe.ran_out, shoe.shuffle_due],
    ]


def _restore_shoe(shoe: Shoe, written: Json) -> None:
    (number, shuffled, stacked), (deck, discards, burned), unseen, flags = written
    shoe.shuffle = Shuffle(shoe.seed, number, read_cards(shuffled), read_cards(stacked))
    shoe.deck = Deck.of(read_cards(deck))
    shoe.discards = list(read_cards(discards))
    shoe.burned = read_if_shown(burned)
    shoe.unseen = list(unseen)
    shoe.cut_card_out, shoe.ran_out, shoe.shuffle_due = flags
