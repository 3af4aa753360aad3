"""The record of one game: after each command, one transaction saves the game and all that it finished."""

import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.engine import BetWanted, Event, Game, MoveWanted, TableView
from game.engine.events import RoundEnded, RoundStarted
from game.engine.randomness import fresh_seed
from game.engine.spots import owner_of
from game.players import Seat, Setup
from game.players.game_plan import GamePlan
from game.storage.database import Statement
from game.storage.format.contents import Journal, Notes, SeatPlan, WrittenRound
from game.storage.format.plans import write_followed
from game.storage.format.records import OPENING, read_event, write_event
from game.storage.format.version_2 import FREE_PLAY
from game.storage.journal import Finished, note_events
from game.storage.queries.rounds import RoundRecord
from game.storage.queries.saves import LoadedGame
from game.storage.store import Store


class PlayedRound(NamedTuple):
    """A round that has just finished."""

    events: tuple[Event, ...]
    final: TableView
    abandoned: bool = False

    @classmethod
    def among(cls, events: list[Event], final: TableView) -> "PlayedRound":
        """Pre: the events hold one whole round, and perhaps some that come before and after it."""
        kinds = list(map(type, events))
        return cls(tuple(events[kinds.index(RoundStarted) : kinds.index(RoundEnded) + 1]), final)


Keeper = Callable[["GameRecord", PlayedRound | None], list[Statement]]
"""What else to save when a round ends, or, given None, when the game ends between rounds.

It may be asked twice, if a backup is restored meanwhile, so asking again must do no harm.
"""


class GameRecord:
    """A session's recorder. Make one with `begin`, `resume` or `from_round`."""

    def __init__(self, store: Store, loaded: LoadedGame, profile: str | None = None) -> None:
        self.store = store
        self.profile = profile or store.profiles.current
        """Whose saved game this is."""
        self.keeper: Keeper | None = None
        self.plans: Mapping[int, GamePlan] = {}
        """Of each person who has one, by their first spot, as it is played at this table."""
        self.game_id, self._started, self.kind, self.setup, self.game, self._journal = loaded
        self._between_rounds = self.game.view()
        self._generation: int | None = store.database.generation
        self._foretold: tuple[int, str] | None = None
        store.recording = self

    @classmethod
    def begin(
        cls, store: Store, setup: Setup, game: Game, journal: Journal | None = None, kind: str = FREE_PLAY
    ) -> "GameRecord":
        """Enter a new game. It takes the place of any of its kind that its profiles have saved."""
        record = cls(store, LoadedGame(0, time.time(), kind, setup, game, journal or Journal()))
        record._generation = None
        store.database.write_planned(lambda: record._entering(record._between_rounds))
        record._generation = store.database.generation
        return record

    @classmethod
    def resume(cls, store: Store, profile: str | None = None, kind: str = FREE_PLAY) -> "GameRecord | None":
        loaded = store.saves.load(profile, kind)
        return None if loaded is None else cls(store, loaded, profile)

    @classmethod
    def from_round(cls, played: RoundRecord, step: int) -> "GameRecord":
        """A practice game, in a store of its own, at the MoveWanted that is a round's event number `step`."""
        opening, so_far, seed = played.opening, played.events[: step + 1], fresh_seed()
        guests = tuple(
            Seat(seat.style, seat.name, bankroll=seat.bankroll, extra_spot=seat.extra_spot)
            for seat in opening.seats
        )
        setup = Setup(
            opening.rules,
            guests,
            match_rounds=opening.match_rounds,
            seed=seed,
            saved_as=played.saved_as,
            tournament=opening.tournament,
        )
        journal = Journal(
            OPENING.write(opening), list(map(write_event, so_far)), notes=Notes(played.notes.plans)
        )
        record = cls.begin(Store.scratch(), setup, Game.from_view(opening, so_far, seed), journal)
        record.follow(played.plans)
        return record

    def follow(self, plans: Mapping[int, GamePlan]) -> None:
        """Judge by these plans from now on. An open round that was begun with another is judged by none."""
        self.plans = {seat: plan.at(self.setup.rules) for seat, plan in plans.items()}
        notes = self._journal.notes
        self._note(plans=tuple(plan for plan in notes.plans if plan in self._written_plans()))

    def note_hint(self) -> None:
        """The person who is being asked has been shown the answer."""
        notes, prompt, step = self._journal.notes, self.game.prompt, len(self._journal.events) - 1
        if isinstance(prompt, MoveWanted):
            self._note(hinted_steps=tuple(sorted({*notes.hinted_steps, step})))
        elif isinstance(prompt, BetWanted):
            self._note(
                hinted_bets=tuple(sorted({*notes.hinted_bets, owner_of(self.setup.seats, prompt.seat)}))
            )
        if self._journal.notes != notes:
            self.record(self.game, [])

    def note_watching(self, seat: int) -> None:
        """Call before the empty bets of a person who is only watching, so that they are not judged."""
        self._note(watching=(*self._journal.notes.watching, owner_of(self.setup.seats, seat)))

    def record(self, game: Game, events: list[Event]) -> None:
        if self.store.recording is not self:
            return
        before = self._between_rounds
        if self._journal.opening is None:
            self._note(plans=self._written_plans())
        finished = note_events(self._journal, events, before, game.secret_shuffle())
        if self._journal.opening is None:
            self._between_rounds = game.view()
        ended = bool(events) and game.prompt is None
        self.store.database.write_planned(
            lambda: self._entering(before) + self._saving(finished) + self._keeping(finished.round, ended)
        )
        self._generation = self.store.database.generation

    def catch_up(self) -> None:
        if self._generation != self.store.database.generation:
            self.record(self.game, [])

    def leave(self) -> None:
        """Write no more. Away from the table its profiles may be renamed, and it would not know."""
        if self.store.recording is self:
            self.store.recording = None

    def abandon(self) -> None:
        """Call before ending the game in mid-round, so that the stands that follow are not graded."""
        journal = self._journal
        if journal.opening is not None and journal.abandoned_at is None:
            journal.abandoned_at = len(journal.events) - 1

    def bankrolls(self, seat: int, most_points: int) -> list[int]:
        """The bankroll that a seat plays on, from the start to the last finished round, thinned evenly."""
        return self.store.results.bankrolls(self.game_id, owner_of(self.setup.seats, seat), most_points)

    def fingerprint(self, number: int) -> str | None:
        """The fingerprint of one of this game's shuffles, up to the one that is due next; else None."""
        for deck in self._journal.decks:
            if deck.number == number:
                return deck.fingerprint
        if number == self.game.secret_shuffle().number + 1:
            if self._foretold is None or self._foretold[0] != number:
                self._foretold = number, self.game.secret_shuffle(coming=True).proof().fingerprint
            return self._foretold[1]
        finished = self.store.decks.get(self.game_id, number)
        return finished.fingerprint if finished else None

    def _note(self, **notes: Any) -> None:
        self._journal.notes = self._journal.notes._replace(**notes)

    def _written_plans(self) -> tuple[SeatPlan, ...]:
        return tuple(SeatPlan(seat, write_followed(plan)) for seat, plan in self.plans.items())

    def _entering(self, view: TableView) -> list[Statement]:
        """Enter the game and its players: at first, and again if a restored backup may not know of them."""
        store = self.store
        if self._generation == store.database.generation:
            return []
        self.game_id = store.games.id_for(self.game_id, self._started)
        changes = [store.games.adding(self.game_id, self._started, self.setup, self.kind)]
        for index, seen in view.players.items():
            seat = self.setup.seats[index]
            profile = seat.name if seat.profile and seen.human else None
            # A game that was resumed in mid-round has stakes out, and perhaps some already settled.
            bankroll = seen.bankroll + (seen.at_stake - seen.net if view.round_open else 0)
            if profile is not None:
                changes += store.profiles.ensuring(profile)
                if self.setup.match_rounds is None:
                    changes.append(store.profiles.carrying(profile, bankroll))
            changes.append(store.results.seating(self.game_id, index, profile, bankroll))
        return changes + store.saves.claiming(self.game_id, self.profile)

    def _keeping(self, written: WrittenRound | None, ended: bool) -> list[Statement]:
        if self.keeper is None or (written is None and not ended):
            return []
        if written is None:
            return self.keeper(self, None)
        events = tuple(read_event(event, self.setup.rules) for event in written.events)
        return self.keeper(self, PlayedRound(events, self._between_rounds, written.abandoned_at is not None))

    def _saving(self, finished: Finished) -> list[Statement]:
        store, game_id, now = self.store, self.game_id, time.time()
        changes = [store.decks.adding(game_id, now, deck) for deck in finished.decks]
        if finished.round is not None:
            view = self._between_rounds
            changes.append(store.rounds.adding(game_id, view.round, now, finished.round))
            for index, player in view.players.items():
                changes.append(store.results.adding(game_id, index, view.round, player.bankroll))
                if self.setup.seats[index].profile and player.hands:
                    carried = player.net if self.setup.match_rounds is None else 0
                    changes += store.careers.adding(game_id, index, player, carried)
        return [*changes, store.saves.saving(game_id, self.game, self._journal, self.setup.rules)]
