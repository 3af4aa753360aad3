"""A career's result beside its expectation, in all and table by table."""

from game.engine import DOLLAR, Stack
from game.session import Session
from game.storage import GameRecord, Store
from game.training import career_tables
from game.training.career import career_of
from game.training.career_tables import TableLedger
from game.training.grading import Grader
from game.training.standards import PlanStandard
from game.workers import Workers
from tests.support.recorded_games import casual_setup, play_round


def lose(store, dollars, kind="free"):
    setup = casual_setup(["human"], stack=Stack.parse("10 J 9 10", 1))
    game = setup.new_game()
    session = Session(setup, GameRecord.begin(store, setup, game, kind=kind), game)
    session.start()
    play_round(session, dollars, "stand")


def test_tables_add_up_to_the_graded_career_and_contests_stand_apart(monkeypatch):
    monkeypatch.setattr(career_tables, "GAMES_AT_A_TIME", 2)
    with Store.scratch() as store:
        lose(store, 20, "daily/2026-01-02")
        lose(store, 5)
        lose(store, 10)
        Grader(store, Workers(0)).finish()
        lose(store, 100)
        career, ledger = (
            career_of(store, "You", PlanStandard.PLAN),
            TableLedger(store, "You", PlanStandard.PLAN),
        )
        assert ledger.read_on() is None
        free, daily = ledger.read_on()
    assert (free.table.kind, free.rounds, free.net, free.moves.accuracy) == ("free", 2, -15 * DOLLAR, None)
    assert (daily.table.kind, daily.rounds, daily.net, daily.moves.accuracy) == ("daily", 1, -20 * DOLLAR, 1)
    last = career.results[-1]
    assert (last.round, last.actual, career.counts.rounds) == (3, -35 * DOLLAR, 4)
    assert last.low < last.expected == round(free.expected + daily.expected) < last.high
