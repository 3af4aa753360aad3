"""`blackjack deal` and `blackjack selftest`."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.engine import Deck

ROOT = Path(__file__).parent.parent.parent
SCENARIOS = ROOT / "tests" / "data" / "scenarios.toml"


@pytest.mark.parametrize(("players", "cards"), [(2, 5), (52, 1), (1, 52), (5, 10)])
def test_deal_goes_round_one_card_at_a_time(capsys, players, cards):
    assert main(["deal", "--players", str(players), "--cards", str(cards), "--seed", "3"]) == 0
    deck = Deck()
    deck.shuffle(3)
    order, dealt, expected = str(deck).split(), players * cards, []
    for player in range(players):
        expected += [f"Hand #{player + 1} is:", " ".join(order[player:dealt:players])]
    assert capsys.readouterr().out.splitlines() == [*expected, "Remainder of deck:", " ".join(order[dealt:])]


def test_deal_asks_for_what_the_flags_left_out(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\xef\xbb\xbf2\r\n 5 \r\n"), "utf-8"))
    assert main(["deal"]) == 0
    asked = ["Enter the number of players: ", "Enter the number of cards per player: "]
    assert capsys.readouterr().out.splitlines()[:3] == [*asked, "Hand #1 is:"]


@pytest.mark.parametrize(
    ("flags", "wrong"),
    [
        *((["--players", players], "players") for players in ("0", "53", "-1", "two", "2.5", "", "9" * 5000)),
        *((["--players", "5", "--cards", cards], "cards") for cards in ("0", "11", "-3", "x")),
        ([], "players"),
        (["--players", "2"], "cards"),
    ],
)
def test_deal_refuses_bad_numbers_and_the_end_of_input(capsys, monkeypatch, flags, wrong):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert main(["deal", *flags]) == 2
    assert capsys.readouterr().err == f"Error: Invalid number of {wrong}\n"


def test_selftest_reports_a_failure_with_status_1(capsys, tmp_path):
    wrong = tmp_path / "wrong.toml"
    wrong.write_text('[[scenario]]\nname = "Hopeful"\nbets = [5]\ncards = "5 K 6 A"\nnet = [5]')
    assert main(["selftest", str(SCENARIOS), str(wrong)]) == 1
    out = capsys.readouterr().out
    assert "FAILED: Hopeful\n    expected: net +$5\n    actual:   net -$5\n" in out
    assert out.endswith("\n23 passed, 1 failed\n")


def test_selftest_reads_every_file_before_running_any(capsys):
    assert main(["selftest", str(SCENARIOS), "absent.toml"]) == 2
    assert capsys.readouterr() == ("", "Error: absent.toml: There is no such file.\n")


def test_the_windowless_commands_need_no_pygame_numpy_or_pytest():
    program = (
        "import sys; sys.modules.update(pygame=None, numpy=None, pytest=None); from game.cli import main;"
        "sys.exit(main(['deal', '--players=1', '--cards=1'])"
        " or main(['play', '--text', '--seats=hunch,human', '--seed=1']) or main(['selftest']))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, input=b"5\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert re.fullmatch(rb"\d{3} passed, 0 failed", done.stdout.splitlines()[-1])
