"""Free play for somebody who has a plan: its help, and casino conditions."""

from game.engine import Bet, BetWanted, MoveWanted
from game.session import Choice, Session
from game.training.casino.conditions import Conditions
from game.ui.kit import Canvas, Host, Input
from game.ui.scenes.table.casino.floor import CasinoFloor
from game.ui.scenes.table.scene import TableScene
from game.ui.stage.layout import TableLayout
from game.ui.stage.playback import Beat


class PlanTable(TableScene):
    def __init__(self, host: Host, session: Session) -> None:
        super().__init__(host, session)
        self.floor = CasinoFloor(self, self.conditions)

    @property
    def conditions(self) -> Conditions:
        return self.host.settings.conditions

    def computer_choice(self, prompt: BetWanted | MoveWanted) -> Choice | None:
        if isinstance(prompt, BetWanted) and self.floor.is_away(prompt):
            return Choice(Bet(prompt.seat, 0), "")
        return super().computer_choice(prompt)

    def prepare_bet(self) -> None:
        if hasattr(self, "floor") and self.floor.holds_the_bet:
            self.bets.consider(None)
        else:
            super().prepare_bet()

    def landed(self, beat: Beat) -> None:
        super().landed(beat)
        self.floor.landed(beat)

    def handle(self, event: Input) -> bool:
        return self.floor.handle(event) or super().handle(event)

    def play_on(self, dt: float) -> bool:
        return self.floor.update(dt, self.conditions) | super().play_on(dt)

    def draw_controls(self, canvas: Canvas, layout: TableLayout) -> None:
        super().draw_controls(canvas, layout)
        self.floor.draw(canvas, layout)
