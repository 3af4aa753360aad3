"""A costly mistake: its row in the review, and the same decision offered again at the real table."""

from collections.abc import Sequence

from game.engine import MoveWanted
from game.engine import events as ev
from game.saved_games import record_of
from game.storage import Store
from game.training.review import Mistake, retry
from game.training.standards import AnyStandard
from game.ui.kit import Action, Box, Callback, Canvas, Host
from game.ui.kit.typography import SMALL, STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.page import ROW
from game.ui.scenes.records.wording import correction, cost_in_words, move_label, was_best
from game.ui.stage.layout import TableLayout
from game.ui.stage.one_round_scene import OneRoundScene
from game.ui.stage.playback import Beat
from game.ui.stage.side_panels import draw_corner_note
from game.ui.stage.stage_scene import Link
from sprites.theme import GAIN, IVORY, LOSS, MUTED, Colour

RESHUFFLED = "The same hand, but the unseen cards are reshuffled, the dealer's too."


class SecondTryScene(OneRoundScene):
    """Raises BadInput if the round is no longer in the store."""

    def __init__(self, host: Host, store: Store, mistake: Mistake) -> None:
        super().__init__(host, retry(store, mistake))
        self._store = store
        self._mistake = mistake
        self._verdict: tuple[str, Colour] | None = None

    def heading(self) -> tuple[str, str]:
        return f"Round {self._mistake.round:,} again", "Practice  ·  Hidden cards reshuffled"

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        if isinstance(beat.event, ev.MoveMade) and self._verdict is None:
            mistake = self._mistake
            better = move_label(mistake.wanted, mistake.standard_move).lower()
            if beat.event.move is mistake.standard_move:
                self._verdict = f"Right: {better}. That saves {cost_in_words(mistake.cost)} on average.", GAIN
            else:
                self._verdict = was_best(mistake.wanted, mistake.standard_move), LOSS

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        super().draw_controls(canvas, layout)
        if self._verdict is None:
            if not self.coaching.speaking:  # The coach may need the corner.
                draw_corner_note(canvas, layout.right_corner, RESHUFFLED)
        elif not isinstance(self.decision, MoveWanted):
            draw_corner_note(canvas, layout.right_corner, *self._verdict)

    def close(self) -> None:
        super().close()
        record_of(self.session).store.close()

    def offers(self) -> Sequence[Link]:
        return (Link("Play again", self._play_again, Action.AGAIN),)

    def _play_again(self) -> None:
        self.host.switch(SecondTryScene(self.host, self._store, self._mistake))


def draw_mistake(
    canvas: Canvas, row: Box, rank: int, mistake: Mistake, standard: AnyStandard, try_again: Callback
) -> None:
    wanted = mistake.wanted
    hand, rest = row.cut_left(84)
    against, rest = rest.cut_left(16)
    up, rest = rest.cut_left(40, 12)
    draw_fan(canvas, wanted.cards, hand.middle(h=52), wanted.doubled)
    canvas.text("v", against, SMALL, MUTED, "centre")
    draw_fan(canvas, [wanted.up], up.middle(h=52))
    place, rest = rest.cut_right(104, 12)
    button(canvas, place.middle(h=ROW), "Try it again", try_again, id=(Mistake, rank))
    height = 20 + canvas.paragraph_height(mistake.why, SMALL, rest.w)
    headline, why = rest.middle(h=min(rest.h, height + 1)).cut_top(20)
    cost = f"Cost {cost_in_words(mistake.cost)}"
    written = canvas.text(cost, headline, STRONG, LOSS, "right")
    room = headline.cut_right(written.w, 8)[1]
    made, better = move_label(wanted, mistake.made), move_label(wanted, mistake.standard_move)
    where = f"Round {mistake.round:,}" + ", on a token" * wanted.token
    wordings = (
        f"{where}: {made}. {correction(wanted, mistake.standard_move, standard)}.",
        f"{where}: {better}, not {made.lower()}.",
        f"{better}, not {made.lower()}.",
    )
    fitting = wordings[1:] if wanted.token else wordings  # The fullest would fit only in small type.
    canvas.text(canvas.first_that_fits(fitting, STRONG, room.w), room, STRONG, IVORY)
    canvas.paragraph(mistake.why, why, SMALL, MUTED)
