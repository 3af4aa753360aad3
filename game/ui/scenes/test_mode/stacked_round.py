"""Plays a stacked deck at the real table, and offers to keep the round as a scenario."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine import BadInput, Bet, Event
from game.players import Setup
from game.session import Session
from game.testing import scenario_from_round
from game.testing.scenario_files import tidy_name
from game.ui.kit.dialogs import Answer, Dialog
from game.ui.scenes.test_mode.scenario_files import open_dropped_file, save_scenario
from game.ui.stage.one_round_scene import OneRoundScene
from game.ui.stage.stage_scene import Link

if TYPE_CHECKING:
    from game.ui.app import App


class StackedRoundScene(OneRoundScene):
    """Pre: the setup has a stack, every seat is human, and the table takes `bet`."""

    def __init__(self, app: "App", setup: Setup, bet: int) -> None:
        super().__init__(app, Session(setup), "Stacked deck", self._offers)
        self._bet = bet
        self._saved: Path | None = None
        for seat in range(len(setup.seats)):
            self.submit(Bet(seat, bet))

    def _offers(self, events: list[Event]) -> list[Link]:
        if self._saved is None:
            keep = Link("Save scenario", partial(self._save, events))
        else:
            keep = Link("Run scenario", partial(open_dropped_file, self.app, self._saved))
        return [Link("Play again", self._play_again, "a"), keep]

    def _play_again(self) -> None:
        self.app.switch(StackedRoundScene(self.app, self.session.setup, self._bet))

    def _save(self, events: list[Event]) -> None:
        setup = self.session.setup
        assert setup.stack is not None
        name = f"Stacked with {' '.join(map(str, setup.stack.cards))}"
        try:
            self._saved = save_scenario(scenario_from_round(setup.rules, setup.stake, events, name))
        except BadInput as error:
            self.app.push(Dialog(self.app, "The round was not saved", tidy_name(str(error))))
            return
        text = (
            f"The round is in a new file:\n{tidy_name(str(self._saved))}\n\n"
            "You will find it in Test Mode under Saved scenarios."
        )
        answers = Answer("OK"), Answer("Run it now", partial(open_dropped_file, self.app, self._saved))
        self.app.push(Dialog(self.app, "Scenario saved", text, answers))
