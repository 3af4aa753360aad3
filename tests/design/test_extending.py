"""Each worked example of design/extending.md is made, as it is written, in a copy of the game."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.storage.recovery.files import SAVED_FILE

ROOT = Path(__file__).parents[2]
SECTIONS = dict(
    re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", (ROOT / "design/extending.md").read_text("utf-8"), re.M | re.S)
)
# The game's own tests that range over every rule, style or screen, and a word that picks the new one out.
ALSO_PASSES = {
    "A rule": (
        "split_aces",
        "tests/engine/test_rules.py",
        "tests/test_rulebook.py",
        "tests/ui/test_rule_editor.py",
    ),
    "A computer player": ("bold", "tests/sprites/test_portraits.py"),
    "A screen": ("ABOUT", "tests/ui/test_routes.py"),
}


def change(root, diff):
    heading, *lines = diff.splitlines(keepends=True)
    path = root / heading.removeprefix("--- ").strip()
    before, after = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
    text = path.read_text("utf-8")
    if after in text:  # A student has made this change already.
        return
    assert text.count(before) == 1, f"{path.name} does not have just one of:\n{before}"
    path.write_text(text.replace(before, after), "utf-8")


def run(root, *arguments):
    done = subprocess.run([sys.executable, "-m", *arguments], cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("heading", SECTIONS)
def test_a_worked_example(tmp_path, home, heading):
    root = tmp_path / "copy"
    for folder in ("game", "sprites", "tests", "design"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "pyproject.toml", root)
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", SECTIONS[heading], re.M | re.S)
    for language, text in blocks:
        if language == "diff":
            change(root, text)
        elif language != "pycon":  # A new file, with its name in a comment on the first line.
            comment, _, contents = text.partition("\n")
            (root / comment.split()[1]).write_text(contents, "utf-8")
    (example,) = (text for language, text in blocks if language == "pycon")
    (root / "example.txt").write_text(example, "utf-8")
    run(root, "doctest", "example.txt")
    assert not (home / SAVED_FILE).exists()
    if heading in ALSO_PASSES:
        word, *files = ALSO_PASSES[heading]
        run(root, "pytest", "-k", word, *files)
