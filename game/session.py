"""The one game loop: the engine, the computer players and, if there is one, the record of the game.

>>> from game.players import seats_for
>>> session = Session(Setup(seats=seats_for(["cautious", "human"]), seed=7))
>>> events = session.start() + session.submit(Bet(1, 500)) + session.play_computers()
>>> session.prompt.seat
1
"""

from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple, Protocol

from game.engine import Bet, BetWanted, CashOut, Command, Event, Game, Move, MoveWanted, Offer, Play, Prompt
from game.engine.randomness import Stream
from game.players import CHARACTERS, Setup, Strategy, strategy_for
from game.players.tournament.tactics import Competitor, tactics_for
from game.workers import Workers

__all__ = ["Recorder", "Session"]


class Recorder(Protocol):
    def record(self, game: Game, events: list[Event]) -> None:
        """Keep the game as it now stands, and the events that brought it there."""


class Choice(NamedTuple):
    """What a computer player will do, and for a move, why."""

    command: Command
    reason: str


class Session:
    """A game in progress. Pass `game` to go on with a saved one, and `strategies` to replace a seat's own."""

    def __init__(
        self,
        setup: Setup,
        recorder: Recorder | None = None,
        game: Game | None = None,
        strategies: Mapping[int, Strategy] | None = None,
    ) -> None:
        self.setup = setup
        self.game = game or setup.new_game()
        self.recorder = recorder
        self._strategies = dict(strategies or {})
        self._computer_seats = {
            seat for seat, player in enumerate(self.game.view().seats) if not player.human
        }

    @property
    def prompt(self) -> Prompt | None:
        return self.game.prompt

    @property
    def computer_prompt(self) -> BetWanted | MoveWanted | None:
        """The open decision, if it is a computer player's."""
        prompt = self.game.prompt
        if isinstance(prompt, (BetWanted, MoveWanted)) and prompt.seat in self._computer_seats:
            return prompt
        return None

    def start(self) -> list[Event]:
        return self._recorded(self.game.start())

    def submit(self, command: Command) -> list[Event]:
        """Apply a command and record it, before anybody is shown what it did. Raises Refused."""
        return self._recorded(self.game.apply(command))

    def play_computers(self) -> list[Event]:
        """Play on until a person must decide or the game is over."""
        events = []
        while (prompt := self.computer_prompt) is not None:
            events += self.play_computer(prompt)
        return events

    def play_computer(self, prompt: BetWanted | MoveWanted) -> list[Event]:
        """Make one computer player's decision. Pre: `prompt` is `computer_prompt`."""
        strategy = self._strategies.get(prompt.seat) or _strategy(*self._ways_of(prompt))
        return self.submit(strategy.command(prompt, self.game.stream_for(prompt)))

    def ask_computer(self, prompt: BetWanted | MoveWanted, workers: Workers) -> Future[Choice]:
        """The same decision as `play_computer` would make, worked out without holding up the caller."""
        style, tactics = self._ways_of(prompt)
        slow = CHARACTERS[style].skilled or (tactics and tactics_for(tactics).slow)
        thinker = workers if slow else Workers(0)
        return thinker.submit(_choose, style, tactics, prompt, self.game.stream_for(prompt))

    def end(self) -> list[Event]:
        """End the game wherever it stands. A round that is open is settled as if its hands stood."""
        events = []
        while (prompt := self.prompt) is not None:
            if isinstance(prompt, MoveWanted):
                events += self.submit(
                    Play(prompt.seat, Move.STAND if prompt.offer is Offer.PLAY else Move.DECLINE)
                )
            else:
                events += self.submit(CashOut())
        return events

    def _ways_of(self, prompt: BetWanted | MoveWanted) -> tuple[str, str]:
        """The seat's style and its tactics, which count only in a tournament."""
        seat = self.setup.seats[prompt.seat]
        return seat.style, "" if prompt.standings is None else seat.tactics

    def _recorded(self, events: list[Event]) -> list[Event]:
        if self.recorder is not None:
            self.recorder.record(self.game, events)
        return events


def _strategy(style: str, tactics: str) -> Strategy:
    return Competitor(strategy_for(style), tactics_for(tactics)) if tactics else strategy_for(style)


def _choose(style: str, tactics: str, prompt: BetWanted | MoveWanted, stream: Stream) -> Choice:
    strategy = _strategy(style, tactics)
    command = strategy.command(prompt, stream)
    if isinstance(command, Bet) or isinstance(prompt, BetWanted):
        return Choice(command, "")
    return Choice(command, strategy.explain(prompt, command.move))
