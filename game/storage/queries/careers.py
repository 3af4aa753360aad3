"""Each profile's running totals over all its real games."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine import Outcome, Rules, SeatView, Tally
from game.storage.database import Database, Statement
from game.storage.format.notation import dump
from game.storage.format.records import SETUP, read_totals
from game.storage.format.totals import Totals
from game.storage.format.version_2 import read_kind
from game.storage.queries.profiles import PROFILE_ID, folded
from game.storage.queries.results import spread
from game.storage.queries.rounds import AMONG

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


class CareerCounts(NamedTuple):
    """The tally counts hands. A streak counts rounds won, or if negative lost; a push leaves it alone."""

    rounds: int = 0
    wins: int = 0
    losses: int = 0
    pushes: int = 0
    blackjacks: int = 0
    net: int = 0
    wagered: int = 0
    """The player's own chips on hands and side bets. The house's tokens are no part of it."""
    streak: int = 0
    best_streak: int = 0
    worst_streak: int = 0

    @property
    def tally(self) -> Tally:
        return Tally(self.wins, self.losses, self.pushes)


class CareerPoint(NamedTuple):
    rounds: int
    bankroll: int | None
    totals: Totals | None
    """None until that round is graded."""


class CellRecord(NamedTuple):
    decisions: int
    mistakes: int
    cost: float


class TablePlayed(NamedTuple):
    kind: str
    """Free play, `tour` or `daily`."""
    rules: Rules
    saved_as: str


class Careers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def counts(self, profile: str) -> CareerCounts:
        query = """SELECT rounds, wins, losses, pushes, blackjacks, net, wagered, streak, best_streak,
                   worst_streak FROM profiles WHERE folded = ?"""
        return self._database.first(query, (folded(profile),), CareerCounts) or CareerCounts()

    def totals(self, profile: str) -> Totals:
        query = "SELECT totals FROM profiles WHERE folded = ?"
        return self._database.first(query, (folded(profile),), read_totals) or Totals()

    def points(self, profile: str, most_points: int) -> list[CareerPoint]:
        """The career as it stood after evenly spaced rounds, ending with the latest."""
        rounds = spread(1, self.counts(profile).rounds, most_points)
        query = f"""SELECT nth, bankroll, totals FROM career_rounds
                    WHERE profile = {PROFILE_ID} AND nth {AMONG} ORDER BY nth"""
        points = self._database.read(
            query,
            (folded(profile), dump(rounds)),
            lambda nth, bankroll, totals: CareerPoint(nth, bankroll, read_totals(totals) if totals else None),
        )
        self._database.expect(len(points), len(rounds))
        return points

    def cells(self, profile: str, standard: str) -> dict[str, CellRecord]:
        query = (
            f"SELECT cell, decisions, mistakes, cost FROM cells WHERE profile = {PROFILE_ID} AND standard = ?"
        )
        values = folded(profile), standard
        return dict(self._database.read(query, values, _read_cell))

    def games(self, profile: str) -> list[int]:
        """Those in which it has a graded round."""
        query = f"SELECT game FROM seats WHERE profile = {PROFILE_ID} AND totals IS NOT NULL"
        return self._database.read(query, (folded(profile),), int)

    def totals_by_game(self, profile: str, games: Sequence[int]) -> list[tuple[TablePlayed, Totals]]:
        query = f"""SELECT kind, setup, totals FROM seats JOIN games ON games.id = game
                    WHERE game {AMONG} AND profile = {PROFILE_ID}"""
        return self._database.read(query, (dump(games), folded(profile)), _read_game)

    def adding(self, game_id: int, index: int, player: SeatView, carried: int) -> list[Statement]:
        """Count the round that was just added, once for all of a player's spots.

        `carried` is what it does to the profile's own bankroll.
        """
        hands = [hand for hand in player.hands if hand.outcome is not Outcome.VOID]
        tally = Tally()
        for hand in hands:
            tally = tally.after(hand.net or 0, hand.outcome)
        blackjacks = sum(hand.scored().blackjack for hand in hands)
        on_the_side = sum(stake.cents for stake in player.side_bets) if hands else 0
        wagered = sum(hand.bet for hand in hands) + on_the_side
        direction = (player.net > 0) - (player.net < 0)
        place = game_id, index
        return [
            (_ADD_TO_CAREER, (*tally, blackjacks, player.net, wagered, carried, direction, *place)),
            (_NOTE_STREAKS, place),
            (_NOTE_CAREER_ROUND, (game_id, *place)),
        ]


def _read_game(kind: str, setup: bytes, totals: str) -> tuple[TablePlayed, Totals]:
    table = SETUP.read(setup)
    return TablePlayed(read_kind(kind).partition("/")[0], table.rules, table.saved_as), read_totals(totals)


def _read_cell(name: str, decisions: int, mistakes: int, cost: float) -> tuple[str, CellRecord]:
    return name, CellRecord(int(decisions), int(mistakes), float(cost))
