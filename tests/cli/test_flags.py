"""The command line itself, and the flags that commands share."""

import pytest

from game import __version__
from game.cli import main
from game.cli.flags import add_table_flags, rules_from
from game.cli.program import COMMANDS, Parser
from game.cli.window import add_size_flag
from game.engine import PRESETS, Rules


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
