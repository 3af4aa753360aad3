"""`blackjack odds`, `edge` and `chart`."""

import json

import pytest

from game.cli import main


@pytest.fixture
def output(capsys):
    def run(*words):
        assert main(words) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        return printed.out

    return run


def test_odds_as_json(output):
    found = json.loads(output("odds", "--hand", "10 6", "--up", "10", "--rule", "surrender=false", "--json"))
    expected = {"stand": -0.5429518538245024, "hit": -0.506929242578811, "double": -1.0138584851576222}
    assert found == {"best": "hit", "ev": pytest.approx(expected, abs=1e-12)}


def test_odds_after_a_split_offer_no_surrender(output):
    found = json.loads(output("odds", "--hand", "8,8", "--up", "k", "--hands", "4", "--json"))
    assert list(found["ev"]) == ["stand", "hit", "double"]


def test_odds_as_a_table(output):
    lines = output("odds", "--hand", "AS 7D", "--up", "A", "--seen", "5 5").splitlines()
    assert lines[0] == "A 7 (soft 18) against an ace, with 47 unseen."
    assert [line.split()[0] for line in lines if line.endswith("best")] == ["stand"]
    assert any(line.startswith("Insurance was worth +0.0106") for line in lines)


@pytest.mark.parametrize(
    ("seen", "counts"), [("2 3 4 5 7 8 9", "+4, true count +4.9"), ("A A K 7 7 8 9", "-3, true count -3.8")]
)
def test_odds_round_the_true_count_down(output, seen, counts):
    assert output("odds", "--hand", "10 6", "--up", "9", "--seen", seen).endswith(
        f"running count {counts}.\n"
    )


def test_odds_with_every_card_seen_are_marked_approximate(output):
    seen = "A 2 3 4 5 6 7 8 9 " * 4 + "10 " * 13
    words = "odds", "--hand", "10 10", "--up", "10", "--seen", seen
    assert json.loads(output(*words, "--json"))["approximate"] is True
    assert "approximate" in output(*words)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--hand", "10", "--up", "5"], "two cards"),
        (["--hand", "10 9 8", "--up", "5"], "bust"),
        (["--hand", "10 X", "--up", "5"], "not a card"),
        (["--hand", "10 6", "--up", "5 5"], "one card"),
        (["--hand", "10 6", "--up", ""], "one card"),
        (["--hand", "5 5", "--up", "5", "--seen", "5 5"], "too many"),
        (["--hand", "AS 5", "--up", "AS"], "too many"),
        (["--hand", "5 5", "--up", "6", "--hands", "5"], "1 to 4 hands"),
        (["--up", "6"], "--hand"),
        (["--table", "spanish-21", "--hand", "10S 6", "--up", "6"], "no 10 in Spanish 21"),
        (["--table", "spanish-21", "--hand", "5 6", "--up", "6", "--doubled"], "three cards"),
        (["--table", "free-bet", "--rule", "charlie=5", "--hand", "5 6", "--up", "6"], "no Charlie"),
        (["--hand", "5 6 2", "--up", "6", "--doubled"], "no rescue"),
        (["--hand", "8 3", "--up", "6", "--token"], "free split"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["odds", *words, "--json"]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.startswith("Error:") and cause in printed.err and printed.err.count("\n") == 1


def test_edge(output):
    found = json.loads(output("edge", "--json"))
    assert found.pop("side_bets_pct") == {}
    assert found == pytest.approx({"optimal_pct": 0.20512, "basic_pct": 0.16088}, abs=1e-4)
    assert "+0.1609%" in output("edge")
    assert "loses $12.34" in output("edge", "--rule", "blackjack_pays=6:5")


def test_edge_tells_the_side_bets_that_the_table_offers(output):
    found = json.loads(output("edge", "--rule", "twenty_one_plus_three=true", "--json"))
    assert found["side_bets_pct"] == pytest.approx({"twenty_one_plus_three": -18.208145}, abs=1e-6)
    lines = [line.split() for line in output("edge", "--rule", "perfect_pairs=true").splitlines()]
    assert lines[-1] == ["Perfect", "Pairs", "-47.0588%"] and "Side bets" not in output("edge")


def test_odds_at_spanish_21_count_the_suits_that_are_given(output):
    def odds(hand, *flags):
        return output("odds", "--table", "spanish-21", "--hand", hand, "--up", "10", *flags)

    hits = [json.loads(odds(hand, "--json"))["ev"]["hit"] for hand in ("6 7", "6H 7C", "6H 7H", "6S 7S")]
    assert hits[0] == pytest.approx(hits[1]) and hits[1] < hits[2] < hits[3]
    assert odds("6S 7S").startswith("6 7 (13, in spades) against a 10, with 285 unseen.")
    assert odds("10 6", "--json") == odds("K 6", "--json")


def test_odds_of_a_rescue(output):
    words = "odds", "--table", "spanish-21", "--hand", "5 6 2", "--up", "A", "--doubled"
    found = json.loads(output(*words, "--json"))
    assert (found["best"], list(found["ev"])) == ("surrender", ["stand", "surrender"])
    out = output(*words)
    assert ["rescue", "-0.5000", "best"] in map(str.split, out.splitlines()) and "A hit" not in out


def test_odds_at_free_bet_know_a_token_and_a_dealers_22(output):
    words = "odds", "--table", "free-bet", "--hand", "8 8", "--up", "10"
    own, token = (json.loads(output(*words, *flag, "--json"))["ev"]["stand"] for flag in ([], ["--token"]))
    assert own < 0 < token
    lines = output(*words, "--token").splitlines()
    assert "(16, on a token)" in lines[0] and any(line.startswith("free split") for line in lines)
    assert ["Dealer", "17", "18", "19", "20", "21", "22", "bust"] in map(str.split, lines)


def test_chart(output):
    found = json.loads(output("chart", "--table", "strip", "--json"))
    assert list(found) == ["hard", "soft", "pairs"]
    assert found["hard"]["16"] == ["S"] * 5 + ["H"] * 2 + ["Rh"] * 3
    lines = [line.split() for line in output("chart", "--table", "strip").splitlines()]
    assert ["A,A", *"P" * 10] in lines
    assert ["Ds", "double,", "else", "stand"] in lines


def test_a_suit_may_stand_apart_from_its_rank_as_in_any_list_of_cards(capsys):
    assert main(["odds", "--hand", "10 h, 6 s", "--up", "9 d", "--json"]) == 0
    apart = capsys.readouterr().out
    assert main(["odds", "--hand", "10H 6S", "--up", "9D", "--json"]) == 0
    assert capsys.readouterr().out == apart


def test_seen_cards_add_up(output):
    question = "odds", "--hand", "10 6", "--up", "10", "--json"
    assert output(*question, "--seen", "5 5", "--seen", "4") == output(*question, "--seen", "5 5 4")


def test_help_is_a_word_too(output):
    assert output("help", "odds") == output("odds", "--help")
    assert output("help") == output("--help")


def test_a_variants_chart_has_its_own_sections(output):
    spanish = json.loads(output("chart", "--table", "spanish-21", "--json"))
    assert list(spanish) == ["hard", "soft", "pairs", "rescue"]
    assert (spanish["hard"]["15"][0], "".join(spanish["rescue"]["17"])) == ("S4", "SSSSSSSSSR")
    assert "stand, but hit with 4 or more cards" in output("chart", "--table", "spanish-21")
    assert "Hard totals on a token:" in output("chart", "--table", "free-bet")
