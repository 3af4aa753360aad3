"""The launchers' decisions, with pip and venv replaced so that no network is needed."""

import ast
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def load_launcher(folder):
    spec = importlib.util.spec_from_file_location("play", folder / "play.py")
    launcher = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(launcher)
    return launcher


class Machine:
    """Stands in for the programs that the launcher runs, and notes which steps were taken."""

    def __init__(self, folder):
        self.folder = folder
        self.failures = {}

    def start(self, *arguments):
        self.steps = []
        launcher = load_launcher(self.folder)
        launcher.run = lambda command: self.run(launcher, command)
        launcher.hand_over = lambda words: self.steps.append(" ".join(words[1:])) or 0
        launcher.main(list(arguments))
        return self.steps

    @property
    def packages(self):
        return self.folder / ".venv" / "Lib" / "site-packages"

    def run(self, launcher, command):
        if command[1] != "-m":
            if not launcher.PYTHON.exists():
                raise FileNotFoundError
            needed = [name for name in ("pip", "numpy", "pytest") if name in command[-1]]
            spoilt = "IS_CE" in command[-1] and (self.packages / "pygame").exists()
            return int(spoilt or not all((self.packages / name).exists() for name in needed)), ""
        step = command[2]
        self.steps.append(step)
        if step in self.failures:
            return 1, self.failures[step]
        if step == "venv":
            shutil.rmtree(launcher.ENVIRONMENT, ignore_errors=True)
            (self.packages / "pip").mkdir(parents=True)
            launcher.PYTHON.parent.mkdir()
            launcher.PYTHON.touch()
            (launcher.ENVIRONMENT / "pyvenv.cfg").write_text(f"home = {sys.prefix}\n", encoding="utf-8")
        else:
            for name in ("numpy", "pytest") if "[test]" in command[-1] else ("numpy",):
                (self.packages / name).mkdir(exist_ok=True)
        return 0, ""


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    for name in ("play.py", "play.command", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def machine(folder, monkeypatch):
    monkeypatch.chdir(folder.parent)
    return Machine(folder)


def test_the_first_start_installs_and_the_second_does_not(machine, capsys):
    assert machine.start("deal", "--seed", "1") == ["venv", "pip", "game deal --seed 1"]
    assert capsys.readouterr().out == ""
    assert machine.start() == ["game"]


def test_the_tests_add_their_own_libraries_once(machine):
    machine.start()
    assert machine.start("--run-tests", "-q") == ["pip", "pytest -n auto -q"]
    assert machine.start("--run-tests") == ["pytest -n auto"]


DAMAGE = {
    "outdated": (lambda m: (m.folder / "pyproject.toml").write_text("# new"), ["pip"]),
    "cut short": (lambda m: (m.folder / ".venv" / "receipt.json").write_text("{"), ["pip"]),
    "a library removed": (lambda m: (m.packages / "numpy").rmdir(), ["pip"]),
    "a library added": (lambda m: (m.packages / "ruff").mkdir(), []),
    "pygame over pygame-ce": (lambda m: (m.packages / "pygame").mkdir(), ["pip", "venv", "pip"]),
    "python gone": (lambda m: load_launcher(m.folder).PYTHON.unlink(), ["venv", "pip"]),
    "moved": (lambda m: setattr(m, "folder", m.folder.rename(m.folder.with_name("moved"))), ["pip"]),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_an_environment_is_mended_once(machine, damage):
    harm, repairs = DAMAGE[damage]
    machine.start()
    harm(machine)
    assert machine.start() == [*repairs, "game"]
    assert machine.start() == ["game"]


@pytest.mark.parametrize(
    ("step", "output", "advice"),
    [
        ("venv", "ensurepip is not available", "sudo apt install python3."),
        ("venv", "Permission denied", "a place that you can write to"),
        ("pip", "NewConnectionError: Temporary failure in name resolution", "Check the network"),
        ("pip", "No space left on device", "No space left"),
    ],
)
def test_a_failure_says_what_to_do_and_the_next_start_recovers(machine, capsys, step, output, advice):
    machine.failures[step] = output
    assert machine.start()[-1] == step
    assert advice in capsys.readouterr().err
    machine.failures.clear()
    assert machine.start()[-2:] == ["pip", "game"]


def test_an_update_that_fails_does_not_stop_a_working_game(machine):
    machine.start()
    (machine.folder / "pyproject.toml").write_text("# new")
    machine.failures["pip"] = "Network is unreachable"
    assert machine.start() == machine.start() == ["pip", "game"]


def test_an_old_python_can_read_far_enough_to_be_told(folder, capsys):
    ast.parse((folder / "play.py").read_text(encoding="utf-8"), feature_version=(3, 8))
    launcher = load_launcher(folder)
    launcher.OLDEST_PYTHON = (3, 99)
    assert launcher.main([]) == 1
    assert "needs Python 3.99 or later" in capsys.readouterr().err


def test_a_second_launcher_cannot_take_the_lock(folder):
    launcher = load_launcher(folder)
    with (folder / "play.py").open("rb") as first, (folder / "play.py").open("rb") as second:
        assert [launcher.take_lock(file.fileno()) for file in (first, second)] == [True, False]


@posix_only
def test_the_shell_launcher_passes_on_arguments_and_status_from_any_directory(folder):
    (folder / "play.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    path = {"PATH": os.path.dirname(sys.executable)}
    done = subprocess.run([folder / "play.command", "a b", "*"], cwd="/", env=path, capture_output=True)
    assert (done.returncode, done.stdout) == (3, b"['a b', '*']\n")


@posix_only
def test_the_shell_launcher_says_when_no_python_will_do(folder):
    script = folder / "play.command"
    script.write_text(script.read_text().replace("(3, 11)", "(3, 99)"))
    done = subprocess.run([script], env={"PATH": ""}, stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode == 1 and b"python.org" in done.stderr


def test_each_launcher_has_the_line_endings_of_its_system():
    batch = (ROOT / "play.bat").read_bytes()
    assert batch.count(b"\r\n") == batch.count(b"\n")
    assert b"\r" not in (ROOT / "play.command").read_bytes()
