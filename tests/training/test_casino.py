"""A dealer's errors, hands that are settled early, and players who come and go."""

from collections import Counter

import pytest

from game.engine import (
    DOLLAR,
    PRESETS,
    Bet,
    BetWanted,
    Game,
    Hand,
    Move,
    MoveWanted,
    Play,
    Player,
    Rules,
    Stack,
    Stream,
)
from game.engine import events as ev
from game.training.casino.comings import Comings
from game.training.casino.errors import ErrorKind, ErrorTally, FallibleDealer, possible_errors
from game.training.casino.finished_hands import finished_hands


def played(cards, moves="", players=("human",)):
    game = Game(
        Rules(), [Player(f"P{n}", style=s) for n, s in enumerate(players)], stack=Stack.parse(cards, 1)
    )
    game.start()
    for seat in range(len(players)):
        game.apply(Bet(seat, 10 * DOLLAR))
    for move in moves.split():
        game.apply(Play(game.prompt.seat, Move(move)))
    return game.view()


def rounds_of(rules, count, players=("human",)):
    """Each round's last view, its events, and the view at each decision. The moves are careless."""
    seats = [Player(f"P{n}", 10**6 * DOLLAR, style=style) for n, style in enumerate(players)]
    game, luck = Game(rules, seats, seed=5), Stream(5)
    game.start()
    for _ in range(count):
        events, views = [], []
        while not any(isinstance(event, ev.RoundEnded) for event in events):
            prompt = game.prompt
            if isinstance(prompt, BetWanted):
                events += game.apply(Bet(prompt.seat, rules.min_bet * DOLLAR))
                continue
            assert isinstance(prompt, MoveWanted)
            views.append(game.view())
            stands = prompt.total >= 17 and prompt.allows(Move.STAND)
            events += game.apply(Play(prompt.seat, Move.STAND if stands else luck.choice(list(prompt.moves))))
        yield game.view(), events, views


@pytest.mark.parametrize(
    ("cards", "moves", "expected"),
    [
        ("A 9 K 8", "", {(ErrorKind.BLACKJACK_SHORT, 500), (ErrorKind.BLACKJACK_SHORT, 300)}),
        ("6 9 5 8 K", "double", {(ErrorKind.DOUBLE_AS_SINGLE, 1000)}),
        ("10 9 9 K", "stand", {(ErrorKind.PUSH_TAKEN, 1000)}),
        (
            "10 9 9 4 5",
            "stand",
            {(ErrorKind.WRONG_TOTAL, 1000), (ErrorKind.WRONG_TOTAL, 2000)},
        ),  # 18 called 19 or 20.
        ("10 9 9 7 7", "stand", {(ErrorKind.WRONG_TOTAL, 2000)}),  # 23 called 21.
        ("10 9 9 7 K", "stand", set()),  # Nobody takes 26 for 21.
        ("10 9 8 K", "stand", set()),
    ],
)
def test_the_errors_that_a_round_allows(cards, moves, expected):
    assert {(error.kind, error.cents) for error in possible_errors(played(cards, moves))} == expected


def test_a_wrong_total_settles_the_whole_table_but_only_a_persons_loss_is_owed():
    (error,) = possible_errors(played("10 10 9 9 K 7 7", "stand stand", ("human", "copycat")))
    assert [(each.seat, each.net) for each in error.shown] == [(0, -1000), (1, -1000)]
    assert (Hand(error.reads).total, error.cents) == (21, 2000)
    assert error.words == "I had twenty-three, not twenty-one."


def test_errors_of_every_kind_come_at_the_rate_asked_and_by_the_seed():
    finals = [final for final, _, _ in rounds_of(PRESETS["strip"], 400)] * 5
    hands = sum(len(final.seats[0].hands) for final in finals)

    def errors(seed, rate):
        dealer = FallibleDealer(Stream(seed))
        return [dealer.error_in(final, rate) for final in finals]

    usual, in_a_test = errors(1, 13), errors(1, 6)
    made = Counter(error.kind for error in usual if error)
    assert 12 <= hands / made.total() <= 15 and set(made) == set(ErrorKind)
    assert sum(map(bool, in_a_test)) > 1.5 * made.total()
    assert usual == errors(1, 13) != errors(2, 13)


def test_the_tally_counts_calls_misses_and_false_calls():
    tally, (error,) = ErrorTally(), possible_errors(played("10 9 9 K", "stand"))
    for each in ((error, True), (error, False), (None, True), (None, False)):
        tally.note(*each)
    assert tally == ErrorTally(made=2, called=1, false_calls=1, cents_missed=1000)


@pytest.mark.parametrize(
    "rules", [PRESETS["strip"], Rules(decks=6, shuffle="cut-card", hole_card=False, original_bets_only=True)]
)
def test_a_hand_that_is_settled_early_is_settled_just_as_the_engine_will(rules):
    outcomes = set()
    for _, events, views in rounds_of(rules, 150, ("human", "copycat", "copycat")):
        for view in views:
            early = list(finished_hands(view, no_blackjack=view.dealer[0].points not in (1, 10)))
            assert all(settled in events for settled in early)
            outcomes |= {settled.outcome for settled in early}
    assert outcomes >= {"bust", "blackjack"}


def test_players_go_and_come_back_but_one_always_stays():
    comings, seen = Comings(Stream(3)), set()
    for _ in range(500):
        before, change = comings.away, comings.before_a_round([1, 2, 4])
        assert comings.away ^ before == ({change.seat} if change else set())
        seen.add(comings.away)
    assert {len(away) for away in seen} == {0, 1, 2} and frozenset().union(*seen) == {1, 2, 4}

    while not comings.away:
        comings.before_a_round([1, 2])
    (last,) = list(comings.away)[:1]
    assert comings.before_a_round([last]).seat == last  # The others have gone broke.
    assert not any(comings.before_a_round(seats) for seats in [[], [last]] * 50)
