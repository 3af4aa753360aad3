"""The daily command: its dates and flags, a computer player's rounds, and a person's in the terminal."""

import io
import json
from datetime import date

import pytest

from game.cli import main
from game.cli.dates import read_date
from game.storage import Store
from game.tour.daily import DailyDeal, day_results
from game.ui.scenes.daily.scene import DailyScene
from tests.support.contests import attempt_at, play
from tests.support.days import AT_THE_PARLOUR, set_today
from tests.support.window import Window

ALWAYS_STAND = "no\nstand\n" * 15


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    set_today(monkeypatch, AT_THE_PARLOUR)


@pytest.fixture
def run(monkeypatch, capsys):
    def run(words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(words.split()) == 0
        out, err = capsys.readouterr()
        assert out.isascii() and err == ""
        return out

    return run


def results():
    with Store.to_read() as store:
        return day_results(store)


@pytest.mark.parametrize(
    "typed",
    [
        "2026-03-04",
        " 2026-3-4 ",
        "2026/03/04",
        "2026.3.4",
        "20260304",
        "2026–03–04",
        "２０２６-３-４",
        "Yesterday",
    ],
)
def test_a_date_is_read_as_people_type_it(typed):
    assert read_date(typed, today=date(2026, 3, 5)) == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--date 2026-03-16", "2026-03-16 is a day to come"),
        ("--date tomorrow --text", "a day to come"),
        ("--date 9999-12-31 --style book --json", "a day to come"),
        ("--date 03/04/2026", "must begin with its year"),
        ("--date 26-03-04", "must begin with its year"),
        ("--date 2026-02-29", "February 2026 has the days 1 to 28"),
        ("--date 2025-31-01", "no month 31"),
        ("--date 0000-01-01", "no year 0"),
        ("--date 2026-W01-1", "YYYY-MM-DD"),
        ("--date 2026034", "YYYY-MM-DD"),
        ("--date=", "YYYY-MM-DD"),
        ("--style boook --json", "Did you mean 'book'"),
        ("--style human", "no style called 'human'"),
        ("--json", "--json needs --style"),
        ("--style book --json --text", "not allowed with"),
        ("--text --size 960x600", "--size is for the window"),
    ],
)
def test_bad_input_is_one_line_and_touches_nothing(capsys, home, words, cause):
    assert main(["daily", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.startswith("Error: ") and err.count("\n") == 1 and cause in err
    assert not home.exists()


def test_the_book_prints_what_the_history_does_of_the_same_moves_and_saves_nothing(run, home):
    printed = run("daily --date 2026-03-15 --style Book --json")
    assert printed == run("daily --style book --json") and not home.exists()
    with Store.open() as store:
        play(attempt_at(store, DailyDeal(AT_THE_PARLOUR)))
    history = run("history --json")
    for books, own in zip(*(map(json.loads, out.splitlines()) for out in (printed, history)), strict=True):
        seats = [own["seats"][0] | {"name": "Mei", "human": False}]
        assert books == own | {"game": 0, "time": "2026-03-15T00:00:00+00:00", "seats": seats}


def test_without_json_a_computer_players_rounds_are_told_against_par(run, home):
    assert "parted" not in (told := run("daily --style book")) and "Level with par" in told
    assert "Edith parted from par" in run("daily --style cautious --text") and not home.exists()


def test_leaving_keeps_the_very_hand_and_the_end_is_as_if_nobody_had_left(run, monkeypatch, tmp_path):
    first = run("daily --text", "no\nstand\n" * 4 + "quit\n")
    hand = first[first.index("Leaving the game") :]
    assert hand.endswith("blackjack daily --date 2026-03-15 --text\n") and results() == {}
    assert run("daily --text").endswith(hand)
    last = run("daily --text", ALWAYS_STAND)
    assert "Round 1 of" not in last and "Round 15 of 15." in last
    interrupted = results()
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "another"))
    assert run("daily --text", ALWAYS_STAND).splitlines()[-12:] == last.splitlines()[-12:]
    assert results() == interrupted and AT_THE_PARLOUR in interrupted


def test_a_parting_is_told_after_its_round_and_the_lines_to_share_come_last(run):
    lines = run("daily --text", ALWAYS_STAND).splitlines()
    parted = lines.index("After round 1: $20 ahead of par.") - 2
    assert lines[parted - 1 : parted + 2] == [
        "You: won $10.",
        "You parted from par at 15 against a 10, choosing to stand where par chose to hit. "
        "On average that costs $0.37.",
        "This time: You +$10, par -$10.",
    ]
    assert lines[-4:-1] == [
        "Felt Blackjack, 2026-03-15, The Parlour",
        "$40 behind par, 43.8% accuracy",
        "xxxx+ ++xx+ x+x+x",
    ]


def test_a_trophy_is_announced_once_after_its_round(run):
    out = run("daily --text", ALWAYS_STAND)
    assert "Trophy for You: Today's Special. Finish a daily deal." in out[out.index("After round 15") :]
    assert "Today's Special" not in run("daily --text --date 2026-03-05", ALWAYS_STAND)


def test_a_second_attempt_leaves_the_first_standing(run):
    with Store.open() as store:
        play(attempt_at(store, DailyDeal(AT_THE_PARLOUR)))
    first = results()
    out = run("daily --text", ALWAYS_STAND)
    assert "does not count" in out and "Level with par, 100% accuracy" in out and results() == first


@pytest.mark.parametrize("word", ["hint", "?", "chart", "c", "review", "cash out"])
def test_the_coach_is_away_and_the_attempt_cannot_be_cut_short(run, word):
    out = run("daily --text", f"help\n{word}\n")
    assert ("played to its end" if word == "cash out" else "chart are away") in out
    assert "hint (?)" not in out and "quit (q)" in out and results() == {}


def test_without_text_the_deal_opens_in_the_window_over_its_calendar(monkeypatch):
    with Window(speed="normal") as window:
        monkeypatch.setattr("game.cli.commands.daily.open_window", lambda size, begin: begin(window.app) or 0)
        assert main(["daily", "--date", "2026-03-05"]) == 0
        window.frame()
        assert window.shows("5 March 2026")
        window.app.pop()
        window.frame()
        assert isinstance(window.scene, DailyScene) and window.shows("Thursday 5 March")
        assert window.shows("15 Today")
