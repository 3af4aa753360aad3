"""The terminal game with spots, side bets, house rules and the variants."""

import io
import random
import sys

import pytest

from game.cli.terminal.loop import play_in_terminal
from game.engine import PRESETS, Rules, Stack
from game.players import Setup, seats_for
from game.session import Session

LONDON, SPANISH, FREE_BET = (PRESETS[name] for name in ("london", "spanish-21", "free-bet"))


@pytest.fixture
def play(capsys, monkeypatch):
    def play(rules, cards, answers, seats="human", **setup):
        stack = Stack.parse(cards, rules.decks)
        monkeypatch.setattr(sys, "stdin", io.StringIO(answers.replace("|", "\n")))
        play_in_terminal(Session(Setup(rules, seats_for(seats.split()), stack=stack, seed=0, **setup)))
        out, err = capsys.readouterr()
        assert out.isascii() and err == ""
        return out

    return play


def test_each_spot_is_named_and_its_player_is_counted_once(play):
    out = play(Rules(), "KS 9H 7D 9C QS 8H 10D 9S", "10|0|20|s|s|cash out", "human:3 cautious")
    assert "Seats 1, 2 and 3: You, with $1,000 for 3 spots.\nSeat 4: Edith" in out
    assert "You, spot 2: your bet, $5 to $500 (Enter for $5, or 0 to leave it empty)? 0" in out
    assert "You, spot 2: left empty." in out and "You, spot 3: 17 against the nine." in out
    assert "You, spot 1: won $10.\nYou, spot 3: lost $20.\n" in out
    assert out.count("You: $990; 1 won, 1 lost, 0 pushed.") == 2
    assert out.endswith("2. You: $990; 1 won, 1 lost, 0 pushed.\nMost money: Edith.\n")


def test_a_person_alone_on_two_spots_has_nobody_to_beat(play):
    out = play(Rules(), "", "cash out", "human:2")
    assert out.endswith("Standings:\n1. You: $1,000; 0 won, 0 lost, 0 pushed.\n")


def test_side_bets_are_asked_for_named_and_repeated(play):
    out = play(LONDON, "7H 9S 7D KS  2S KD 5H", "10|11|lots|5||s|||2|table")
    assert "Perfect Pairs side bet, $1 to $10 (Enter for none)? 11\nPerfect Pairs cannot be more" in out
    assert "You: Perfect Pairs won $60 (coloured pair, 12 to 1).\nYou: 14 against" in out
    assert "Perfect Pairs side bet, $1 to $10 (Enter for $5, or 0 for none)? \n" in out
    assert "You: $5 on Perfect Pairs.\nYou: $2 on 21+3.\n" in out
    assert "You: Perfect Pairs lost $5.\nYou: 21+3 lost $2.\nDealer: king of diamonds.\nYou: $1,033;" in out


def test_a_side_bet_that_no_longer_fits_is_not_offered(play):
    out = play(LONDON, "7H 9S 8D KS", "20|20|no|s|10|")
    assert "Perfect Pairs side bet, $1 to $10 (Enter for none)?" in out


@pytest.mark.parametrize(("bet", "asked"), [("0", 0), ("20", 0), ("19|1", 1), ("10|1|1", 2)])
def test_a_side_bet_is_asked_for_only_if_it_can_be_made(play, bet, asked):
    assert play(LONDON, "7H 9S 8D", bet, stake=2000).count("side bet, $1") == asked


@pytest.mark.parametrize("answer", ["cash out", "quit", "sit out"])
def test_leaving_at_a_side_bet_stakes_nothing(play, answer):
    out = play(LONDON, "", f"10|5|{answer}")
    assert "You: bet" not in out and "You: $1,000;" in out


def test_the_odds_of_a_side_bet_follow_the_cards(play):
    out = play(Rules(perfect_pairs=True), "7H 9S 7D KS", "odds|10||s|odds")
    assert "Perfect Pairs pays: perfect pair, 25 to 1; coloured pair, 12 to 1; mixed pair, 6 to 1." in out
    assert "With the 52 cards unseen, it loses 47.06% of its stake" in out
    # Left are 23 pairs of one colour and 44 of mixed colours, among 1,128.
    assert f"With the 48 cards unseen, it loses {1 - (23 * 13 + 44 * 7) / 1128:.2%}" in out


def test_free_moves_tokens_and_a_dealers_22(play):
    out = play(FREE_BET, "8 6 8 10 3 9 K 9 6", "10|free double|free split|d|table|h")
    assert "'free double' is not a choice. Type hit, stand, double, free split or help." in out
    assert "You: free split, making 2 hands. Hand 2 is on a token." in out
    assert "Hit, stand or free double? d\nYou, hand 1: free double, to $10 and $10 in tokens." in out
    assert "18 against the six, on a token." in out and "(18); bet $10 in tokens." in out
    assert "(22, which pushes).\nYou, hand 1: push, bet returned." in out
    assert "You, hand 2: bust, lost only the house's stake.\nAfter round 1:\nYou: $1,000;" in out


@pytest.mark.parametrize("answer", ["r", "rescue", "surrender"])
def test_the_rescue(play, answer):
    out = play(SPANISH, "5 K 6 9 2", f"10|rescue|d|{answer}")
    assert out.startswith("Spanish 21 table. 6 decks.") and "'rescue' is not a choice." in out
    assert f"doubled 13 against the king. Stand, or rescue and lose $10? {answer}\nYou: rescue." in out
    assert "You: rescued, lost $10." in out


def test_a_bonus_and_a_charlie_are_named(play):
    out = play(SPANISH, "6S 9 7S 9 8S", "10|h")
    assert "You: a spade 6-7-8, which pays 3 to 1." in out and "You: spade 6-7-8, won $30." in out
    out = play(Rules(charlie=5), "2 9 2 K 3 3 4", "10|h|h|h")
    assert "You: a Charlie, with 5 cards and no bust." in out and "You: Charlie, won $10." in out


def test_stakes_that_come_back_are_told(play):
    out = play(Rules(hole_card=False, original_bets_only=True), "8 K 8 3 9 9 A", "10|p|d|s")
    assert "You, hand 1: lost $10, the original bet only.\nYou, hand 2: bet returned" in out


@pytest.mark.parametrize(
    ("rules", "word"), [(LONDON, "odds:"), (SPANISH, "rescue (r)"), (FREE_BET, "free double (d)")]
)
def test_help_tells_only_of_what_the_table_has(play, rules, word):
    assert word in play(rules, "", "help") and word not in play(Rules(), "", "help")


@pytest.mark.parametrize("rules", [LONDON, SPANISH, FREE_BET])
def test_random_typing_plays_a_whole_match(play, rules):
    words = ["", "25", "3", "0", "h", "s", "d", "d", "p", "r", "y", "n", "table", "odds", "rescue", "-5"]
    answers = "|".join(random.Random(1).choices(words, k=3000))
    out = play(rules, "", answers, "hunch human:2 human", match_rounds=25, stake=1_000_000)
    assert "Game over: the match is finished." in out
