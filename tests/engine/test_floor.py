"""House rules, side bets, spots and variants, in rounds small enough to check by eye."""

from collections import Counter
from functools import reduce
from itertools import combinations

import pytest

from game.engine import (
    PRESETS,
    BadInput,
    Bet,
    Bonus,
    Card,
    CashOut,
    Deck,
    Game,
    Hand,
    Line,
    Move,
    Outcome,
    Play,
    Player,
    Refused,
    Rules,
    SideBet,
    Stack,
    Tally,
    events,
    follow,
)
from tests.support.random_games import play_at_random, random_game

LONDON, SPANISH, FREE_BET = PRESETS["london"], PRESETS["spanish-21"], PRESETS["free-bet"]


def table(rules, cards, bankroll=100, spots=1, discards=None):
    players = [Player("Ann", bankroll * 100, extra_spot=spot > 0) for spot in range(spots)]
    game = Game(rules, players, stack=Stack.parse(cards, rules.decks, discards))
    game.start()
    return game


def played(rules, cards, moves="", bankroll=100):
    game = table(rules, cards, bankroll)
    game.apply(Bet(0, 1000))
    for move in moves.split():
        game.apply(Play(0, Move(move)))
    return game


def cards(text):
    return [Card.parse(word) for word in text.split()]


def results(game):
    return [(hand.outcome, hand.net) for hand in game.view().seats[0].hands]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"variant": "spanish-21", "hole_card": False}, "Spanish 21 is dealt with a hole card"),
        ({"variant": "free-bet", "charlie": 5}, "Free Bet has no Charlie"),
        ({"variant": "spanish"}, "Did you mean 'spanish-21'"),
        ({"charlie": 4}, "charlie must be 0, 5, 6 or 7, not 4"),
        ({"charlie": False}, "charlie must be 0, 5, 6 or 7, not False"),
    ],
)
def test_an_impossible_table_is_refused_with_the_reason(options, reason):
    with pytest.raises(BadInput, match=reason):
        Rules(**options)


def test_a_spanish_deck_has_no_tens_and_refuses_one():
    assert Counter(SPANISH.new_deck()) == {card: 6 for card in Deck() if card.rank != 10}
    for on_top, in_tray in (("A 10", None), ("A K", "10H")):
        with pytest.raises(BadInput, match="There is no 10 in Spanish 21"):
            table(SPANISH, on_top, discards=in_tray)


def test_how_many_hands_of_one_deck_make_each_line():
    """These are the well-known counts of three-card poker."""
    deals = combinations(Deck(), 3)
    assert Counter(SideBet.TWENTY_ONE_PLUS_THREE.line_for(*deal) for deal in deals) == {
        Line.STRAIGHT_FLUSH: 48,
        Line.THREE_OF_A_KIND: 52,
        Line.STRAIGHT: 720,
        Line.FLUSH: 1096,
        None: 3744 + 16440,
    }


@pytest.mark.parametrize(
    ("deal", "pair", "three"),
    [
        ("KS QS KS", None, Line.FLUSH),
        ("KS AH 2D", None, None),
        ("AS 3H 2D", None, Line.STRAIGHT),
        ("8S 8H 2D", Line.MIXED_PAIR, None),
        ("8S 8C 8D", Line.COLOURED_PAIR, Line.THREE_OF_A_KIND),
        ("8S 8S 8S", Line.PERFECT_PAIR, Line.SUITED_THREE_OF_A_KIND),
    ],
)
def test_only_the_best_line_pays(deal, pair, three):
    assert [kind.line_for(*cards(deal)) for kind in SideBet] == [pair, three]


@pytest.mark.parametrize(
    ("rules", "bet", "reason"),
    [
        (Rules(), Bet(0, 1000, 100), "This table does not offer Perfect Pairs."),
        (LONDON, Bet(0, 1000, 0, 1100), "21+3 cannot be more than the bet of $10."),
        (LONDON, Bet(0, 0, 100), "Perfect Pairs needs a bet beside it."),
        (LONDON, Bet(0, 1000, 150), "Side bets are whole dollars, from $1."),
        (LONDON, Bet(0, 1000, -100), "Side bets are whole dollars, from $1."),
        (LONDON, Bet(0, 1000, "5"), "A side bet must be a whole number of cents, not '5'."),
        (LONDON, Bet(0, 1000, True), "A side bet must be a whole number of cents, not True."),
        (LONDON, Bet(0, 5000, 5000, 100), "That comes to $101, more than your $100."),
    ],
)
def test_a_bad_side_bet_is_refused_and_changes_nothing(rules, bet, reason):
    game = table(rules, "")
    before = game.view()
    with pytest.raises(Refused) as refusal:
        game.apply(bet)
    assert (str(refusal.value), game.view()) == (reason, before)


def test_a_side_bet_pays_before_insurance_and_can_pay_for_it():
    game = table(LONDON, "8S AH 8D", bankroll=11)
    happened = game.apply(Bet(0, 1000, perfect_pairs=100))
    assert happened[-2] == events.SideBetSettled(0, SideBet.PERFECT_PAIRS, Line.MIXED_PAIR, 600)
    assert (game.prompt.offer, game.prompt.bankroll) == ("insurance", 700)


def test_a_void_round_takes_back_a_side_bet_that_was_won_and_spent():
    game = table(LONDON, "8S 5H 8D", bankroll=12, discards="")
    game.apply(Bet(0, 1000, perfect_pairs=200))
    assert events.RoundVoided() in game.apply(Play(0, Move.SPLIT))
    assert (game.view().seats[0].bankroll, game.view().seats[0].net) == (1200, 0)


def test_spots_share_a_bankroll_a_tally_and_a_win():
    game = table(Rules(), "K 5 9 Q 6 9", bankroll=25, spots=2)
    game.apply(Bet(0, 1000))
    assert game.why_not(Bet(1, 2000)) == "That is more than your $15."
    game.apply(Bet(1, 1000))
    game.apply(Play(0, Move.STAND))
    assert game.prompt.why_not(Move.DOUBLE) == "Too few chips"
    game.apply(Play(1, Move.STAND))
    game.apply(CashOut())
    view = game.view()
    assert [(seat.bankroll, seat.tally, seat.net) for seat in view.seats] == [
        (2500, Tally(1, 1, 0), 1000),
        (2500, Tally(1, 1, 0), -1000),
    ]
    assert (list(view.players), len(view.player_at(1).hands), view.winners) == ([0], 2, (0,))


@pytest.mark.parametrize(("extra", "reason"), [([True], "first seat"), ([False, *[True] * 3], "at most 3")])
def test_impossible_spots_are_refused(extra, reason):
    with pytest.raises(BadInput, match=reason):
        Game(Rules(), [Player("Ann", extra_spot=each) for each in extra])


@pytest.mark.parametrize(
    ("hand", "bonus", "odds"),
    [
        ("2S 3S 4S 5S 7S", Bonus.FIVE_CARDS, (3, 2)),
        ("AS AH 2S 3S 4S KS", Bonus.SIX_CARDS, (2, 1)),
        ("AS AH AD 2H 2S 3S 4S 7D", Bonus.SEVEN_CARDS, (3, 1)),
        ("8S 6S 7H", Bonus.MIXED_678, (3, 2)),
        ("7H 7H 7H", Bonus.SUITED_777, (2, 1)),
        ("7S 7S 7S", Bonus.SPADE_777, (3, 1)),
    ],
)
def test_spanish_bonuses_are_lost_by_doubling(hand, bonus, odds):
    hand = Hand(cards(hand))
    assert (SPANISH.bonus_for(hand), bonus.odds, Rules().bonus_for(hand)) == (bonus, odds, None)
    hand.doubled = True
    assert SPANISH.bonus_for(hand) is None


def test_a_rescue_gives_up_half_the_doubled_stake_even_after_a_split():
    game = played(SPANISH, "8 9 8 K K 3 2", "split stand double")
    assert (game.prompt.doubled, game.prompt.bet) == (True, 2000)
    assert game.prompt.moves == (Move.STAND, Move.SURRENDER)
    game.apply(Play(0, Move.SURRENDER))
    assert results(game) == [(Outcome.LOSS, -1000), (Outcome.SURRENDER, -1000)]


def test_tokens_need_no_money_and_a_lost_one_costs_nothing():
    game = played(FREE_BET, "8 9 8 K K 3 2", "split stand double", bankroll=10)
    seat = game.view().seats[0]
    assert [(hand.bet, hand.tokens) for hand in seat.hands] == [(1000, 0), (0, 2)]
    assert (results(game), seat.tally) == ([(Outcome.LOSS, -1000), (Outcome.LOSS, 0)], Tally(0, 2, 0))


def test_a_dealer_22_pushes_at_free_bet_alone():
    assert results(played(FREE_BET, "K 6 Q K 6", "stand")) == [(Outcome.PUSH, 0)]
    assert results(played(Rules(), "K 6 Q K 6", "stand")) == [(Outcome.WIN, 1000)]


def test_a_dealer_blackjack_takes_the_original_bet_alone_even_from_a_bust():
    game = played(Rules(hole_card=False, original_bets_only=True), "8 K 8 3 9 K K A", "split double hit")
    assert results(game) == [(Outcome.LOSS, -1000), (Outcome.RETURNED, 0)]


def test_a_charlie_ends_the_hand_and_the_dealer_does_not_draw():
    game = played(Rules(charlie=5), "2 6 2 K 2 3 3", "hit hit hit")
    assert (results(game), len(game.view().dealer)) == ([(Outcome.WIN, 1000)], 2)
    assert game.view().seats[0].hands[0].bonus is Bonus.CHARLIE


def test_any_decision_can_be_rebuilt_from_what_was_seen():
    rebuilt = 0
    for seed in range(60):
        game, rng = random_game(seed)
        if game.table.shoe.stack is not None and game.table.shoe.stack.discards is not None:
            continue
        view, opening, since = game.view(), None, []
        for batch in play_at_random(game, rng, 12):
            for event in batch:
                if isinstance(event, events.RoundStarted):
                    opening, since = view, []
                view = follow(view, event)
                since.append(event)
            if hasattr(game.prompt, "offer"):
                twin = Game.from_view(opening, since, seed)
                assert twin.view() == game.view()
                assert (
                    reduce(follow, twin.apply(Play(view.prompt.seat, view.prompt.moves[-1])), view)
                    == twin.view()
                )
                rebuilt += 1
    assert rebuilt > 100
