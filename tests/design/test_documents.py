"""The design documents are true to the code."""

import io
import re
import shlex
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.engine import TRANSITIONS, Card, Deck, Ending, Hand, Player, Rules
from game.engine.rules import OPTIONS
from game.files.tables import with_options
from game.files.text import parse_toml
from game.testing import parse_scenarios, run_scenario

DESIGN = Path(__file__).parent.parent.parent / "design"
OPERATORS = {
    "__len__": "len(",
    "__iter__": "iter(",
    "__str__": "str(",
    "__repr__": "repr(",
    "__eq__": "a == b",
    "__lt__": "a < b",
}


def document(name):
    return (DESIGN / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```{language}\n(.*?)^```", document(name), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("kind", [Card, Deck, Hand, Player])
def test_every_public_operation_is_specified(kind):
    section = document("classes.md").split(f"\n## {kind.__name__}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (`.+?) \| \S.*? \| \S.* \|$", section, re.MULTILINE)
    operations = " ".join(rows)
    named = set(re.findall(rf"(?<!\S)`(?:{kind.__name__}\.)?(\w+)[(`]", operations))
    public = {name for name in dir(kind) if not name.startswith("_")}
    assert named - {"len", "iter", "str", "repr", "hash"} == public | {kind.__name__}
    assert all(written in operations for name, written in OPERATORS.items() if name in vars(kind))


def test_the_state_diagram_is_the_transition_table():
    (diagram,) = blocks("engine.md", "mermaid")
    drawn = re.findall(r"(\w+) --> (\w+)", diagram)
    assert sorted(drawn) == sorted((phase, after) for phase in TRANSITIONS for after in TRANSITIONS[phase])
    assert all(f"`{ending.name}`" in document("engine.md") for ending in Ending)


def test_the_file_examples_work_and_every_rule_is_listed():
    table, scenario = blocks("files.md", "toml")
    assert with_options(Rules(), parse_toml(table)).decks == 6
    assert run_scenario(*parse_scenarios(scenario)).passed
    assert all(f"`{key}`" in document("files.md") for key in OPTIONS)


def test_the_sample_run_is_what_its_command_prints(capsys, monkeypatch):
    (command,), (transcript,) = blocks("sample-run.md", "sh"), blocks("sample-run.md", "text")
    typing, playing = map(shlex.split, command.replace("\\\n", "").split("|"))
    assert (typing[:2], playing[:2]) == (["printf", r"%s\n"], ["python3", "play.py"])
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(typing[2:])))
    assert main(playing[2:]) == 0
    assert capsys.readouterr().out == transcript
    assert "After round 10:" in transcript
