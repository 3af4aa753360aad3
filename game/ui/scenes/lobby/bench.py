"""The characters who could join the table. Each style keeps its place, so a friend steps into a gap."""

import textwrap
from collections.abc import Callable
from functools import partial

from game.players import CHARACTERS
from game.ui.kit import Box, Canvas, Control
from game.ui.kit.motion import opacity
from game.ui.kit.typography import SMALL, SMALL_BOLD
from game.ui.kit.widgets.buttons import focus_ring, icon_button
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.lettering import style_for_all
from game.ui.scenes.lobby.draft import FULL, Draft
from game.ui.scenes.lobby.seating_plan import Spot
from game.ui.scenes.lobby.tokens import BADGE, draw_badge, offer
from sprites.theme import IVORY, MUTED, SKY, faded

ROWS = COLUMNS = 2
TAGLINES = tuple(character.tagline for character in CHARACTERS.values())
_DIMMED = 0.45
_TIP_LETTERS = 40  # To a line, so that it stays inside the panel.


class Bench:
    def __init__(self, draft: Draft, add: Callable[[str], object]) -> None:
        self._draft = draft
        self._add = add
        self._styles = draft.absent_styles()
        self._turned = False

    @property
    def names(self) -> list[str]:
        """Of those on show, in order."""
        return [self._draft.free_name(style) for style in self._showing]

    def draw(self, canvas: Canvas, box: Box, shown: Callable[[int, str], float]) -> None:
        """`shown` says how far somebody has appeared, from their place and name."""
        for order, (place, style) in enumerate(zip(_places(box), self._showing, strict=True)):
            name = self._draft.free_name(style)
            self._draw_character(canvas, place, style, name, order, shown(order, name))
        arrow, line = Box(box.x + 4, box.y - 19, box.w - 8, 22).cut_right(34, 8)
        divider(canvas, line.middle(h=1))
        icon_button(canvas, arrow, "left" if self._turned else "right", "More players", self._turn)

    @property
    def _showing(self) -> list[str]:
        return self._styles[-ROWS * COLUMNS :] if self._turned else self._styles[: ROWS * COLUMNS]

    def _turn(self) -> None:
        self._turned = not self._turned

    def _draw_character(
        self, canvas: Canvas, box: Box, style: str, name: str, order: int, shown: float
    ) -> None:
        character, room = CHARACTERS[style], bool(self._draft.free_ends)
        about = f"{name} {character.description[0].lower()}{character.description[1:]}"
        tip = textwrap.fill(about, _TIP_LETTERS) if room else FULL
        add = partial(self._add, style)
        look = offer(canvas, Control(f"Add {name}", box, add, id=(Bench, order), enabled=room, tip=tip))
        if look.hovered and room:
            canvas.rounded(box, faded(SKY, 0.1))
        focus_ring(canvas, box.inset(2), look)
        face, words = _face_and_words(box)
        if shown:
            likeness = Likeness(style, character.names.index(name) if name in character.names else 0)
            draw_face(canvas, face.centre, face.h, likeness, alpha=opacity(shown * (1 if room else _DIMMED)))
        if room:
            draw_badge(canvas, (face.right - 3, face.bottom - 6), "plus", look.hovered, BADGE - 4, shown)
        upper, lower = words.middle(h=min(box.h - 3, 36)).rows(2)
        canvas.text(name, upper, SMALL_BOLD._replace(size=14), IVORY if room else MUTED)
        canvas.text(character.tagline, lower, style_for_all(canvas, TAGLINES, SMALL, lower.w), MUTED)


def face_spot(bench: Box, order: int) -> Spot:
    face = _face_and_words(_places(bench)[order])[0]
    return Spot(face.centre, face.h)


def _places(bench: Box) -> list[Box]:
    return [place for column in bench.columns(COLUMNS) for place in column.rows(ROWS)]


def _face_and_words(place: Box) -> tuple[Box, Box]:
    return place.inset(2, 3).cut_left(place.h - 6, 7)
