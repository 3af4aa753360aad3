"""The odds against a plain enumeration of every deal from a small shoe, with a real hole card."""

import random
from functools import cache

import pytest

from game.engine import Move, Offer, Rules
from game.odds import bust_chance, dealer_outcomes, move_values, situation
from game.odds.cells import LABELS

BET = 1000


def draws(shoe):
    for index, count in enumerate(shoe):
        if count:
            yield index + 1, count / sum(shoe), (*shoe[:index], count - 1, *shoe[index + 1 :])


def score(cards):
    soft = 1 in cards and sum(cards) <= 11
    return sum(cards) + 10 * soft, soft


class Enumeration:
    """A world is a chance, a hole card (None at a European table) and the cards left to draw."""

    def __init__(self, rules, unseen, up):
        self.rules, self.up = rules, up
        self.dealer = cache(self.dealer)
        self.best_move = cache(self.best_move)
        self.unseen = unseen

    def worlds(self, unseen):
        if not self.rules.hole_card:
            return [(1.0, None, unseen)]
        found = [(chance, hole, rest) for hole, chance, rest in draws(unseen) if {hole, self.up} != {1, 10}]
        return [(chance / sum(world[0] for world in found), hole, rest) for chance, hole, rest in found]

    def dealer(self, cards, shoe):
        total, soft = score(cards)
        if total >= 17 and not (total == 17 and soft and self.rules.hit_soft_17):
            return {"bust" if total > 21 else "blackjack" if total == 21 and len(cards) == 2 else total: 1.0}
        assert sum(shoe), "the test's shoe ran out"
        ends = {}
        for card, chance, rest in draws(shoe):
            for end, its in self.dealer(tuple(sorted((*cards, card))), rest).items():
                ends[end] = ends.get(end, 0) + chance * its
        return ends

    def ends(self, hole, shoe):
        return self.dealer((self.up,) if hole is None else (self.up, hole), shoe)

    def settle(self, hands, hole, shoe):
        """`hands` are finished, each a total and a stake."""

        def result(total, end):
            if total > 21 or end == "blackjack":
                return -1
            return 1 if end == "bust" else (total > end) - (total < end)

        if all(total > 21 for total, _ in hands):
            return -sum(stake for _, stake in hands)
        ends = self.ends(hole, shoe).items()
        return sum(chance * stake * result(total, end) for total, stake in hands for end, chance in ends)

    def next_cards(self, unseen):
        """The chance of each next card, to a player who cannot see the hole card."""
        chances = {}
        for weight, _, shoe in self.worlds(unseen):
            for card, chance, _ in draws(shoe):
                chances[card] = chances.get(card, 0) + weight * chance
        return [(card, chances[card], rest) for card, _, rest in draws(unseen) if card in chances]

    def stand(self, cards, unseen):
        hand = [(score(cards)[0], 1)]
        return sum(chance * self.settle(hand, hole, shoe) for chance, hole, shoe in self.worlds(unseen))

    def values(self, cards, unseen, may_double):
        ev = {Move.STAND: self.stand(cards, unseen)}
        total, soft = score(cards)
        if total < 21:
            onward = [
                (chance, tuple(sorted((*cards, card))), rest)
                for card, chance, rest in self.next_cards(unseen)
            ]
            ev[Move.HIT] = sum(chance * self.best_move(hand, rest, False)[1] for chance, hand, rest in onward)
            allowed = {
                "any": range(21),
                "9-11": () if soft else (9, 10, 11),
                "10-11": () if soft else (10, 11),
            }
            if may_double and len(cards) == 2 and total in allowed[self.rules.double_on]:
                ev[Move.DOUBLE] = 2 * sum(chance * self.stand(hand, rest) for chance, hand, rest in onward)
        return ev

    def best_move(self, cards, unseen, may_double):
        return max(self.values(cards, unseen, may_double).items(), key=lambda item: round(item[1], 12))

    def split(self, card, most_hands, may_double):
        """Deal out the hands one after another, each played as the first would be."""

        def move_for(cards):
            unseen = list(self.unseen)
            for drawn in cards[1:]:
                unseen[drawn - 1] -= 1
            return (
                Move.STAND
                if card == 1
                else self.best_move(tuple(sorted(cards)), tuple(unseen), may_double)[0]
            )

        @cache
        def play(cards, waiting, done, hole, shoe):
            def finish(cards, stake, shoe):
                hands = tuple(sorted((*done, (score(cards)[0], stake))))
                return (
                    play((card,), waiting - 1, hands, hole, shoe)
                    if waiting
                    else self.settle(hands, hole, shoe)
                )

            if cards == (card, card) and len(done) + waiting + 1 < most_hands:
                return play((card,), waiting + 1, done, hole, shoe)
            move = Move.HIT if len(cards) == 1 else move_for(cards)
            if move is Move.STAND:
                return finish(cards, 1, shoe)
            assert sum(shoe), "the test's shoe ran out"
            if move is Move.DOUBLE:
                return sum(chance * finish((*cards, new), 2, rest) for new, chance, rest in draws(shoe))
            return sum(
                chance * play((*cards, new), waiting, done, hole, rest) for new, chance, rest in draws(shoe)
            )

        return sum(
            chance * play((card,), 1, (), hole, shoe) for chance, hole, shoe in self.worlds(self.unseen)
        )


def wanted_for(rules, cards, up, unseen, **details):
    hand = " ".join(LABELS[card] for card in cards)
    return situation(rules, hand, LABELS[up], bet=BET, **details)._replace(unseen=unseen)


def random_rules(rng):
    return Rules(
        decks=8,
        hit_soft_17=rng.random() < 0.5,
        hole_card=rng.random() < 0.5,
        double_on=rng.choice(["any", "9-11", "10-11"]),
        double_after_split=rng.random() < 0.7,
        resplit_aces=rng.random() < 0.5,
        max_hands=rng.choice([2, 3, 4]),
    )


@pytest.mark.parametrize("seed", range(60))
def test_stand_hit_double_and_the_chances(seed):
    rng = random.Random(seed)
    rules, up = random_rules(rng), rng.choice([1, 1, 10, 10, *range(2, 10)])
    cards = tuple(sorted(rng.sample(range(2, 11), 2) if seed % 3 else (1, rng.randint(2, 9))))
    unseen = (*(rng.randint(0, 2) for _ in range(8)), 2, 4)
    wanted = wanted_for(rules, cards, up, unseen)
    brute = Enumeration(rules, unseen, up)

    expected = brute.values(cards, unseen, may_double=True) | {Move.SURRENDER: -0.5}
    assert move_values(wanted).ev == pytest.approx(expected, abs=1e-12)

    ends = dict.fromkeys(dealer_outcomes(wanted), 0.0)
    for chance, hole, shoe in brute.worlds(unseen):
        for end, its in brute.ends(hole, shoe).items():
            ends[str(end)] += chance * its
    assert dealer_outcomes(wanted) == pytest.approx(ends, abs=1e-12)
    busts = sum(chance for card, chance, _ in brute.next_cards(unseen) if sum(cards) + card > 21)
    assert bust_chance(wanted) == pytest.approx(busts, abs=1e-12)


@pytest.mark.parametrize("seed", range(40))
def test_splits_dealt_out_hand_by_hand(seed):
    rng = random.Random(seed)
    rules, card, up = random_rules(rng), rng.choice([1, 1, 4, 5, 7, 8, 9, 10]), rng.choice([1, 5, 6, 9, 10])
    counts = {1: 1, 6: 2, 9: 3, 10: 11}
    counts[card] = counts.get(card, 0) + 3
    unseen = tuple(counts.get(points, 0) for points in range(1, 11))
    hand_count = rng.randint(1, rules.max_hands - 1) if card != 1 or rules.resplit_aces else 1
    most_hands = rules.max_hands - hand_count + 1 if card != 1 or rules.resplit_aces else 2

    found = move_values(wanted_for(rules, (card, card), up, unseen, hand_count=hand_count)).ev[Move.SPLIT]
    expected = Enumeration(rules, unseen, up).split(card, most_hands, rules.double_after_split)
    assert found == pytest.approx(expected, abs=1e-12)


def test_money_for_one_more_stake_means_no_resplit_and_no_double():
    rules, unseen = Rules(decks=8), (1, 0, 3, 0, 0, 1, 0, 3, 2, 9)
    values = move_values(wanted_for(rules, (8, 8), 6, unseen, bankroll=2 * BET - 1))
    assert values.ev[Move.SPLIT] == pytest.approx(Enumeration(rules, unseen, 6).split(8, 2, False), abs=1e-12)
    assert not values.approximate


@pytest.mark.parametrize("hole_card", [True, False])
def test_insurance_and_even_money(hole_card):
    rules, unseen = Rules(hole_card=hole_card), (1, 1, 1, 1, 1, 1, 0, 0, 0, 4)
    insurance = move_values(wanted_for(rules, (9, 9), 1, unseen, offer=Offer.INSURANCE))
    assert insurance.ev == pytest.approx({Move.INSURE: 0.4 * 1 - 0.6 * 0.5, Move.DECLINE: 0})
    even_money = move_values(wanted_for(rules, (1, 10), 1, unseen, offer=Offer.EVEN_MONEY))
    assert even_money.ev == pytest.approx({Move.INSURE: 1, Move.DECLINE: 0.6 * 1.5})
    assert insurance.best is even_money.best is Move.INSURE
