"""A question, a notice or a request for a name, over the scene beneath."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine import BadInput
from game.engine.player import LONGEST_NAME
from game.ui.kit import Box, Callback, Canvas, Host, Scene
from game.ui.kit.typography import BODY
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.grounds import GLASS, draw_plate
from game.ui.kit.widgets.headings import gilded
from game.ui.kit.widgets.text_field import TextField
from sprites.theme import BRASS, IVORY, LOSS, faded

WIDTH = 500
PADDING = 24
SHEET = GLASS._replace(
    shades=((24, 48, 61), (11, 22, 29)), edge=BRASS, inlay=faded(BRASS, 0.3), spread=24, drop=8
)


class Answer(NamedTuple):
    label: str
    then: Callback | None = None


def sheet(canvas: Canvas, width: float, height: float, title: str) -> Box:
    """The titled card that an overlay is drawn on. Returns the space under the title."""
    box = canvas.stage.middle(width, height)
    draw_plate(canvas, box, SHEET, 16)
    top, rest = box.inset(PADDING, PADDING - 4).cut_top(36, 10)
    gilded(canvas, title, top, may_cut=True)
    return rest


class Dialog(Scene):
    """Esc gives the first answer, the safe one. It has the focus too, unless the last is `harmless`."""

    overlay = True

    def __init__(
        self,
        host: Host,
        title: str,
        text: str,
        answers: Sequence[Answer] = (Answer("OK"),),
        harmless: bool = False,
    ) -> None:
        super().__init__(host)
        self.title = title
        self.text = text
        self._answers = answers
        self._chosen = answers[-1 if harmless else 0]

    def draw(self, canvas: Canvas) -> None:
        text_height = min(300, canvas.paragraph_height(self.text, BODY, WIDTH - 2 * PADDING))
        buttons, words = sheet(canvas, WIDTH, text_height + 146, self.title).cut_bottom(38, 18)
        canvas.paragraph(self.text, words, BODY, IVORY, may_cut=True)
        count = len(self._answers)
        places = buttons.cut_right(min(buttons.w, 170 * count))[0].columns(count, 10)
        for box, answer in zip(places, self._answers, strict=True):
            give, chosen = partial(self._give, answer), answer is self._chosen
            button(canvas, box, answer.label, give, kind="primary" if chosen else "plain", default=chosen)

    def back(self) -> None:
        self._give(self._answers[0])

    def _give(self, answer: Answer) -> None:
        self.host.pop()
        if answer.then is not None:
            answer.then()


class NamePrompt(Scene):
    """Stays open with the reason if the name cannot be used."""

    overlay = True

    def __init__(self, host: Host, title: str, name: str, accept: Callable[[str], object]) -> None:
        """`accept` may raise BadInput."""
        super().__init__(host)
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
            self.host.pop()
