"""Count files in the window: the folder that they are written to, and the sheet that opens one."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.errors import one_line
from game.files.counts import count_toml
from game.odds.counts import Count
from game.paths import data_folder
from game.ui.kit import Box, Canvas, Control, Host, Input, Scene
from game.ui.kit.dialogs import sheet
from game.ui.kit.folders import names_from, toml_files, write_new_file
from game.ui.kit.typography import BODY, LABEL, SMALL
from game.ui.kit.widgets.buttons import button, surface
from game.ui.kit.widgets.grounds import WELL, draw_plate
from game.ui.kit.widgets.page import hint
from game.ui.kit.widgets.pager import Pager
from game.ui.kit.widgets.text_field import TextField
from game.ui.scenes.planner.counts.studies import read_file
from sprites.theme import LOSS, MUTED, SKY

_PER_PAGE = 5
_LONGEST_PATH = 1000


def count_folder() -> Path:
    return data_folder() / "counts"


def write_count(count: Count) -> Path:
    """Never over an old file. Raises BadInput."""
    return write_new_file(count_folder(), names_from("count", count.name), count_toml(count))


class OpenFileScene(Scene):
    """Lists the folder, and takes any other path. It stays open with the reason if a file is refused."""

    overlay = True

    def __init__(self, host: Host, take: Callable[[Count], object]) -> None:
        super().__init__(host)
        self._take = take
        self._paths = toml_files(count_folder())
        self._pager = Pager("files")
        self._field = TextField("Path", longest=_LONGEST_PATH, placeholder="Type or paste a file's path")
        self._problem = ""

    def handle(self, event: Input) -> bool:
        return self._pager.handle(event)

    def draw(self, canvas: Canvas) -> None:
        buttons, rest = sheet(canvas, 640, 500, "Open a count file").cut_bottom(38, 6)
        words, rest = rest.cut_bottom(72, 6)
        field, rest = rest.cut_bottom(38, 10)
        draw_plate(canvas, rest, WELL)
        self._draw_files(canvas, rest.inset(8))
        self._field.draw(canvas, field, self._open_typed, default=not self._paths)
        if self._problem:
            canvas.paragraph(self._problem, words, BODY, LOSS, middle=True, may_cut=True)
        else:
            where = f"Or drop a file on the window. Those listed here are in {one_line(str(count_folder()))}"
            canvas.paragraph(where, words, SMALL, MUTED, middle=True, may_cut=True)
        cancel, accept = buttons.cut_right(280)[0].columns(2, 10)
        button(canvas, cancel, "Cancel", self.back)
        button(canvas, accept, "Open", self._open_typed, kind="primary")

    def _draw_files(self, canvas: Canvas, box: Box) -> None:
        if not self._paths:
            hint(canvas, box, "folder", "Counts that you write to a file are listed here.")
            return
        pages, rest = box.cut_bottom(24, 4)
        shown = self._pager.showing(len(self._paths), _PER_PAGE)
        for row, number in zip(rest.rows(_PER_PAGE, 4), shown, strict=False):
            path = self._paths[number]
            name = one_line(path.name)
            control = Control(name, row, partial(self._open, path), default=number == shown.start)
            palette = surface(canvas, control, "quiet")
            icon, words = row.inset(10, 0).cut_left(18, 8)
            canvas.glyph("decks", icon.centre, 18, SKY)
            canvas.text(name, words, LABEL, palette.label, may_cut=True)
        self._pager.draw(canvas, pages)

    def _open_typed(self) -> None:
        """File managers put quotes round a path that they copy. A bare name is looked for in the folder."""
        if typed := self._field.text.strip().strip("\"'"):
            path = Path(os.path.expanduser(typed))
            self._open(path if os.path.exists(path) else count_folder() / path)
        else:
            self._problem = "Choose a file, or type its path."

    def _open(self, path: Path) -> None:
        self.jobs.cancel()
        self.jobs.when_done(self.host.workers.submit(read_file, path), self._opened)

    def _opened(self, found: Count | str) -> None:
        if isinstance(found, str):
            self._problem = found
        else:
            self.host.pop()
            self._take(found)
