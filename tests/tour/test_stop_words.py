"""What a stop's introduction says is true of its table, and what its rival says is short and kind."""

import re

import pytest

from game.engine import DOLLAR, Hand, Offer, Outcome
from game.engine.hand import TWENTY_ONE
from game.engine.stack import read_cards
from game.odds import fresh_side_bet_odds, move_values, situation, strategy_chart
from game.odds.preset_edges import stored_edge
from game.tour.situations import positions_in
from game.tour.stops import STOPS

STOP_AT = {stop.place.key: stop for stop in STOPS}
LONGEST_LINE = 60
EGGING_ON = re.compile(r"\b(due|bet (more|big)\w*|all in|win it back|next time|luck will)\b", re.IGNORECASE)

# Words from an introduction, a move, and the hands on which the chart must then make that move.
ADVICE = [
    ("parlour", "stand on 13 or more against a 2 to 6", "stand", ["hard 13-19 v 2-6"]),
    ("parlour", "hit until 17 against the rest", "hit", ["hard 12-15 v 7-A", "hard 16 v 7-9"]),
    ("parlour", "10 or 11 against a lower card", "double", ["hard 10 v 2-9", "hard 11 v 2-10"]),
    ("riverboat", "Always split aces and eights", "split", ["A A v 2-A", "8 8 v 2-A"]),
    ("riverboat", "never fives or tens", "not split", ["5 5 v 2-A", "10 10 v 2-A"]),
    ("riverboat", "most others against a 2 to 6", "split", [f"{n} {n} v 2-6" for n in (2, 3, 6, 7, 9)]),
    ("riverboat", "double soft 13 to 18 against a 5 or 6", "double", ["A 2-7 v 5-6"]),
    ("downtown", "Double 11 and", "double", ["hard 11 v A"]),
    ("downtown", "hit soft 18 when the dealer shows an ace", "hit", ["A 7 v A"]),
    ("downtown", "hit hard 15 or 16 against a 7 or higher", "hit", ["hard 15-16 v 7-A"]),
    ("tourist-trap", "hard 16 against a ten or an ace", "surrender", ["hard 16 v 10-A"]),
    ("atlantic-city", "hard 16 against a 9, a ten or an ace", "surrender", ["hard 16 v 9-A"]),
    ("atlantic-city", "hard 15 against a ten", "surrender", ["hard 15 v 10"]),
    ("atlantic-city", "Split them against any card", "split", ["8 8 v 2-A"]),
    ("riviera", "Never double or split against them", "not double", ["2-9 2-9 v 10-A"]),
    ("riviera", "Never double or split against them", "not split", ["2-10 2-10 v 10-A", "A A v A"]),
    ("riviera", "split aces against a ten", "split", ["A A v 10"]),
    ("london", "never do it against a ten or an ace", "not double", ["2-9 2-A v 10-A"]),
    ("london", "hard 14 to 16 against a ten, even two eights", "surrender", ["hard 14-16 v 10", "8 8 v 10"]),
    ("la-terraza", "hit hard 12 and 13 against anything", "hit", ["hard 12-13 v 2-A"]),
    ("la-terraza", "16 or less against an 8 or higher", "surrender", ["hard 11 double 2-5 v 8-A"]),
    ("lagoon", "hard 9, 10 or 11, so always do", "double", ["hard 9-11 v 2-A", "5 5 v 2-A"]),
    ("lagoon", "hit hard 12 against a 2 to 4, and 13 against a 2", "hit", ["hard 12 v 2-4", "hard 13 v 2"]),
    ("strip", "Hit hard 12 against a 2 or 3, and 11 against an ace", "hit", ["hard 12 v 2-3", "hard 11 v A"]),
    ("strip", "stand on 13 against a 2", "stand", ["hard 13 v 2"]),
]


def earns_a_bonus(rules, cards, doubled=False):
    hand = Hand(read_cards(rules.decks, cards)[0])
    hand.doubled = doubled
    return rules.bonus_for(hand) is not None


def insurance_loses(rules):
    """With no ten in the hand, which is as good as it gets."""
    return move_values(situation(rules, "2 3", "A", offer=Offer.INSURANCE)).best == "decline"


def side_bets_cost_far_more(rules):
    costs = [-100 * fresh_side_bet_odds(kind, rules).ev for kind in rules.side_bets]
    return len(costs) == 2 and min(costs) > 10 * -stored_edge(rules)


# Words from an introduction, and what must then be true of the rules.
FACTS = [
    ("riverboat", "one deck is dealt right to its end", lambda r: (r.decks, r.shuffle) == (1, "last-card")),
    ("downtown", "The dealer hits soft 17", lambda r: r.dealer_hits(17, soft=True)),
    ("downtown", "No surrender", lambda r: not r.surrender),
    ("tourist-trap", "A $10 blackjack wins $12", lambda r: r.blackjack_win(10 * DOLLAR) == 12 * DOLLAR),
    ("tourist-trap", "wins less than one time in three", insurance_loses),
    ("atlantic-city", "Eight decks", lambda r: r.decks == 8),
    ("atlantic-city", "stands on soft 17", lambda r: not r.dealer_hits(17, soft=True)),
    ("atlantic-city", "pays 3 to 2", lambda r: r.blackjack_pays == "3:2"),
    ("atlantic-city", "you may double afterwards", lambda r: r.allows_double_after_splitting(8)),
    ("riviera", "a blackjack takes doubles and splits too", lambda r: not r.spares_added_stakes),
    ("riviera", "only on hard 9, 10 or 11", lambda r: r.double_on == "9-11"),
    ("riviera", "split only once, and never surrender", lambda r: r.max_hands == 2 and not r.surrender),
    ("london", "no hole card", lambda r: not r.hole_card),
    ("london", "Any two cards may double", lambda r: r.double_on == "any"),
    ("london", "barred against an ace", lambda r: not r.allows_surrender_to(1)),
    ("london", "cost far more than the main game", side_bets_cost_far_more),
    ("la-terraza", "No 10s", lambda r: {c.rank.symbol for c in r.new_deck() if c.points == 10} == set("JQK")),
    ("la-terraza", "Your 21 always wins", lambda r: r.wins_at_once(TWENTY_ONE)),
    ("la-terraza", "Unless you doubled", lambda r: not earns_a_bonus(r, "6 7 8", doubled=True)),
    ("la-terraza", "five cards or more", lambda r: earns_a_bonus(r, "2 3 4 5 7")),
    ("la-terraza", "6-7-8 or 7-7-7", lambda r: earns_a_bonus(r, "6 7 8") and earns_a_bonus(r, "7 7 7")),
    ("la-terraza", "Double on any cards", lambda r: r.allows_double_with(5) and r.double_on == "any"),
    ("lagoon", "The house pays to double", lambda r: r.game.free_doubles == (9, 10, 11)),
    ("lagoon", "Every pair but tens splits free", lambda r: r.game.free_splits == tuple(range(1, 10))),
    ("lagoon", "A dealer 22 is a push", lambda r: r.showdown(20, 22, False) is Outcome.PUSH),
    ("strip", "split again, up to four hands", lambda r: r.most_hands(1) == 4),
]


def introduction_to(key):
    return " ".join(f"{point.title}. {point.text}" for point in STOP_AT[key].introduction)


@pytest.mark.parametrize(("key", "words", "advice", "situations"), ADVICE)
def test_an_introduction_advises_as_the_chart_does(key, words, advice, situations):
    assert words in introduction_to(key)
    rules, move = STOP_AT[key].place.rules, advice.removeprefix("not ")
    for position in (position for each in situations for position in positions_in(each)):
        cards = [
            "A" if points == 1 else str(points)
            for points in (*position.opening, *position.drawn, position.up)
        ]
        wanted = situation(rules, " ".join(cards[:-1]), cards[-1], doubled=bool(position.moves))
        assert (strategy_chart(rules).move(wanted) == move) == (move == advice), str(position)


@pytest.mark.parametrize(("key", "words", "holds"), FACTS)
def test_an_introduction_gives_the_rules_truly(key, words, holds):
    assert words in introduction_to(key)
    assert holds(STOP_AT[key].place.rules)


def test_every_rival_has_short_lines_of_their_own_that_egg_nobody_on():
    rivals = [stop.rival for stop in STOPS]
    lines = [line for each in rivals for line in (each.greeting, *each.test, *each.duel, *each.tournament)]
    assert len(set(lines)) == len(lines)
    assert [line for line in lines if len(line) > LONGEST_LINE or EGGING_ON.search(line)] == []


def test_no_topic_names_a_move_to_make():
    topics = {hand.topic for stop in STOPS for hand in stop.test.hands}
    assert [
        topic for topic in topics if re.search(r"\b(hit|stand|rescue|refuse)", topic, re.IGNORECASE)
    ] == []
