"""A single practice round at the real table, as when a mistake is tried again or a deck is stacked."""

from abc import abstractmethod
from collections.abc import Sequence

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
    """Pre: the round's bets are placed, or are submitted before the first update."""

    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        self.shown: list[Event] = []

    @abstractmethod
    def offers(self) -> Sequence[Link]:
        """The buttons to show once the round is over."""

    @property
    def waiting(self) -> bool:
        return self.stage.busy or (self.stage.view.round_open and super().waiting)

    def links(self) -> Sequence[Link]:
        return Link("Chart", self.open_chart, Action.CHART, "chart"), Link("Back", self.back, Action.BACK)

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        self.shown.append(beat.event)

    def draw_between_rounds(self, canvas: Canvas, layout: TableLayout) -> None:
        bar = layout.bar
        net = sum(seat.net for seat in self.stage.view.seats if seat.human)
        heading, figure = bar.left.inset(0, 6).cut_top(18)
        canvas.text("THIS ROUND", heading, SMALL_STRONG, MUTED)
        canvas.text(format_change(net), figure, FIGURE, change_colour(net))
        links = [*self.offers(), Link("Done", self.back, Action.GO_ON)]
        places = bar.middle.middle(min(bar.middle.w, 200 * len(links))).columns(len(links), 8)
        for place, link in zip(places, links, strict=True):
            last = link is links[-1]
            button(
                canvas,
                place,
                link.label,
                link.press,
                link.action,
                kind="primary" if last else "plain",
                default=last,
            )
