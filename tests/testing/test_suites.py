"""Every suite is green, and goes red when a fault is planted in the code that it covers."""

from dataclasses import replace

import pytest

from game.engine import BetWanted, Card, Deck, Line, Move, MoveWanted, Phase, Rules, Tally, hand
from game.engine import game as machine
from game.engine.steps import between_rounds, playing
from game.engine.table import Table
from game.engine.variants import Variant
from game.players.casual import Cautious
from game.testing import SUITES, classroom_shuffle

BY_NAME = {suite.name: suite for suite in SUITES}


@pytest.mark.parametrize("name", BY_NAME)
def test_suite_is_green(name):
    cases = list(BY_NAME[name])
    assert [case for case in cases if not case.passed] == []
    assert len({case.name for case in cases}) == len(BY_NAME[name]) >= 10


def test_there_are_sixteen_suites():
    assert len(BY_NAME) == 16


def test_a_slow_case_is_sliced():
    assert list(BY_NAME["Shuffling"].steps()).count(None) > 100


def ace_always_eleven(cards):
    return sum(11 if card.points == 1 else card.points for card in cards), False


def biased_shuffle(deck, seed=None):
    deck._hold(list(classroom_shuffle(seed)))


def skip_the_second_seat(table):
    for skipped in (each for player in table.players[1:2] for each in player.hands):
        skipped.finished = True
    return playing.ask_for_move(table)


def deal_to_the_first_seat(table, seat, index, deal_to=Table.deal_to):
    deal_to(table, 0, index)


def a_bankroll_for_each_spot(table, rules, players, *others, set_up=Table.__init__):
    set_up(table, rules, [replace(player, extra_spot=False) for player in players], *others)


FAULTS = {
    "an ace always 11": ("Hand totals", hand, "score", ace_always_eleven),
    "blackjack pays double": ("Payouts", Rules, "blackjack_win", lambda rules, bet: 2 * bet),
    "a biased shuffle": ("Shuffling", Deck, "shuffle", biased_shuffle),
    "a skipped seat": (
        "Turn order",
        machine,
        "_STEPS",
        machine._STEPS | {Phase.PLAYING: skip_the_second_seat},
    ),
    "suits ignored": ("Cards", Card, "__eq__", lambda card, other: card.rank == other.rank),
    "a copy that is shared": ("Deck", Deck, "copy", lambda deck: deck),
    "cards to the wrong seat": ("Dealing", Table, "deal_to", deal_to_the_first_seat),
    "no table limits": ("Betting", BetWanted, "why_not", lambda wanted, *bet: None),
    "the dealer stands on 16": ("Dealer", Rules, "dealer_hits", lambda rules, total, soft: total < 16),
    "a reckless Cautious": ("Computer players", Cautious, "move", lambda self, wanted, stream: Move.HIT),
    "nobody can cash out": ("Game over", between_rounds, "cash_out", lambda table: Phase.ROUND_OVER),
    "no Charlie": ("House rules", Rules, "is_charlie", lambda rules, cards: False),
    "one card to a split ace": ("House rules", Rules, "plays_on_after_splitting", lambda _, card: card != 1),
    "every line pays 6 to 1": ("Side bets", Line, "odds", 6),
    "a bankroll for each spot": ("Spots", Table, "__init__", a_bankroll_for_each_spot),
    "no bonuses": ("Spanish 21", Variant, "bonus_for", lambda game, hand: None),
    "tens in a Spanish deck": ("Spanish 21", Variant, "among", lambda game, cards: tuple(cards)),
    "nothing is free": ("Free Bet", MoveWanted, "is_free", lambda wanted, move: False),
    "a crash in the engine": ("Payouts", Tally, "after", None),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_turns_its_suite_red(monkeypatch, fault):
    name, owner, attribute, replacement = FAULTS[fault]
    assert BY_NAME[name].checks
    monkeypatch.setattr(owner, attribute, replacement)
    failure = next((case for case in BY_NAME[name] if not case.passed), None)
    assert failure is not None and failure.expected != failure.actual
    assert ("Error" in failure.actual) == (fault == "a crash in the engine")
