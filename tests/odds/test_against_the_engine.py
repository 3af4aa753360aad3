"""The odds against the real engine, which here plays every deal that a shoe of a few ranks can give."""

from dataclasses import replace
from functools import cache

import pytest

from game.engine import PRESETS, Bet, Card, Game, Move, MoveWanted, Play, Player, Rank, Stack, Suit
from game.engine.events import CardDealt, DealerDrew, HoleCardDealt
from game.odds import move_values, strategy_chart
from game.odds.exact.following import ChartColumn
from game.odds.shoes import POINTS, chance_of_drawing, without

BET = 1000
SPANISH, FREE_BET, LONDON = PRESETS["spanish-21"], PRESETS["free-bet"], PRESETS["london"]
HOUSE = replace(LONDON, original_bets_only=True, charlie=5, double_any_cards=True, hit_split_aces=True)


@cache
def card(points, copy):
    ranks = {1: [Rank.ACE], 10: [Rank.JACK, Rank.QUEEN, Rank.KING]}.get(points, [points])
    return Card(ranks[copy // len(Suit) % len(ranks)], copy % len(Suit))


def play(rules, shoe, top, choose, bankroll):
    """One round from the shoe with these points on top: what it wins in bets, and the points dealt."""
    left = without(shoe, top)
    points = [*top, *(each for each in reversed(POINTS) for _ in range(left[each - 1]))]
    cards = [card(each, points[:place].count(each)) for place, each in enumerate(points)]
    game = Game(rules, [Player("Ann", bankroll)], stack=Stack(cards, discards=()))
    game.start()
    events = game.apply(Bet(0, BET))
    while isinstance(game.prompt, MoveWanted):
        events += game.apply(Play(0, choose(game.prompt)))
    dealt = sum(isinstance(event, CardDealt | DealerDrew | HoleCardDealt) for event in events)
    return (game.view().seats[0].bankroll - bankroll) / BET, points[:dealt]


def every_deal(rules, shoe, opening, choose, bankroll=100 * BET):
    """Each round that starts with these cards: its chance given them, what it wins, and its cards."""
    waiting = [list(opening)]
    while waiting:
        top = waiting.pop()
        won, dealt = play(rules, shoe, top, choose, bankroll)
        yield chance_of_drawing(without(shoe, opening), dealt[len(opening) :]), won, dealt
        for place in range(len(top), len(dealt)):
            left = without(shoe, dealt[:place])
            waiting += [
                [*dealt[:place], other] for other in POINTS if other != dealt[place] and left[other - 1]
            ]


def counts(ranks):
    return [ranks.get(points, 0) for points in POINTS]


def returned_by_the_chart(rules, shoe, up):
    """This up card's share of what a round wins in the engine, blackjacks aside."""
    chart, held = strategy_chart(rules), [points for points in POINTS if shoe[points - 1]]
    openings = [(first, up, second) for first in held for second in held if {first, second} != {1, 10}]
    return sum(
        chance_of_drawing(shoe, opening) * chance * won
        for opening in openings
        if chance_of_drawing(shoe, opening)
        for chance, won, _ in every_deal(rules, shoe, opening, chart.move)
    )


@pytest.mark.parametrize(
    ("rules", "ranks", "up"),
    [
        (SPANISH, {2: 4, 3: 2, 10: 14}, 10),
        (SPANISH, {1: 5, 5: 2, 10: 14}, 1),
        (FREE_BET, {2: 4, 8: 1, 10: 14}, 10),
        (FREE_BET, {1: 1, 6: 4, 10: 14}, 6),
        (HOUSE, {1: 4, 3: 3, 10: 14}, 10),
    ],
)
def test_the_charts_return_is_what_the_engine_pays_a_player_who_follows_it(rules, ranks, up):
    shoe = counts(ranks)
    expected = returned_by_the_chart(rules, shoe, up)
    assert ChartColumn(rules, strategy_chart(rules), up).wins(shoe) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("rules", "ranks", "opening", "bankroll"),
    [
        (SPANISH, {1: 1, 2: 3, 3: 2, 10: 9}, (2, 10, 3), 100 * BET),
        (SPANISH, {1: 1, 3: 2, 4: 3, 10: 9}, (3, 1, 4), BET),
        (FREE_BET, {2: 2, 4: 2, 6: 2, 10: 9}, (4, 6, 6), BET),
        (HOUSE, {1: 2, 2: 3, 3: 2, 10: 9}, (2, 10, 3), 100 * BET),
        (HOUSE, {1: 2, 2: 3, 3: 2, 10: 9}, (2, 1, 3), BET),
    ],
)
def test_each_move_is_worth_what_the_engine_pays_for_it_with_the_best_play_afterwards(
    rules, ranks, opening, bankroll
):
    rules, shoe, asked = replace(rules, insurance=False), counts(ranks), []
    best = cache(lambda wanted: move_values(wanted).best)

    def worth(first_move):
        def choose(wanted):
            if len(wanted.cards) > 2:
                return best(wanted)
            asked.append(wanted)
            return first_move

        rounds = list(every_deal(rules, shoe, opening, choose, bankroll))
        if rules.hole_card:
            rounds = [
                (chance, won, dealt) for chance, won, dealt in rounds if {dealt[1], dealt[3]} != {1, 10}
            ]
        return sum(chance * won for chance, won, _ in rounds) / sum(chance for chance, _, _ in rounds)

    worth(Move.STAND)
    assert move_values(asked[0]).ev == pytest.approx(
        {move: worth(move) for move in asked[0].moves}, abs=1e-12
    )
