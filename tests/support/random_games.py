"""Random tables and random play, for the property tests."""

import random

from game.engine import (
    DOLLAR,
    Bet,
    BetWanted,
    CashOut,
    Game,
    MoveWanted,
    Play,
    Player,
    Rules,
    Stack,
    TakeFreshDeck,
)
from game.engine.options import OneOf, Switch
from game.engine.rules import OPTIONS
from game.engine.spots import MAX_SPOTS, spots_of
from game.engine.variants import STANDARD


def other_value(key):
    """A value that the rule does not have at Classic."""
    option, classic = OPTIONS[key], getattr(Rules(), key)
    if isinstance(option, Switch):
        return not classic
    return next((value for value in option.choices if value != classic), None) or classic + 1


def random_rules(rng):
    options = dict(
        decks=rng.choice((1, 1, 1, 2, 6, 8)),
        max_hands=rng.randint(1, 4),
        penetration=rng.choice((0.5, 0.75, 0.9)),
        min_bet=rng.choice((1, 5, 25)),
        max_bet=rng.choice((25, 500)),
        charlie=rng.choice((0, 0, 5, 5, 6, 7)),
        **{key: rng.random() < 0.6 for key, option in OPTIONS.items() if isinstance(option, Switch)},
        **{
            key: rng.choice([*option.choices]) for key, option in OPTIONS.items() if isinstance(option, OneOf)
        },
    )
    if options["variant"] != STANDARD:
        options |= {"hole_card": True, "charlie": 0}
    return Rules(**options)


def random_players(rng):
    players = []
    for seat in range(rng.randint(1, 7)):
        extra_spot = seat > 0 and rng.random() < 0.3 and len(spots_of(players, seat - 1)) < MAX_SPOTS
        bankroll, style = rng.choice((30, 80, 1000)) * DOLLAR, rng.choice(("human", "hunch"))
        players.append(Player(f"P{seat}", bankroll, style, extra_spot))
    return players


def random_game(seed):
    """An unstarted game and the source of its choices. Some have so few cards that they run out."""
    rng = random.Random(seed)
    rules = random_rules(rng)
    players = random_players(rng)
    stack = None
    if rng.random() < 0.3:
        cards = rng.sample(rules.new_deck().cards, 2 * len(players) + rng.randint(0, 10))
        in_tray = rng.choice((0, 0, 2))
        stack = Stack(tuple(cards[in_tray:]), tuple(cards[:in_tray]))
    elif rng.random() < 0.4:  # Aces and tens bring out even money, insurance and resplits.
        rich = [card for card in rules.new_deck() if card.points == 1 or card.rank in (12, 13)]
        stack = Stack(tuple(rng.sample(rich, len(rich))))
    elif rng.random() < 0.4:  # Small cards bring out Charlies, bonuses and free doubles.
        small = [card for card in rules.new_deck() if card.points <= 5]
        stack = Stack(tuple(rng.sample(small, len(small))))
    return Game(rules, players, seed=seed, match_rounds=rng.choice((None, 6)), stack=stack), rng


def random_command(prompt, rng):
    """A legal answer. It favours the rarer moves, which come later in the list."""
    if isinstance(prompt, MoveWanted):
        return Play(prompt.seat, rng.choices(prompt.moves, range(1, len(prompt.moves) + 1))[0])
    if rng.random() < 0.005:
        return CashOut()
    if isinstance(prompt, BetWanted):
        cents = prompt.nearest_legal(rng.randint(1, 40) * DOLLAR)
        if rng.random() < 0.1:
            return Bet(prompt.seat, 0)
        side_bets = {
            kind: rng.randint(1, 5) * DOLLAR for kind in prompt.rules.side_bets if rng.random() < 0.6
        }
        return Bet.of(prompt.seat, cents, {} if prompt.why_not(cents, side_bets) else side_bets)
    return TakeFreshDeck() if rng.random() < 0.8 else CashOut()


def play_at_random(game, rng, commands=100):
    """Start the game, and yield the events of each command just after it is applied."""
    yield game.start()
    for _ in range(commands):
        if game.prompt is None:
            return
        yield game.apply(random_command(game.prompt, rng))


def state_of(game):
    """Every attribute of the engine, so that one added later cannot be left out of the snapshot unnoticed."""

    def slots(hand):
        return {name: getattr(hand, name) for name in hand.__slots__}

    table, shoe = vars(game.table).copy(), vars(game.table.shoe).copy()
    for derived in ("announce", "shoe", "betting_order", "owners"):
        del table[derived]
    del shoe["_announce"]
    table["dealer"], shoe["deck"] = slots(table["dealer"]), shoe["deck"].cards
    table["players"] = [
        slots(player) | {"hands": list(map(slots, player.hands))} for player in table["players"]
    ]
    return table, shoe
