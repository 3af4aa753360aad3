"""Asks for a name, and stays open with the reason if that name cannot be used."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine import BadInput
from game.engine.player import LONGEST_NAME
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.dialog import sheet
from game.ui.typography import BODY
from game.ui.widgets.buttons import button
from game.ui.widgets.text_field import TextField
from sprites.theme import LOSS

if TYPE_CHECKING:
    from game.ui.app import App


class NamePrompt(Scene):
    overlay = True

    def __init__(self, app: "App", title: str, name: str, accept: Callable[[str], object]) -> None:
        """`accept` may raise BadInput."""
        super().__init__(app)
        self._title = title
        self._field = TextField("Name", name, LONGEST_NAME, placeholder="Name")
        self._accept = accept
        self._problem = ""

    def draw(self, canvas: Canvas) -> None:
        field, rest = sheet(canvas, 460, 214, self._title).cut_top(38, 4)
        self._field.draw(canvas, field, self._submit, default=True)
        buttons, problem = rest.cut_bottom(38, 4)
        canvas.paragraph(self._problem, problem, BODY, LOSS, middle=True)
        cancel, save = buttons.cut_right(280)[0].columns(2, 10)
        button(canvas, cancel, "Cancel", self.back)
        button(canvas, save, "Save", self._submit, kind="primary")

    def _submit(self) -> None:
        try:
            self._accept(self._field.text)
        except BadInput as error:
            self._problem = str(error)
        else:
            self.app.pop()
