"""The fingerprint, the deck check and the review, in the terminal."""

import hashlib
import io
import re

from game.cli import main
from game.cli.terminal.records import last_deck_lines, review_lines
from game.engine import Bet, Rules, Stack
from game.saved_games import record_of
from game.storage import Store
from tests.support.recorded_games import answer, begin, casual_setup, stacked


def test_a_deck_can_be_checked_and_a_mistake_reviewed(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("deck\n10\nstand\ndeck\nreview\n"))
    flags = ["--seats", "human", "--stack", "6 6 5 K 2", "--rule", "shuffle=every-round"]
    assert main(["play", "--text", *flags]) == 0
    said = capsys.readouterr().out
    promised = re.search(r"Its fingerprint is (\w+)", said)[1]
    line = re.search(r'echo "(.*)" \| sha256sum', said)[1]
    assert "No deck is finished yet" in said
    assert hashlib.sha256(f"{line}\n".encode()).hexdigest() == promised
    assert "Review for You: -$10 in all." in said
    assert "Round 1: double, not stand." in said


def test_a_deck_that_ran_out_in_mid_round_is_shown_with_its_discards():
    with Store.scratch() as store:
        session = stacked(store, "10 6 K 9", "stand", discards="2 3")
        said = "\n".join(last_deck_lines(record_of(session)))
        promised = [record_of(session).fingerprint(number) for number in (1, 2)]
    assert re.findall(r"fingerprint (\w+)", said) == promised


def test_a_person_with_spots_has_one_review_and_it_tells_the_side_bets_edge():
    rules = Rules(perfect_pairs=True)
    with Store.scratch() as store:
        session = begin(store, casual_setup(["human:2"], rules=rules, stack=Stack.parse("K K 9 Q Q 9", 1)))
        answer(session, Bet(0, 1000, perfect_pairs=1000), Bet(1, 1000), "stand stand")
        heading, parts, _ = review_lines(record_of(session))
    # One deck has 2 mixed pairs and 1 coloured pair in 51: (2 × 7 + 13) / 51 of the stake comes back.
    assert heading == "Review for You: +$10 in all."
    assert "the side bets' edge −$4.71," in parts
