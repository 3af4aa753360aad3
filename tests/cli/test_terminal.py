"""The terminal game, played through its standard input."""

import io
import random
import signal
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from game.cli import main
from game.cli.terminal.loop import play_in_terminal
from game.cli.terminal.starting import run_terminal_game
from game.engine import Bet, Ending, Game, MoveWanted, Rules, Stack
from game.players import Setup, seats_for
from game.session import Session
from game.storage import Store
from tests.support.random_games import random_rules
from tests.support.saved_folder import full_disk


def session_with(cards, seats="human", discards=None, **setup):
    return Session(
        Setup(seats=seats_for(seats.split()), stack=Stack.parse(cards, 1, discards), seed=0, **setup)
    )


@pytest.fixture
def play(capsys, monkeypatch):
    def play(session, answers):
        monkeypatch.setattr(sys, "stdin", io.StringIO(answers.replace("|", "\n")))
        play_in_terminal(session)
        out, err = capsys.readouterr()
        assert out.isascii() and err == ""
        return out

    return play


def test_a_bet_is_read_as_in_the_window(play):
    out = play(session_with("10S 9H KD 8C"), "1,5k|0.25K|stand|cash out")
    assert "'1,5k' cannot be read." in out and "You: bet $250." in out


def test_enter_offers_the_minimum_when_the_last_bet_cannot_be_repeated(play):
    session = session_with("10 10 7 9", stake=57_000)
    play(session, "500|stand||")
    assert session.game.table.players[0].last_bet == 500


def test_a_round_is_told_line_by_line(play):
    out = play(session_with("10S 9H 2D 8C 7S"), "10|H|stand|cash out")
    assert out[out.index("Round 1.") :].splitlines() == [
        "Round 1.",
        "You: bet $10.",
        "You: ten of spades, two of diamonds (12).",
        "Dealer: showing nine of hearts.",
        "You: 12 against the nine. Hit, stand, double or surrender? H",
        "You: hit.",
        "You: drew seven of spades (19).",
        "You: 19 against the nine. Hit or stand? stand",
        "You: stand.",
        "Dealer: turned over eight of clubs (17).",
        "You: won $10.",
        "After round 1:",
        "You: $1,010; 1 won, 0 lost, 0 pushed.",
        "",
        "You: your bet, $5 to $500 (Enter for $10)? cash out",
        "Game over: cashed out.",
        "Standings:",
        "1. You: $1,010; 1 won, 0 lost, 0 pushed.",
    ]


def test_a_bad_answer_gets_its_reason_and_the_question_again(play):
    session = session_with("10 9 6 8")
    out = play(session, "lots|4|7.50|501|10||jump|split|cash out|y|r")
    reasons = ["whole number", "minimum bet", "maximum bet", "not a choice", "not a pair", "Finish the round"]
    assert all(reason in out for reason in reasons)
    assert session.game.view().seats[0].bankroll == 99_500


@pytest.mark.parametrize("answers", ["10", "10|quit|stand"])
def test_leaving_keeps_the_round_open(play, answers):
    session = session_with("10 9 6 8")
    assert "Leaving the game" in play(session, answers)
    assert isinstance(session.prompt, MoveWanted)


def test_a_resumed_game_is_described_without_its_hole_card(play):
    session = session_with("10S 9H 6D QC")
    session.start()
    session.submit(Bet(0, 2000))
    out = play(session, "table")
    assert "You: ten of spades, six of diamonds (16); bet $20." in out
    assert "Dealer: nine of hearts, and a card face down." in out and "queen" not in out


def test_two_people_take_turns_with_even_money_insurance_and_a_split(play):
    out = play(session_with("A 8 A K 8 7 10 K", "human human", match_rounds=1), "10|20|y|y|p|s|s")
    assert "You: take even money, a sure $10" in out and "Player 2: insurance lost $10." in out
    assert "Player 2, hand 2: push" in out
    assert out.endswith("2. Player 2: $990; 0 won, 0 lost, 2 pushed.\nMost money: You.\n")


@pytest.mark.parametrize(("answer", "ending"), [("yes", None), ("no", Ending.DECK_FINISHED)])
def test_the_last_card_choice(play, answer, ending):
    session = session_with("K 9 Q 9", discards="", rules=Rules(shuffle="last-card"))
    assert "Type yes, no or help." in play(session, f"|s|maybe|{answer}")
    assert session.game.view().ending is ending


def test_help_rules_and_a_hint_on_request(play):
    out = play(session_with("6 6 5 10", rules=Rules(blackjack_pays="6:5")), "help|rules|?|10|hint")
    assert "cash out: end" in out and "A blackjack pays 6 to 5" in out and "Hint: double." in out


def test_the_chart_is_spoken_by_rows(play):
    between_rounds, in_a_hand = play(session_with("10 9 6 8", rules=Rules(decks=6)), "chart|10|c").split(
        "Round 1."
    )
    sixteen = "Hard 16. Against 2 to 6: stand. Against 7 to 8: hit. Against 9 to ace: surrender, else hit."
    assert sixteen in between_rounds and "A pair of aces. Against any card: split." in between_rounds
    assert sixteen in in_a_hand and "Hard 15" not in in_a_hand


def test_random_typing_plays_whole_matches(play):
    words = ["", "25", "0", "h", "s", "d", "p", "r", "y", "y", "table", "\x1b[A", "-5"]
    for seed in range(12):
        rng = random.Random(seed)
        seats = seats_for(["hunch", "human", "copycat", "human"])
        session = Session(Setup(random_rules(rng), seats, match_rounds=12, seed=seed))
        out = play(session, "|".join(rng.choices(words, k=3000)))
        assert "Game over: the match is finished." in out and "\x1b" not in out


@pytest.fixture
def typing(capsys, monkeypatch):
    """A real game, as if its answers came from a keyboard."""

    def typing(answers, seats="human", status=0, **setup):
        monkeypatch.setattr(sys, "stdin", io.StringIO(answers.replace("|", "\n")))
        assert run_terminal_game(Setup(seats=seats_for(seats.split()), **setup), piped=False) == status
        return capsys.readouterr().out

    return typing


def test_the_current_profile_takes_the_seat_with_its_own_bankroll_and_its_own_name(typing):
    with Store.open() as store:
        store.profiles.choose("tex")
        store.profiles.grant_fresh_stake("tex", 7700)
    out = typing("quit", "hunch human")
    assert "Seat 1: Dolly (computer" in out and "Seat 2: tex, with $77." in out


def test_a_trophy_is_announced_once_between_rounds_but_not_in_practice(typing, monkeypatch):
    blackjack_first = 23
    monkeypatch.setattr("game.engine.game.fresh_seed", lambda: blackjack_first)
    assert (
        "blackjack, won" in (practice := typing("10|quit", seed=blackjack_first)) and "Trophy" not in practice
    )
    out = typing("10|10|quit")
    assert out.count("Trophy") == 1
    assert (
        "Trophy for You: A Natural. Be dealt a blackjack."
        in out[out.index("After round 1") : out.index("Round 2")]
    )


def test_a_new_game_asks_before_it_ends_the_saved_one(typing):
    assert "--resume" in typing("quit")
    assert "The saved game is kept" in typing("maybe|No")
    assert "--resume" not in typing("Y|cash out")
    with Store.open() as store:
        assert store.saves.get() is None


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_going_broke_brings_the_offer_of_a_fresh_stake(typing, monkeypatch, answer):
    with Store.open() as store:
        store.profiles.grant_fresh_stake("You", 500)
    losing = Stack.parse("10 10 6 K", 1)
    monkeypatch.setattr("game.players.seating.Game", lambda *a, **k: Game(*a, **k | {"stack": losing}))
    out = typing(f"5|stand|{answer}")
    offer = out[out.index("Game over: no person") :]
    assert "Take a fresh stake of $1,000" in offer
    assert ("Seat 1: You, with $1,000." in offer) == (answer == "yes")


def test_declining_a_fresh_stake_keeps_the_saved_game(typing):
    typing("quit")
    dear = {"rules": Rules(min_bet=2000, max_bet=5000), "stake": 4_000_000}
    assert "No game was started" in typing("yes|no", **dear)
    with Store.open() as store:
        assert store.saves.get().rules == Rules()
    assert "You, with $40,000" in typing("yes|yes|quit", **dear)


def test_a_game_that_is_not_being_saved_is_not_promised_back(typing):
    with Store.open():
        out = typing("quit", status=1)
    assert "not saving" in out and "--resume" not in out


def play_on_a_full_disk(monkeypatch, way_out):
    """Some rounds fill the disk. `way_out` answers from then on, and may make room."""
    with Store.open() as store:
        store.settings.set("speed", "fast")
    with ExitStack() as full:

        def lines():
            full.enter_context(full_disk(room=0))
            yield from ["sit out", "5", "stand", "no"] * 3
            yield from way_out(full.close)

        answers = lines()
        monkeypatch.setattr("game.cli.console._read_line", lambda: next(answers, ""))
        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
        return main(["play", "--text", "--seats", "human,book"])


def hang_up(make_room):
    assert callable(signal.getsignal(signal.SIGHUP))
    signal.raise_signal(signal.SIGHUP)


def interrupt(make_room):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("way_out", "status"),
    [(lambda _: ["quit", "yes", "no"], 1), (lambda _: [], 1), (interrupt, 130), (hang_up, 129)],
)
def test_every_way_out_warns_if_the_last_save_failed(monkeypatch, capsys, way_out, status):
    assert play_on_a_full_disk(monkeypatch, way_out) == status
    printed = capsys.readouterr()
    assert printed.err == "Error: The disk is full or failing, so the latest play is not saved.\n"
    assert "--resume" not in printed.out


def test_making_room_before_leaving_saves_everything(monkeypatch, capsys):
    def way_out(make_room):
        yield "quit"
        make_room()
        yield "yes"

    assert play_on_a_full_disk(monkeypatch, way_out) == 0
    printed = capsys.readouterr()
    assert "nothing was lost" in printed.out and "--resume" in printed.out and printed.err == ""
    with Store.open() as store:
        assert store.rounds.count() >= 3


def test_a_saved_table_is_found_by_its_name_and_keeps_it(monkeypatch, capsys):
    with Store.open() as store:
        store.tables.save("Trip", Rules(decks=4))
    monkeypatch.setattr(sys, "stdin", io.StringIO("quit"))
    assert main(["play", "--text", "--table", "trip"]) == 0
    assert capsys.readouterr().out.startswith("Trip table. 4 decks")
