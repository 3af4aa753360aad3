"""PyInstaller's recipe for the bundle. bundle.py runs it, with the game installed beside PyInstaller."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

import game
from game.paths import APP_NAME
from sprites.icon import save_icon

FONTS = ("font_source_sans_pro", "font_source_serif_pro")
LIBRARIES = (*FONTS, "pygame-ce", "numpy", "platformdirs", "python-bidi", "tqdm")
NOTICE = re.compile(r"LICEN[CS]E|COPYING|LGPL")
UNUSED = ["PIL", "pkg_resources", "readline", "setuptools", "ssl", "tkinter"]
# A Linux graphics driver fails to load if the bundle's copy of one of these is older than the system's.
LEFT_TO_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")


def write_notices(folder):
    """Each library's own licence files, and Python's."""
    notices = {
        Path(library, *file.parts[1:]): file.locate()
        for library in LIBRARIES
        for file in metadata.files(library)
        if NOTICE.match(file.name)
    }
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = [home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt")]
    notices[Path("python", "LICENSE.txt")] = next(filter(Path.is_file, pythons))
    for place, source in notices.items():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / place)


icon = Path(workpath, "icon.png")
save_icon(icon)

found = Analysis(
    [str(Path(game.__file__).with_name("__main__.py"))],
    # Commands and the engine's names are imported by name, which no analysis can follow.
    hiddenimports=collect_submodules("game", on_error="raise"),
    datas=[
        *collect_data_files("game", includes=["**/*.toml", "**/*.svg"]),
        *(file for font in FONTS for file in collect_data_files(font, includes=["**/*.otf"])),
    ],
    excludes=UNUSED,
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="blackjack",
    exclude_binaries=True,
    # On Windows, the commands print in a terminal, and a double-click shows none.
    **({"icon": str(icon), "hide_console": "hide-early"} if sys.platform == "win32" else {}),
)
binaries = [binary for binary in found.binaries if not binary[0].startswith(LEFT_TO_THE_SYSTEM)]
COLLECT(program, binaries, found.datas, name=APP_NAME)

bundle = Path(DISTPATH, APP_NAME)
shutil.copyfile(Path(SPECPATH).parent / "LICENSE", bundle / "LICENSE.txt")
write_notices(bundle / "notices")
