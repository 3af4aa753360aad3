"""What every scene on the stage shares: the stage, its heading and its bar, and hurrying an animation."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, final

from game.engine import TableView
from game.players import Seat
from game.ui.kit import Action, Box, Callback, Canvas, Click, Host, Input, Key, Scene
from game.ui.kit.compositor import Layer
from game.ui.kit.widgets.buttons import round_button
from game.ui.stage.heading import Heading, draw_heading
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.stage import Stage
from game.ui.stage.standings.board import board_box, draw_board
from game.ui.stage.standings.crown_and_button import button_box
from sprites.bar import bar_ground

AFTER_A_HURRY = 0.3
"""For this long, a press that was meant to hurry an animation that has just ended does nothing."""
_LINK, _LINK_PITCH = 34, 42


class Link(NamedTuple):
    """A button that is placed for the scene. At the top of the table it shows only its `glyph`."""

    label: str
    press: Callback
    action: Action | None = None
    glyph: str = "left"


class StageScene(Scene):
    def __init__(self, host: Host, view: TableView, seats: Sequence[Seat] = ()) -> None:
        super().__init__(host)
        self.stage = Stage(host, view, self.landed, seats)
        self._hurried_at = -math.inf

    @property
    def waiting(self) -> bool:
        """Whether the player is watching, not deciding."""
        return self.stage.busy

    @property
    def bare(self) -> bool:
        """Whether the scene has something else to show in the middle of the felt."""
        return False

    @abstractmethod
    def heading(self) -> Heading:
        """The title at the top left, and a line or two of small print."""

    @abstractmethod
    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        """What is on the bar, and anything else that lies over the table."""

    def links(self) -> Sequence[Link]:
        return (Link("Back", self.back, Action.BACK),)

    def in_the_corners(self, layout: TableLayout) -> list[Box]:
        """What may be standing where notes go, and must not be covered."""
        ranks = self.stage.live_ranks
        button = button_box(layout, self.stage.view, ranks.order.button) if ranks else None
        return [button] if button else []

    def note_places(self, layout: TableLayout) -> tuple[Box, Box]:
        return layout.note_places(self.in_the_corners(layout))

    def landed(self, beat: Beat) -> None:
        """The player has just seen this event happen."""

    def handle(self, event: Input) -> bool:
        celebrating = self.stage.celebration.running and self.stage.celebration.takes_the_press
        if isinstance(event, Click | Key):
            self.stage.celebration.skip()
        if not (isinstance(event, Click) or (isinstance(event, Key) and event.means(Action.GO_ON))):
            return False
        playback = self.stage.playback
        on_the_bar = isinstance(event, Click) and self.stage.layout.bar.box.holds(event.at)
        # A dealer who keeps a pace cannot be hurried, so a click on the menu or a live button is just that.
        aimed = isinstance(event, Click) and (not on_the_bar or self._is_on_a_live_button(event))
        if self.waiting and not (playback.held or (playback.card_seconds and aimed)):
            playback.hurried = True
            self._hurried_at = self.host.now
        # What skips a celebration does nothing else, unless it is a click on one of the bar's buttons.
        return self.host.now - self._hurried_at < AFTER_A_HURRY or (celebrating and not on_the_bar)

    @final
    def update(self, dt: float) -> bool:
        return self.play_on(dt) | self.stage.update_room(dt)

    def play_on(self, dt: float) -> bool:
        """Move the cards on, as `update` does for other scenes."""
        moved = self.stage.update(dt)
        if not self.waiting:
            self.stage.playback.hurried = False
        return moved

    def draw_wall(self, canvas: Canvas, layout: TableLayout) -> None:
        """The heading, and a match's standings."""
        stage, board = self.stage, None
        if stage.live_ranks is not None:
            board = board_box(layout, stage.view)
            draw_board(canvas, layout, stage.view, stage.live_ranks, stage.round_on_show)
        canvas.reuse(draw_heading, layout, self.heading(), board)

    def draw(self, canvas: Canvas) -> None:
        self.stage.draw(canvas, self.bare)
        layout = self.stage.layout
        canvas.reuse(_draw_bar, layout)
        self.draw_wall(canvas, layout)
        canvas.lacquered = True
        self.draw_controls(canvas, layout)
        canvas.lacquered = False
        canvas.reuse(_draw_links, layout, tuple(self.links()))

    def _is_on_a_live_button(self, click: Click) -> bool:
        return any(control.enabled and control.box.holds(click.at) for control in self.controls.all)


@contextmanager
def under_the_dimming(canvas: Canvas) -> Iterator[None]:
    """What is drawn within belongs to the room, and so goes dark with it during a big win."""
    layers, start = canvas.layers, len(canvas.layers)
    yield
    dimming = next((index for index, layer in enumerate(layers) if layer.source is None), start)
    layers[dimming:] = layers[start:] + layers[dimming:start]


def _draw_bar(canvas: Canvas, layout: TableLayout) -> None:
    (width, height), top = canvas.viewport.pixels, canvas.px(layout.bar.box.y)
    canvas.layers.append(
        Layer(bar_ground((width, height - top), canvas.scale), (0, top, width, height - top))
    )


def _draw_links(canvas: Canvas, layout: TableLayout, links: Sequence[Link]) -> None:
    diameter, pitch = _LINK * layout.zoom, _LINK_PITCH * layout.zoom
    y = (4 if layout.close else 10) + diameter / 2
    for order, (label, press, action, glyph) in enumerate(links):
        x = layout.top_bar.right - diameter / 2 - pitch * (len(links) - 1 - order)
        round_button(canvas, (x, y), diameter, glyph, label, press, action, kind="lacquer")
