"""Grades finished rounds by every standard at once, in the worker. design/review.md gives the method."""

import logging
from concurrent.futures import CancelledError, Future

from game.engine import Move, MoveWanted, Offer, Outcome, Rules, SeatView
from game.engine import events as ev
from game.odds import Cell, cell_for, expected_return
from game.odds.cells import CELLS
from game.odds.edge import return_without
from game.odds.shoes import POINTS
from game.storage import Decision, Grades, Mark, RoundRecord, SeatGrade, Store
from game.training.coach import Advice, Standard, advise, standard_move
from game.workers import Workers

INSURANCE = "insurance"
OFF_THE_CHART = "other"
_CELLS = {"/".join(cell): cell for cell in CELLS}

# A round's variance, in squared stakes. Money added by doubling or splitting varies a little less than the
# opening bet does, since it can win no blackjack and split hands can cancel out.
OPENING_VARIANCE = 0.96
ADDED_VARIANCE = 0.80

SECONDS_BETWEEN_POLLS = 0.25


def grade_round(record: RoundRecord) -> Grades:
    """One grade for each person who bet. Slow, and it loads numpy: give it to a worker."""
    return tuple(_grade_seat(record, seat, bet) for seat, bet in _human_bets(record).items())


def cell_named(name: str) -> Cell | None:
    """The chart cell that a Decision names. None for insurance, and for hands that need no chart."""
    return _CELLS.get(name)


class Grader:
    """Feeds a store's ungraded rounds to a worker, oldest first, and keeps the answers."""

    def __init__(self, store: Store, workers: Workers) -> None:
        self._store = store
        self._workers = workers
        # One round at a time, so that a computer player or the coach never waits behind a backlog.
        self._asked: tuple[RoundRecord, Future[Grades]] | None = None
        self._groundwork: dict[Rules, list[Future[float]]] = {}
        self._since_poll = 0.0

    @property
    def pending(self) -> int:
        """How many finished rounds have no grades yet."""
        return self._store.grades.count_ungraded()

    def poll(self) -> bool:
        """Keep an answer that has come, and ask the next question. True if a round was graded."""
        self._ask(politely=True)
        if self._asked is None or not self._asked[1].done():
            return False
        self._keep(*self._asked)
        self._ask(politely=True)
        return True

    def tick(self, dt: float) -> bool:
        """For a screen to call on each frame. It polls now and then, and at once again after an answer.

        True when it has just taken every answer that has come, which is the moment to read the grades.
        """
        self._since_poll += dt
        if self._since_poll < SECONDS_BETWEEN_POLLS or self.poll():
            return False
        self._since_poll = 0
        return True

    def finish(self) -> None:
        """Wait until every round is graded."""
        last = None
        self._ask()
        # The same round twice running means that its grades could not be kept, so waiting would not help.
        while self._asked is not None and self._asked[0].id != last:
            last = self._asked[0].id
            self._keep(*self._asked)
            self._ask()

    def _ask(self, politely: bool = False) -> None:
        record = self._store.grades.next_ungraded() if self._asked is None else None
        if record is not None and (not politely or self._groundwork_is_done(record.opening.rules)):
            self._asked = record, self._workers.submit(_grade_or_pass, record)

    def _groundwork_is_done(self, rules: Rules) -> bool:
        """A table's first grade takes seconds, so its parts go singly and others can get between."""
        parts = self._groundwork.setdefault(rules, [])
        while len(parts) < len(POINTS) and all(part.done() for part in parts):
            parts.append(self._workers.submit(return_without, rules, POINTS[len(parts)]))
        return len(parts) == len(POINTS)

    def _keep(self, record: RoundRecord, answer: Future[Grades]) -> None:
        self._asked = None
        try:
            self._store.grades.keep(record, answer.result())
        except CancelledError:
            return  # The workers were closed. The round stays ungraded, for the next run to catch up.


def _grade_or_pass(record: RoundRecord) -> Grades:
    """A round that defeats the odds counts as all luck, or it would stop the game at every start."""
    try:
        return grade_round(record)
    except (ArithmeticError, LookupError, ValueError):
        logging.getLogger(__name__).exception("Round %d could not be graded.", record.id)
        seats = record.final.seats
        return tuple(
            SeatGrade(seat, seats[seat].net, 0.0, _variance(seats[seat], bet), ())
            for seat, bet in _human_bets(record).items()
        )


def _human_bets(record: RoundRecord) -> dict[int, int]:
    bets = (event for event in record.events if isinstance(event, ev.BetPlaced))
    return {bet.seat: bet.cents for bet in bets if record.opening.seats[bet.seat].human}


def _grade_seat(record: RoundRecord, seat: int, bet: int) -> SeatGrade:
    if ev.RoundVoided() in record.events:
        return SeatGrade(seat, 0, 0.0, 0.0, ())
    expected = bet * expected_return(record.opening.rules, record.opening.unseen)
    decisions = []
    for step, wanted in enumerate(record.events[: record.abandoned_at]):
        # After a mid-round shuffle the values are too rough to call any move a mistake.
        if isinstance(wanted, MoveWanted) and wanted.seat == seat and not wanted.reshuffled:
            answer = record.events[step + 1]
            assert isinstance(answer, ev.MoveMade)
            by_the_chart = advise(wanted, Standard.BASIC)
            expected -= by_the_chart.cost(answer.move)
            marks = {each.value: _mark(wanted, answer.move, each, by_the_chart) for each in Standard}
            decisions.append(Decision(step, _cell_name(wanted), answer.move, marks))
    result = record.final.seats[seat]
    return SeatGrade(seat, result.net, expected, _variance(result, bet), tuple(decisions))


def _mark(wanted: MoveWanted, made: Move, standard: Standard, by_the_chart: Advice) -> Mark:
    asked_for = by_the_chart.best if standard is Standard.PERFECT else standard_move(wanted, standard)
    if asked_for == made:
        return Mark(made)
    advice = by_the_chart if standard is Standard.BASIC else advise(wanted, standard)
    return (
        Mark(advice.move, advice.cost(made), advice.why_not[made])
        if advice.is_mistake(made)
        else Mark(advice.move)
    )


def _cell_name(wanted: MoveWanted) -> str:
    if wanted.offer is not Offer.PLAY:
        return INSURANCE
    cell = cell_for(wanted)
    return OFF_THE_CHART if cell is None else "/".join(cell)


def _variance(result: SeatView, bet: int) -> float:
    staked = sum(hand.bet / 2 if hand.outcome is Outcome.SURRENDER else hand.bet for hand in result.hands)
    return OPENING_VARIANCE * bet**2 + ADDED_VARIANCE * (staked**2 - bet**2)
