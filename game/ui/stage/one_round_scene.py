"""A single practice round at the real table, as when a mistake is tried again or a deck is stacked."""

from collections.abc import Callable, Sequence

from game.engine import Event, format_change
from game.session import Session
from game.ui.kit import Action, Canvas, Host
from game.ui.kit.typography import FIGURE, SMALL_STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.figures import change_colour
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat
from game.ui.stage.playing_scene import PlayingScene
from game.ui.stage.stage_scene import Link
from sprites.theme import MUTED


class OneRoundScene(PlayingScene):
    """Pre: the round's bets are placed, or are submitted before the first update.

    `afterwards` gives the buttons to offer once the round is over, from the events that were shown.
    """

    def __init__(
        self, host: Host, session: Session, title: str, afterwards: Callable[[list[Event]], Sequence[Link]]
    ) -> None:
        super().__init__(host, session)
        self._title = title
        self._afterwards = afterwards
        self._shown: list[Event] = []

    @property
    def waiting(self) -> bool:
        return self.stage.busy or (self.stage.view.round_open and super().waiting)

    def heading(self) -> tuple[str, str]:
        return self._title, "Practice"

    def links(self) -> Sequence[Link]:
        return Link("Chart", self.open_chart, Action.CHART), Link("Back", self.back, Action.BACK)

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        self._shown.append(beat.event)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        bar = layout.bar
        net = sum(seat.net for seat in self.stage.view.seats if seat.human)
        heading, figure = bar.left.inset(0, 10).cut_top(18)
        canvas.text("THIS ROUND", heading, SMALL_STRONG, MUTED)
        canvas.text(format_change(net), figure, FIGURE, change_colour(net))
        links = [*self._afterwards(self._shown), Link("Done", self.back, Action.GO_ON)]
        places = bar.middle.middle(min(bar.middle.w, 200 * len(links))).columns(len(links), 8)
        for place, link in zip(places, links, strict=True):
            last = link is links[-1]
            button(canvas, place, *link, kind="primary" if last else "plain", default=last)
