"""Whenever the game is killed, a contest's rounds, its saved game and what it has earned agree."""

import random
from datetime import date

from game.storage import Store
from game.tour.contests import EVENTS
from game.tour.daily import DailyDeal, day_results
from game.tour.preparing import prepare
from game.tour.progress import TourProgress
from tests.support.contests import attempt_at, play, play_until_killed
from tests.support.kills import heard_before_a_kill, needs_fork

DUEL, DAY = EVENTS[1], DailyDeal(date(2025, 12, 25))
KILLS = 2 * DUEL.rounds
LONGEST_LIFE_SECONDS = 0.02
DEALT_IN = """SELECT count(*) FROM games WHERE kind = ?
              AND id IN (SELECT game FROM rounds UNION SELECT game FROM saved_games)"""


def check_they_agree(store):
    """Returns how many duels have been finished."""
    query = "SELECT count(*) FROM rounds JOIN games ON games.id = game WHERE kind = ? AND number = ?"
    duels, days = (store.database.value(query, each.key, each.rounds) for each in (DUEL, DAY))
    assert TourProgress.of(store).record(DUEL).tries == duels
    assert len(day_results(store)) == min(1, days)
    for contest, finished in ((DUEL, duels), (DAY, days)):
        assert store.database.value(DEALT_IN, contest.key) == finished + (contest.key in store.saves.kinds())
    assert store.database.value("SELECT count(*) - count(DISTINCT game * 100 + number) FROM rounds") == 0
    return duels


def test_they_agree_after_every_transaction(monkeypatch):
    with Store.scratch() as store:
        write, checked = store.database.write_planned, []
        monkeypatch.setattr(
            store.database,
            "write_planned",
            lambda plan: (write(plan), checked.append(check_they_agree(store))),
        )
        for contest in (DUEL, DAY):
            play(attempt_at(store, contest))
        assert checked[0] == 0 and checked[-1] == 1 and len(checked) > DUEL.rounds + DAY.rounds


@needs_fork
def test_they_agree_after_real_kills(home):
    chance, contests = random.Random(KILLS), [prepare(DUEL, 1), prepare(DAY, DAY.seed)]
    for kills in range(KILLS):
        seconds = chance.random() * LONGEST_LIFE_SECONDS
        heard_before_a_kill(play_until_killed, home, contests[kills % 2], after=seconds)
        with Store.open() as store:
            assert store.take_notices() == []
            duels = check_they_agree(store)
    assert duels > 0
