"""Places what the dealer and the players say where it hides no card, total or bet."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import FRect
from pygame.math import clamp

from game.players.talk.banter import Remark
from game.ui.kit import Box, Canvas, Point
from game.ui.kit.typography import SPEECH, Style
from game.ui.kit.widgets.speech import bubble_size, speech_bubble
from game.ui.stage.felt.hands import Moment
from game.ui.stage.layout import TableLayout
from game.ui.stage.layout.cards import in_play
from game.ui.stage.name_plates import FACE, face_centre
from game.ui.stage.standings.crown_and_button import button_box, crown_box
from game.ui.stage.talk.commentary import Commentary

_REMARK = Style(SPEECH.face, 14)
_REMARK_WIDTHS = (320, 190, 150, 120)
_TAIL = 9
_OVER_THE_MOVES = 20  # The tallest of them, and their badges, stand above the bar.
_STEP = 24  # Between the places that are tried along a plate.
_STEPS = 5
_PLATE_BORDER = 3


class Bubbles:
    """What is said shows a frame late if an event has just landed, since that frame has enough to draw."""

    def __init__(self, talk: Commentary, dealer: str) -> None:
        self.avoid_walking_tools = False
        self._talk = talk
        self._dealer = dealer
        self._held: tuple[str, Remark | None] | None = None
        self._just_landed = False

    def hold(self) -> None:
        """Call it before the talk hears of a landing."""
        if not self._just_landed:
            self._held, self._just_landed = (self._talk.caption, self._talk.remark), True

    def update(self) -> bool:
        """Call it at the end of each frame's update. Returns whether they may have changed."""
        held = self._held
        self._held, self._just_landed = held if self._just_landed else None, False
        return held is not None

    def draw(self, canvas: Canvas, moment: Moment, hushed: bool) -> None:
        caption, remark = self._held or (self._talk.caption, self._talk.remark)
        canvas.reuse(_draw_dealer_speech, moment.layout, "" if hushed else caption, self._dealer)
        if remark is not None:
            canvas.reuse(_draw_remark, moment, *remark, self.avoid_walking_tools)


def _draw_dealer_speech(canvas: Canvas, layout: TableLayout, words: str, name: str) -> None:
    if not words:
        return
    room, speaker = layout.speech, "" if layout.close else name
    width, height = bubble_size(canvas, words, room.w, speaker)
    bubble = room.cut_left(width)[0].cut_top(min(height, room.h))[0]
    speech_bubble(canvas, bubble, words, layout.mouth, speaker)


def _draw_remark(canvas: Canvas, moment: Moment, seat: int, words: str, walking_tools: bool) -> None:
    """Beside the speaker's plate. On a crowded rail it may hide a computer player's for a moment."""
    layout, plate = moment.layout, moment.layout.seats[seat].plate
    taken = [FRect(box) for box in (*in_play(layout, moment.view, moment.before), layout.bar.box)]
    hideable: list[FRect] = []
    if walking_tools:
        taken.append(FRect(layout.walking_tools))
    if moment.view.match_rounds:  # The speaker may be wearing it.
        taken.append(FRect(crown_box(layout.seats[seat])))
    if moment.view.tournament and (button := button_box(layout, moment.view, moment.view.button)):
        taken.append(FRect(button))
    for place, seated in zip(layout.seats, moment.view.seats, strict=True):
        kind = taken if seated.human or place.plate is plate else hideable
        kind.append(FRect(place.plate.inset(_PLATE_BORDER)))
    sizes = sorted({bubble_size(canvas, words, widest, style=_REMARK) for widest in _REMARK_WIDTHS})
    places = _places(plate, tuple(sizes), canvas.viewport.window.inset(4))
    moves = FRect(layout.bar.moves.cut_top(-_OVER_THE_MOVES)[1])
    bubble = _best_place(places, taken, hideable, moves)
    if bubble is None:
        return
    source = plate.inset(4, 10) if bubble.x > plate.right else _face(plate).inset(4, 2)
    tail = clamp(bubble.centre[0], source.x, source.right), clamp(bubble.centre[1], source.y, source.bottom)
    with canvas.floating():
        speech_bubble(canvas, bubble, words, tail, style=_REMARK)


def _best_place(places: list[FRect], taken: list[FRect], plates: list[FRect], moves: FRect) -> Box | None:
    """The first that hides fewest plates. It grows to hide those whole, since half a figure would mislead."""
    clear = [place for place in places if place.collidelist(taken) < 0]
    for place in sorted(clear, key=lambda each: (len(each.collidelistall(plates)), each.colliderect(moves))):
        hidden = place.collidelistall(plates)
        grown = place.unionall([plates[index] for index in hidden])
        if grown.collidelist(taken) < 0 and grown.collidelistall(plates) == hidden:
            return Box(*grown)
    return None


@lru_cache(maxsize=1)  # They are asked for again as each card lands.
def _places(plate: Box, sizes: tuple[Point, ...], window: Box) -> list[FRect]:
    """The nearest first."""
    face = _face(plate)
    places = [box for size in sizes for box in _places_by(face, plate, *size) if window.holds_all_of(box)]
    return [FRect(box) for box in sorted(places, key=lambda box: abs(box.centre[0] - face.centre[0]))]


def _face(plate: Box) -> Box:
    return Box.around(face_centre(plate), plate.h * FACE, plate.h * FACE)


def _places_by(face: Box, plate: Box, width: float, height: float) -> Iterator[Box]:
    for step in range(-_STEPS, _STEPS + 1):
        if abs(step) * _STEP <= width / 2:
            x = face.centre[0] - width / 2 + step * _STEP
            yield Box(x, face.bottom + _TAIL - 3, width, height)
            yield Box(x, face.y - _TAIL - height, width, height)
    for y in (face.y - height / 2, plate.centre[1] - height / 2, plate.bottom - height, plate.y):
        yield Box(face.x - _TAIL - width, y, width, height)
        yield Box(plate.right + _TAIL, y, width, height)
