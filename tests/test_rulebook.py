"""The rule pages fit their space and follow the table."""

import random
from dataclasses import replace

import pytest

from game.engine import PRESETS, Hand, Rules
from game.engine.rules import OPTIONS
from game.rulebook import highlights, rule_pages, table_summary
from tests.support.random_games import other_value, random_rules

TABLES = [
    *PRESETS.values(),
    Rules(min_bet=999_999, max_bet=1_000_000),
    *(random_rules(random.Random(seed)) for seed in range(60)),
]


def test_every_page_fits():
    for page in (page for rules in TABLES for page in rule_pages(rules)):
        assert len(page.title) <= 16 and 1 <= len(page.points) <= 4 and 1 <= len(page.examples) <= 3
        assert all(len(point) <= 120 for point in page.points)
        for example in page.examples:
            assert len(example.caption) <= 44 and len(example.hands) in (1, 2)
            assert all(len(hand.label) <= 16 for hand in example.hands)


@pytest.mark.parametrize("key", OPTIONS)
def test_every_option_changes_the_pages(key):
    classic = Rules()
    changed = replace(classic, **{key: other_value(key)})
    assert rule_pages(changed) != rule_pages(classic)
    assert key == "penetration" or table_summary(changed) != table_summary(classic)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (PRESETS["tourist-trap"], ("pays 6 to 5", "A $10 bet wins $12.", "Eight decks", "hits soft 17")),
        (PRESETS["european"], ("No hole card", "Double on 9, 10 or 11", "Split once. No surrender.")),
        (PRESETS["last-card"], ("One deck", "the very last card", "Split to 4 hands, or surrender.")),
        (Rules(min_bet=25, insurance=False), ("$15 for every $10 bet. No insurance.",)),
        (Rules(double_after_split=False, resplit_aces=True), ("any two, unless split", "aces too")),
    ],
)
def test_the_highlights_follow_the_rules(rules, said):
    text = " ".join(f"{point.rule} {point.meaning}" for point in highlights(rules))
    assert [words for words in said if words not in text] == []


def test_a_total_in_a_label_is_that_of_its_cards():
    hands = [hand for page in rule_pages(Rules()) for example in page.examples for hand in example.hands]
    totalled = [hand for hand in hands if hand.label[-1].isdigit()]
    assert len(totalled) > 10
    assert all(int(hand.label[-2:]) == Hand(hand.cards).total for hand in totalled)


def test_the_summary_leads_with_what_matters_most():
    assert table_summary(PRESETS["tourist-trap"])[:3] == ("8 decks", "Pays 6 to 5", "Dealer hits soft 17")
