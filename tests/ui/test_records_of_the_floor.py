"""History, review, weak spots, replay and the deck check, with spots, side bets and the variants."""

from dataclasses import replace

import pytest

from game.engine import DOLLAR, PRESETS, Bet, Rules, Stack, format_change
from game.saved_games import end_game, record_of
from game.training.grading import Grader
from game.ui.scenes.records.deck_check import DeckCheckScene
from game.ui.scenes.records.history import HistoryScene
from game.ui.scenes.records.review import ReviewScene
from game.workers import Workers
from tests.support.recorded_games import DEEP_POCKETS, answer, begin, casual_setup, stacked
from tests.support.window import Window

BET = 10 * DOLLAR


@pytest.fixture
def window():
    with Window() as window:
        yield window


def graded(window):
    grader = Grader(window.app.store, Workers(0))
    grader.finish()
    return grader


def sit(window, cards, spots, rules):
    stack = Stack.parse(cards, rules.decks)
    return begin(window.app.store, casual_setup([f"human:{spots}"], DEEP_POCKETS, rules=rules, stack=stack))


def test_two_spots_are_one_row_and_one_review_with_a_line_for_the_side_bets(window):
    session = sit(window, "KH 6H 6C KD 5D 10C 4C", 2, Rules(perfect_pairs=True))
    answer(session, Bet(0, BET, perfect_pairs=BET), Bet(1, BET, perfect_pairs=DOLLAR), "stand stand")
    window.open(HistoryScene(window.app, window.app.store, 1, graded(window)))
    assert {"20 · Push", "11 · Lost $10", "+$109", "side bets +$119", "Game 1"} <= set(window.words)
    assert window.find("Side bets").tip.splitlines() == [
        "Spot 1: Perfect Pairs won $120 (coloured pair, 12 to 1).",
        "Spot 2: Perfect Pairs lost $1.",
    ]
    window.click("Replay")
    window.until(lambda: not window.scene.playing, dt=0.5)
    assert window.scene.stage.view == window.app.store.rounds.get(1).final

    review = window.open(ReviewScene(window.app, window.app.store, 1, 1, graded(window))).review
    names = "Table's edge", "Side bets' edge", "Mistakes", "Luck", "Result"
    parts = review.edge, review.side_edge, review.mistakes, review.luck, 109 * DOLLAR
    assert [window.words[window.words.index(name) + 1] for name in names] == list(map(format_change, parts))
    assert window.find("Player") is None and not window.layout_faults()


def test_a_rescue_is_named_charted_and_tried_again_and_its_deck_checks_out(window):
    session = stacked(window.app.store, "6 K 5 9 2", "double stand", rules=PRESETS["spanish-21"])
    graded(window)
    window.click("Records")
    window.click("Weak spots")
    assert window.shows("Doubled 6-16 v 10")
    assert window.find("doubled 6-16 v 10") and not window.find("Stake") and not window.layout_faults()
    window.open(ReviewScene(window.app, window.app.store, 1, 0, graded(window)))
    assert window.shows("Stand. Basic strategy says rescue.") and not window.shows("Side bets")
    window.click(next(name for name in reversed(window.controls) if name.startswith("Try it again")))
    window.settle()
    assert window.scene.decision.doubled
    window.press("s")
    window.settle()
    assert window.shows("The rescue was best.")
    end_game(session)
    window.open(DeckCheckScene(window.app, record_of(session)))
    assert window.shows("5 of 288 cards dealt") and window.shows("The fingerprint and every card match")


def test_the_most_hands_tokens_and_side_bets_for_the_largest_stakes_still_fit(window):
    rules = replace(PRESETS["free-bet"], perfect_pairs=True, twenty_one_plus_three=True, max_bet=1_000_000)
    session = sit(window, "8S 8H 8D AS 8S 8H 8D 9C  8C 8C 3S 3S 3S 3S" + " 8 2 2 2" * 2, 3, rules)
    stake = 65_432 * DOLLAR
    answer(session, *(Bet(seat, stake, stake, stake) for seat in range(3)), "insure " * 3)
    answer(session, "split split stand stand stand" + " stand" * 2)
    window.app.change_settings(large_text=True)
    graded(window)
    window.click("Records")
    window.click("Weak spots")
    assert not window.layout_faults() and not window.find("token hard 11 v A")
    window.tab_to("Stake")
    window.press("right")
    window.point_at("token hard 11 v A")
    assert window.words.count("Token hard 11 v A") == 2 and not window.layout_faults()
    window.click("History")
    assert window.shows("+2 more") and window.shows("with insurance") and not window.layout_faults()
    window.click("Review")
    window.click("Next mistakes")
    assert not window.layout_faults()
