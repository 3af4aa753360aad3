"""Builds dist/felt-blackjack, a folder that runs with no Python, and an archive of it beside it."""

import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUNDLE = ROOT / "dist" / "felt-blackjack"
WINDOWS = sys.platform == "win32"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # A fresh environment, so that nothing but the game's own libraries can find its way in.
        tools = make_environment(scratch / "tools", f"{copy_source(scratch)}[bundle]")
        folders = ["--distpath", str(BUNDLE.parent), "--workpath", str(scratch / "work")]
        recipe = ROOT / ".ci" / "bundle.spec"
        subprocess.run(
            [tools / "pyinstaller", "--noconfirm", "--log-level=WARN", *folders, recipe], check=True
        )
    system = f"{platform.system()}-{platform.machine()}".lower()
    # Zip would lose the links and the permissions that the program needs on Linux and macOS.
    archive = shutil.make_archive(
        f"{BUNDLE}-{system}", "zip" if WINDOWS else "gztar", BUNDLE.parent, BUNDLE.name
    )
    print(f"The game is {BUNDLE / 'blackjack'}\nTo pass it on, send {archive}")


def copy_source(scratch: Path) -> Path:
    """Building in place would leave files behind, and pick up stale ones from the last time."""
    leavings = shutil.ignore_patterns(
        ".git", ".venv", ".*_cache", "__pycache__", "*.egg-info", "build", "dist"
    )
    return shutil.copytree(ROOT, scratch / "source", ignore=leavings)


def make_environment(folder: Path, *requirements: str) -> Path:
    """Returns the folder of its programs."""
    venv.create(folder, with_pip=True, symlinks=not WINDOWS)
    programs = folder / ("Scripts" if WINDOWS else "bin")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([programs / "python", *pip, *requirements], check=True)
    return programs


if __name__ == "__main__":
    main()
