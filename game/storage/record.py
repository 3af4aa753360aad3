"""The record of one game: after each command, one transaction saves the game and all that it finished."""

import time

from game.engine import Event, Game, Outcome, SeatView, TableView
from game.engine.randomness import fresh_seed
from game.players import Setup
from game.storage.database import Statement
from game.storage.decks import read_finished_deck
from game.storage.history import RoundRecord
from game.storage.journal import Finished, Journal
from game.storage.notation import pack
from game.storage.profiles import PROFILE_ID, folded
from game.storage.reenactment import reenact
from game.storage.snapshot import write_game, write_setup
from game.storage.store import Store

_SEATED = "(SELECT profile FROM seats WHERE game = ? AND seat = ?)"
_LAST_ROUND = "(SELECT max(id) FROM rounds)"
_ADD_TO_CAREER = f"""
UPDATE profiles SET rounds = rounds + 1, wins = wins + ?, losses = losses + ?, pushes = pushes + ?,
    blackjacks = blackjacks + ?, net = net + ?, wagered = wagered + ?, bankroll = max(0, bankroll + ?),
    streak = CASE ? WHEN 1 THEN max(streak, 0) + 1 WHEN -1 THEN min(streak, 0) - 1 ELSE streak END
WHERE id = {_SEATED}"""
_NOTE_STREAKS = f"""
UPDATE profiles SET best_streak = max(best_streak, streak), worst_streak = max(worst_streak, -streak)
WHERE id = {_SEATED}"""
_NOTE_CAREER_ROUND = f"""
REPLACE INTO career_rounds SELECT id, rounds, {_LAST_ROUND}, ?, bankroll, NULL
FROM profiles WHERE id = {_SEATED}"""


class GameRecord:
    """A session's recorder. Make one with `begin`, `resume` or `reenact`."""

    def __init__(
        self, store: Store, game_id: int, started: float, setup: Setup, game: Game, journal: Journal
    ) -> None:
        self.store = store
        self.game_id = game_id
        self.setup = setup
        self.game = game
        self._started = started
        self._journal = journal
        self._between_rounds = game.view()
        self._generation: int | None = store.database.generation
        self._foretold: tuple[int, str] | None = None
        store.recording = self

    @classmethod
    def begin(cls, store: Store, setup: Setup, game: Game, journal: Journal | None = None) -> "GameRecord":
        """Enter a new game. From its first command it takes the place of any saved one."""
        record = cls(store, 0, time.time(), setup, game, journal or Journal())
        record._generation = None
        store.database.write_planned(lambda: record._entering(record._between_rounds))
        record._generation = store.database.generation
        return record

    @classmethod
    def resume(cls, store: Store) -> "GameRecord | None":
        loaded = store.load_game()
        return None if loaded is None else cls(store, *loaded)

    @classmethod
    def reenact(cls, played: RoundRecord, step: int) -> "GameRecord":
        """A practice game, in a store of its own, at the MoveWanted that is a round's event number `step`."""
        so_far = played.events[: step + 1]
        setup, game = reenact(played.opening, so_far, fresh_seed())
        return cls.begin(Store.scratch(), setup, game, Journal.part_way(played.opening, so_far))

    def record(self, game: Game, events: list[Event]) -> None:
        if self.store.recording is not self:
            return
        finished = self._journal.follow(self._between_rounds, game, events)
        before = self._between_rounds
        if not game.table.round_open:
            self._between_rounds = game.view()
        self.store.database.write_planned(lambda: self._entering(before) + self._saving(finished))
        self._generation = self.store.database.generation

    def abandon(self) -> None:
        """Call before ending the game in mid-round, so that the stands that follow are not graded."""
        self._journal.abandon()

    def bankrolls(self, seat: int, most_points: int) -> list[int]:
        """A seat's bankroll from the start to the last finished round, thinned evenly."""
        return self.store.bankrolls(self.game_id, seat, most_points)

    def fingerprint(self, number: int) -> str | None:
        """The fingerprint of one of this game's shuffles, up to the one that is due next; else None."""
        for deck in self._journal.deck_log.decks:
            if deck.number == number:
                return deck.fingerprint
        shoe = self.game.table.shoe
        if number == shoe.shuffle.number + 1:
            if self._foretold is None or self._foretold[0] != number:
                self._foretold = number, shoe.next_full_shuffle().proof().fingerprint
            return self._foretold[1]
        query = "SELECT game, time, record FROM decks WHERE game = ? AND number = ?"
        found = self.store.database.read(query, (self.game_id, number), read_finished_deck)
        return found[0].fingerprint if found else None

    def _entering(self, view: TableView) -> list[Statement]:
        """Enter the game and its seats: at first, and again if a restored backup may not know of them."""
        database = self.store.database
        if self._generation == database.generation:
            return []
        if database.value("SELECT started FROM games WHERE id = ?", self.game_id) != self._started:
            self.game_id = (database.value("SELECT max(id) FROM games") or 0) + 1
        entry = self.game_id, self._started, pack(write_setup(self.setup))
        changes: list[Statement] = [("REPLACE INTO games VALUES (?, ?, ?)", entry)]
        for index, (seat, seen) in enumerate(zip(self.setup.seats, view.seats, strict=True)):
            key = folded(seat.name) if seat.profile and seen.human else None
            # A game that was resumed in mid-round has stakes out, and perhaps insurance already lost.
            bankroll = seen.bankroll + (seen.at_stake - seen.net if view.round_open else 0)
            if key is not None:
                changes += self.store.ensuring(seat.name)
                if self.setup.match_rounds is None:
                    changes.append(("UPDATE profiles SET bankroll = ? WHERE folded = ?", (bankroll, key)))
            seating = f"INSERT OR IGNORE INTO seats VALUES (?, ?, {PROFILE_ID}, ?, NULL)"
            changes.append((seating, (self.game_id, index, key, bankroll)))
        return changes

    def _saving(self, finished: Finished) -> list[Statement]:
        now = time.time()
        changes: list[Statement] = [
            ("REPLACE INTO decks VALUES (?, ?, ?, ?)", (self.game_id, deck.number, now, pack(deck.written())))
            for deck in finished.decks
        ]
        if finished.round is not None:
            view = self._between_rounds
            row = self.game_id, view.round, now, finished.round
            changes.append(("INSERT INTO rounds (game, number, time, record) VALUES (?, ?, ?, ?)", row))
            for index, seat in enumerate(view.seats):
                result = self.game_id, index, view.round, seat.bankroll
                changes.append(("REPLACE INTO results VALUES (?, ?, ?, ?, NULL)", result))
                if self.setup.seats[index].profile and seat.hands:
                    changes += self._adding_to_career(index, seat)
        if self.game.prompt is None:
            return [*changes, ("DELETE FROM saved_game", ())]
        state = pack([write_game(self.game), self._journal.written()])
        return [*changes, ("REPLACE INTO saved_game VALUES (1, ?, ?)", (self.game_id, state))]

    def _adding_to_career(self, index: int, seat: SeatView) -> list[Statement]:
        hands = [hand for hand in seat.hands if hand.outcome is not Outcome.VOID]
        nets = [hand.net or 0 for hand in hands]
        tally = sum(net > 0 for net in nets), sum(net < 0 for net in nets), nets.count(0)
        blackjacks = sum(hand.scored().blackjack for hand in hands)
        wagered = sum(hand.bet for hand in hands)
        carried = seat.net if self.setup.match_rounds is None else 0
        direction = (seat.net > 0) - (seat.net < 0)
        place = self.game_id, index
        return [
            (_ADD_TO_CAREER, (*tally, blackjacks, seat.net, wagered, carried, direction, *place)),
            (_NOTE_STREAKS, place),
            (_NOTE_CAREER_ROUND, (self.game_id, *place)),
        ]
