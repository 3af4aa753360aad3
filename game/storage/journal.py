"""What a record must remember between commands: the round that is open, and the decks still secret."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine import Event, Game, TableView, follow
from game.engine import events as ev
from game.storage.decks import DeckLog, OpenDeck
from game.storage.event_notation import write_event
from game.storage.notation import Json, pack
from game.storage.snapshot import write_opening


class Finished(NamedTuple):
    """What one command brought to an end."""

    round: bytes | None
    decks: list[OpenDeck]


@dataclass(slots=True)
class Journal:
    """The open round is kept as it is written, so that no event is written out twice."""

    opening: Json = None
    events: list[Json] = field(default_factory=list)
    abandoned_at: int | None = None
    deck_log: DeckLog = field(default_factory=DeckLog)

    @classmethod
    def read(cls, written: Json) -> "Journal":
        opening, events, abandoned_at, deck_log = written
        return cls(opening, events, abandoned_at, DeckLog.read(deck_log))

    @classmethod
    def part_way(cls, opening: TableView, events: tuple[Event, ...]) -> "Journal":
        """The journal of a game that begins in the middle of a round."""
        return cls(write_opening(opening), [write_event(event) for event in events])

    def written(self) -> Json:
        return [self.opening, self.events, self.abandoned_at, self.deck_log.written()]

    def abandon(self) -> None:
        """Note that the open prompt, and any after it, will be answered by nobody."""
        if self.opening is not None and self.abandoned_at is None:
            self.abandoned_at = len(self.events) - 1

    def follow(self, between_rounds: TableView, game: Game, events: list[Event]) -> Finished:
        """Take in one command's events. Pre: unless a round was open, `between_rounds` precedes them."""
        finished_round, finished_decks = None, []
        for event in events:
            finished_decks += self.deck_log.follow(event, game.table.shoe.shuffle)
            if isinstance(event, ev.RoundStarted):
                self.opening = write_opening(between_rounds)
            if self.opening is None:
                if finished_round is None:
                    between_rounds = follow(between_rounds, event)
                continue
            self.events.append(write_event(event))
            if isinstance(event, ev.RoundEnded):
                finished_round = pack([self.opening, self.events, self.abandoned_at])
                self.opening, self.events, self.abandoned_at = None, [], None
        return Finished(finished_round, finished_decks)
