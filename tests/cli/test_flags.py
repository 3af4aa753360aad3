"""The command line itself, and the flags that commands share."""

import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from game import __version__
from game.cli import main
from game.cli.commands import deal
from game.cli.flags import add_table_flags, rules_from, table_from
from game.cli.parsing import Parser, add_size_flag
from game.cli.program import COMMANDS
from game.crash_log import LOG_NAME
from game.engine import PRESETS, BadInput, Rules
from game.storage import Store

DEAL = ["deal", "--players", "1", "--cards", "1"]


def parsed(*words):
    parser = Parser()
    add_table_flags(parser)
    add_size_flag(parser)
    return parser.parse_args(words)


def test_rules_are_laid_over_a_preset_or_a_file(tmp_path):
    table = tmp_path / "home.toml"
    table.write_text("decks = 4\nsurrender = false")
    assert rules_from(parsed()) == Rules()
    assert rules_from(parsed("--table", "Strip")) == PRESETS["strip"]
    flags = parsed("--table", str(table), "--rule", "decks=2", "--rule", "decks=6")
    assert rules_from(flags) == Rules(decks=6, surrender=False)


def test_a_limit_is_read_as_any_other_amount_is():
    flags = parsed("--rule", "min_bet=$1,000", "--rule", "max_bet=5k")
    assert rules_from(flags) == Rules(min_bet=1000, max_bet=5000)
    assert rules_from(parsed("--rule", "max_bet=+1_000")) == Rules(max_bet=1000)


def test_a_size_is_read():
    assert parsed("--size", "960X600").size == (960, 600)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dael", "Did you mean 'deal'"),
        ("deal --fast", "--fast"),
        ("deal --seed x", "game number"),
        ("--size 959x600", "960x600"),
        ("--size big", "WIDTHxHEIGHT"),
        ("edge --table stirp", "Did you mean 'strip'"),
        ("edge --table absent.toml", "no such file"),
        ("edge --rule decks", "KEY=VALUE"),
        ("edge --rule decks=many", "decks must be"),
        ("edge --table=--", "--table: expected one argument"),
        ("--size=--", "--size: expected one argument"),
        (
            "selftest a\x1b[2Jb",
            f"a [2Jb: {'The file cannot' if sys.platform == 'win32' else 'There is no such file'}",
        ),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, words, cause):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert out == "" and err.startswith("Error: ") and err.count("\n") == 1 and cause in err


def test_help_lists_every_command_and_version_prints(capsys):
    assert main(["--help"]) == main(["--version"]) == 0
    out = capsys.readouterr().out
    assert all(f"  {name} " in out for name in COMMANDS) and out.endswith(f"blackjack {__version__}\n")


def test_an_unexpected_error_is_one_line_and_a_log(home, capsys, monkeypatch):
    monkeypatch.setattr(deal, "deal_hands", lambda *_: 1 / 0)
    assert main(DEAL) == 1
    err = capsys.readouterr().err
    assert err.startswith("Error: ") and err.count("\n") == 1 and str(home / LOG_NAME) in err
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
def test_output_to_a_full_disk_is_one_line(capsys):
    with open("/dev/full", "w") as full, redirect_stdout(full):
        assert main(DEAL) == 1
    assert capsys.readouterr().err == "Error: The disk is full, so the output is incomplete.\n"


def test_a_command_runs_with_no_console(capsys):
    with redirect_stdout(None):
        assert main(["history", "--csv"]) == 0
    with redirect_stderr(None):
        assert main(["dael"]) == 2
    assert capsys.readouterr() == ("", "")


def test_a_data_folder_may_begin_with_a_tilde_that_is_nobodys(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BLACKJACK_HOME", "~nobody-at-all/games")
    assert main(["history"]) == 0


def test_a_saved_table_is_found_by_name_unless_a_preset_or_a_file_has_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved = Rules(decks=4)
    with Store.open() as store:
        for name in ("My Trip", "Strip", "St. José", "6/5"):
            store.tables.save(name, saved)
    for typed, name in (("my-trip", "My Trip"), ("st. jose\u0301", "St. José"), ("6/5", "6/5")):
        assert table_from(parsed("--table", typed)) == (saved, name)
    assert table_from(parsed("--table", "Strip")).rules == PRESETS["strip"]
    assert table_from(parsed("--table", "My Trip", "--rule", "decks=3")).name == "Custom"
    (tmp_path / "St. José").write_text("decks = 5")
    assert table_from(parsed("--table", "St. José")).rules.decks == 5
    with pytest.raises(BadInput, match="Did you mean 'My Trip'"):
        table_from(parsed("--table", "my tirp"))
