"""The receipt, the podium and the kind word."""

import pytest

from game.engine import DOLLAR, Bet, BetWanted, CashOut, Move, Play, Rules, Stack
from game.players import Seat, Setup, seats_for
from game.saved_games import record_of, start_game
from game.storage import Decision, Mark, SeatGrade, Store
from game.training.grading import Grader
from game.ui.destinations import ToReview
from game.ui.scenes.table.endings import evening
from game.ui.scenes.table.endings.scene import GameOverScene
from game.ui.scenes.table.scene import TableScene
from game.ui.sound import Sound
from game.workers import Workers
from tests.support.window import IdleWorkers, Window

WIN, LOSS, PUSH, BLACKJACK = "K 9 Q 8", "K 9 7 Q", "K 9 9 Q", "A 9 K 8"
DECKS = 6


@pytest.fixture
def window():
    with Window(store=Store.scratch(), workers=IdleWorkers(0)) as window:
        window.heard = []
        window.app.play = window.heard.append
        yield window


def finish(window, cards, bets, seats="human", **setup):
    """Place the bets in turn, stand on everything, and cash out unless the game is over by then."""
    seats = seats_for(seats.split(",")) if isinstance(seats, str) else seats
    setup = Setup(
        **{"rules": Rules(decks=DECKS), "stack": cards and Stack.parse(cards, DECKS), **setup}, seats=seats
    )
    session, bets = start_game(window.app.store, setup), list(bets)
    session.start()
    while session.game.view().ending is None:
        wanted = session.prompt
        if session.computer_prompt is not None:
            session.submit(session.ask_computer(wanted, Workers(0)).result()[0])
        elif isinstance(wanted, BetWanted):
            session.submit(Bet(wanted.seat, bets.pop(0) * DOLLAR) if bets else CashOut())
        else:
            session.submit(Play(wanted.seat, Move.STAND))
    record = record_of(session)
    seat = next(index for index, seat in enumerate(seats) if seat.style == "human")
    review = ToReview(record, seat, Grader(record.store, window.app.workers))
    window.open(GameOverScene(window.app, session.game.view(), session.setup, review))
    return record


def test_the_receipt_tells_the_story_of_the_game(window):
    finish(window, f"{WIN} {BLACKJACK} {PUSH} {LOSS}", [10, 100, 5, 40])
    for line in (
        "You leave $120 ahead",
        "Your evening",
        "4 rounds of practice 2 won · 1 lost · 1 pushed",
        "Best hand +$150 Blackjack",
        "Peak $1,160",
        "Result +$120 From $1,000 to $1,120",
    ):
        assert window.shows(line)
    assert window.layout_faults() == window.faint_text() == []
    assert window.heard == [Sound.RECEIPT]


def test_a_long_game_is_looked_through_over_several_frames(window, monkeypatch):
    monkeypatch.setattr(evening, "ROUNDS_A_FRAME", 2)
    monkeypatch.setattr(evening, "LINE_POINTS", 2)
    finish(window, f"{LOSS} {WIN} {WIN} {WIN} {LOSS} {LOSS} {WIN}", [5, 20, 70, 30, 50, 50, 10])
    assert window.shows("Looking…")
    window.wait(0.1)
    assert window.shows("Best hand +$70 Won with 20") and window.shows("Peak $1,115")


def test_accuracy_is_printed_once_every_round_is_graded(window):
    grades = finish(window, f"{WIN} {WIN}", [5, 5]).store.grades
    for cost in (0.0, 9.0):
        window.wait(0.3)
        assert window.shows("Grading the moves…")
        decision = Decision(0, "other", Move.STAND, {"basic": Mark(Move.HIT, cost)})
        grades.keep(grades.next_ungraded(), (SeatGrade(0, 500, 0.0, 0.0, (decision,)),))
    window.wait(0.3)
    assert window.shows("Accuracy 50% 1 of 2 moves right")


def test_a_game_of_no_rounds_has_nothing_to_review(window):
    finish(window, None, [])
    assert window.shows("No hand was played") and not window.shows("Best hand")
    assert not window.shows("0 rounds")
    assert not window.can_press("Review")


def test_the_standings_compare_what_was_won_rather_than_what_was_brought(window):
    finish(window, "K 9 10 Q 8 8", [5], (Seat("human", "Ann", bankroll=10_000), Seat("cautious", "Edith")))
    assert window.words.index("Ann") < window.words.index("Edith")


def test_each_person_has_a_receipt(window):
    finish(window, "K K 9 Q 6 8", [10, 25], "human,human")
    assert window.shows("Result +$10") and window.shows("Thanks for playing")
    window.click("Receipt for Player 2")
    assert window.shows("Player 2’s evening") and window.shows("Result −$25")


@pytest.mark.parametrize(
    ("seats", "cards", "words", "cheered"),
    [
        ("human,cautious", "K K 9 Q 7 9", "You win!", True),
        ("human,cautious", "K K 9 7 Q 9", "You finish second of two.", False),
        ("human,human", "K K 9 Q Q 9", "You and Player 2 share the match", True),
        ("human,cautious", "K K 9 9 7 Q", "You finish first, breaking even.", False),
        ("human", WIN, "You finish ahead!", True),
        ("human", LOSS, "The match is over", False),
    ],
)
def test_a_match_is_cheered_only_if_a_person_won_it(window, seats, cards, words, cheered):
    finish(window, cards, [10, 10], seats, match_rounds=1)
    assert window.shows(words)
    assert (
        (Sound.CHEER in window.heard) == cheered == (window.shows("CHAMPION") or window.shows("WELL PLAYED"))
    )


@pytest.mark.parametrize("bets", [[100_000] * 7, range(100_000, 107_000, 1000)])
def test_the_podium_holds_seven_long_names_and_large_bankrolls(window, bets):
    window.app.change_settings(large_text=True)
    seats = tuple(Seat("human", f"Wilhelmina Featherstone{number}") for number in range(7))
    rules = Rules(decks=DECKS, max_bet=1_000_000)
    finish(
        window, "K " * 7 + "9 " + "Q " * 7 + "9", bets, seats, match_rounds=1, rules=rules, stake=99_999_900
    )
    assert window.layout_faults() == window.faint_text() == []


def test_enter_skips_the_show_without_starting_a_game_and_then_it_rests(window):
    window.app.change_settings(speed="normal")
    finish(window, WIN, [10], match_rounds=1)
    ending = window.scene
    assert not window.shows("You finish ahead!")
    window.press("enter")
    assert window.scene is ending and window.shows("Result +$10") and window.heard == [Sound.CHEER]
    window.wait(0.4)
    assert not window.frame()
    window.press("a")
    assert isinstance(window.scene, TableScene)


def test_the_podium_opens_with_its_occasion_and_a_click_where_a_button_will_be_only_skips(window):
    window.app.change_settings(speed="normal")
    finish(window, WIN, [10], match_rounds=1)
    ending = window.scene
    assert window.shows("1-ROUND MATCH")
    window.click("Play again")
    assert window.scene is ending and window.shows("You finish ahead!")


def test_going_broke_in_practice_offers_no_stake(window):
    finish(window, LOSS, [5], stake=500)
    assert window.shows("Out of chips") and not window.shows("fresh stake") and window.can_press("Play again")


@pytest.mark.parametrize(
    ("key", "scene"), [("r", "ReviewScene"), ("g", "LobbyScene"), ("escape", "TitleScene")]
)
def test_the_ways_on(window, key, scene):
    finish(window, WIN, [5])
    window.press(key)
    assert type(window.scene).__name__ == scene


def test_somebody_with_two_spots_stands_once_with_the_winnings_of_both(window):
    finish(window, "K K K 9 K Q 9 8", [10, 30], seats="human:2,cautious", match_rounds=1)
    window.wait(1)
    assert window.shows("You win!") and window.words.count("You") == 2  # On the podium and in the standings.
    assert window.shows("From $1,000 to $1,040") and window.shows("Won with 20")
    assert not window.layout_faults()
