"""The decision of a mistake, offered again at the real table."""

from collections.abc import Sequence

from game.engine import MoveWanted
from game.engine import events as ev
from game.saved_games import record_of
from game.storage import Store
from game.training.review import Mistake, retry
from game.training.standards import AnyStandard, PlanStandard
from game.ui.kit import Action, Canvas, Host
from game.ui.scenes.records.wording import correction, cost_in_words, move_label, was_best
from game.ui.stage.bar.side_panels import draw_corner_note
from game.ui.stage.layout import TableLayout
from game.ui.stage.one_round_scene import OneRoundScene
from game.ui.stage.playback import Beat
from game.ui.stage.stage_scene import Link
from sprites.theme import GAIN, LOSS, Colour

RESHUFFLED = "The same hand, but the unseen cards are reshuffled, the dealer's too."


class SecondTryScene(OneRoundScene):
    """Raises BadInput if the round is no longer in the store."""

    def __init__(self, host: Host, store: Store, mistake: Mistake, standard: AnyStandard) -> None:
        super().__init__(host, retry(store, mistake))
        self._store = store
        self._mistake = mistake
        self._standard = standard
        self._verdict: tuple[str, Colour] | None = None

    def heading(self) -> tuple[str, str]:
        return f"Round {self._mistake.round:,} again", "Practice  ·  Hidden cards reshuffled"

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        if isinstance(beat.event, ev.MoveMade) and self._verdict is None:
            right = beat.event.move is self._mistake.standard_move
            self._verdict = (self._praise(), GAIN) if right else (self._reminder(), LOSS)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        super().draw_controls(canvas, layout)
        corner, _ = self.note_places(layout)
        if self._verdict is None:
            if not self.coaching.speaking:  # The coach may need the corner.
                draw_corner_note(canvas, corner, RESHUFFLED)
        elif not isinstance(self.decision, MoveWanted):
            draw_corner_note(canvas, corner, *self._verdict)

    def close(self) -> None:
        super().close()
        record_of(self.session).store.close()

    def offers(self) -> Sequence[Link]:
        return (Link("Play again", self._play_again, Action.AGAIN),)

    def _praise(self) -> str:
        mistake = self._mistake
        right = f"Right: {move_label(mistake.wanted, mistake.standard_move).lower()}."
        if self._standard is PlanStandard.STRICT and not mistake.cost:
            return f"{right} That is your plan."
        return f"{right} That saves {cost_in_words(mistake.cost)} on average."

    def _reminder(self) -> str:
        """A plan's move is not always the best for the very cards."""
        wanted, move = self._mistake.wanted, self._mistake.standard_move
        if isinstance(self._standard, PlanStandard):
            return f"{correction(wanted, move, self._standard)}."
        return was_best(wanted, move)

    def _play_again(self) -> None:
        self.host.switch(SecondTryScene(self.host, self._store, self._mistake, self._standard))
