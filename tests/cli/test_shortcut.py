"""The Linux menu entry starts the copy of the game that made it, wherever that lies."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

from game.cli import main
from game.cli.commands import shortcut

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")

FOLDERS = ["plain", "my games", 'Zoë\'s "games"', "$HOME `id` back\\slash;", "100%f a=b", "two\nlines"]
ARGUMENTS = {"bundle": [], "checkout": [], "installed": ["-P", "-m", "game"]}


@pytest.fixture(autouse=True)
def shared(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "shared data"))
    return tmp_path / "shared data"


@pytest.fixture
def entry(shared):
    return shared / "applications" / "felt-blackjack.desktop"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Pretend that the game is of some kind and in some folder. Its program prints how it was started."""

    def install(kind, name):
        program = tmp_path / name / "program"
        program.parent.mkdir()
        program.write_text('#!/bin/sh\nprintf "%s|" "$0" "$@"\n')
        program.chmod(0o755)
        monkeypatch.setattr(shortcut, "LAUNCHER", program if kind == "checkout" else tmp_path / "absent")
        monkeypatch.setattr(sys, "frozen", kind == "bundle", raising=False)
        if kind != "checkout":
            monkeypatch.setattr(sys, "executable", str(program))
        assert main(["shortcut"]) == 0
        return program

    return install


def fields(entry):
    return dict(line.split("=", 1) for line in entry.read_text(encoding="utf-8").splitlines()[1:])


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


def test_adding_twice_and_removing_twice(shared, entry, capsys):
    assert main(["shortcut"]) == main(["shortcut"]) == 0
    assert fields(entry)["Exec"].startswith("/bin/sh ") and "play.command" in fields(entry)["Exec"]
    assert pygame.image.load(fields(entry)["Icon"]).size == (256, 256)
    neighbour = entry.with_name("chess.desktop")
    neighbour.touch()
    assert main(["shortcut", "--remove"]) == main(["shortcut", "--remove"]) == 0
    assert [path for path in shared.rglob("*") if path.is_file()] == [neighbour]
    *_, removed, absent = capsys.readouterr().out.splitlines()
    assert "is no longer" in removed and "was not" in absent


def test_a_path_is_quoted_and_then_escaped(install, entry):
    install("checkout", 'a "b" $c \\ 5%')
    assert fields(entry)["Exec"].endswith(r'/a \\"b\\" \\$c \\\\ 5%%/program"')


@needs("gio")
@needs("desktop-file-validate")
@pytest.mark.parametrize("name", FOLDERS)
@pytest.mark.parametrize("kind", ARGUMENTS)
def test_a_desktop_accepts_the_entry_and_starts_the_right_program(install, entry, kind, name):
    program = install(kind, name)
    verdict = subprocess.run(["desktop-file-validate", entry], capture_output=True)
    assert (verdict.returncode, verdict.stdout) == (0, b"")
    offline = {**os.environ, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    started = subprocess.run(["gio", "launch", entry], capture_output=True, cwd="/", env=offline)
    assert os.fsdecode(started.stdout).split("|")[:-1] == [str(program), *ARGUMENTS[kind]]


@pytest.mark.parametrize("chosen", ["", "relative"])
def test_with_no_usable_choice_of_folder_the_usual_one_is_taken(tmp_path, monkeypatch, chosen):
    monkeypatch.setenv("XDG_DATA_HOME", chosen)
    monkeypatch.chdir(tmp_path)
    assert main(["shortcut"]) == 0
    assert (tmp_path / "user/.local/share/applications/felt-blackjack.desktop").is_file()


def test_a_folder_that_cannot_be_written_is_named(shared, capsys):
    shared.write_text("in the way")
    assert main(["shortcut"]) == 2
    assert capsys.readouterr().err.startswith(f"Error: The menu could not be changed: {shared}")


def test_a_path_that_an_entry_cannot_hold_is_refused(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / os.fsdecode(b"caf\xe9")))
    assert main(["shortcut"]) == 2
    assert "not UTF-8" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_other_systems_are_refused(shared, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert main(["shortcut"]) == 2
    assert "for Linux" in capsys.readouterr().err and not shared.exists()


def test_the_command_does_not_load_pygame(tmp_path, pytestconfig):
    script = "import sys; from game.cli import main; sys.exit(main(['shortcut']) or 'pygame' in sys.modules)"
    variables = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([sys.executable, "-c", script], cwd=pytestconfig.rootpath, env=variables, check=True)
    assert list(tmp_path.rglob("*.png"))
