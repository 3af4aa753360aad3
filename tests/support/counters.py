"""A scripted counter. It counts the cards that it sees dealt, and shares no arithmetic with the grader."""

import math
from fractions import Fraction

from game.engine import PRESETS, Bet, BetWanted, MoveWanted, Play
from game.engine import events as ev
from game.files.counts import parse_count
from game.odds.index_plays import count_strategy
from game.saved_games import record_of
from game.session import Session
from game.storage import GameRecord
from game.training.grading import Grader
from game.workers import Workers
from tests.support.plans import a_plan
from tests.support.recorded_games import casual_setup, step

COUNT_FILE = """
name = "Half measures"
tags = [-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1]
rounding = "nearest"
decks_to = "half"
insure_at = 2
plays = ["hard 16 v 10: stand 1", "hard 12 v 3: stand 1", "hard 13 v 2: stand 0", "hard 10 v 10: double 3"]
"""
_ROUNDED = {"floor": math.floor, "nearest": lambda count: math.floor(count + Fraction(1, 2))}


def three_plans(rules=PRESETS["strip"]):
    """Between them they sit out, spread to two spots, and go by a running count and by halves."""
    key_count = 4 - 4 * rules.decks // 3
    return {
        "Hi-Lo": a_plan("hi-lo", "out:-2 1:2 2:4 3:6x2", rules),
        "KO": a_plan("ko", f"{key_count}:2 2:4 4:8", rules),
        "a file": a_plan(parse_count(COUNT_FILE), "out:-3 1:3 2:5x2", rules),
    }


class ScriptedCounter:
    """Sits on the second and third seats."""

    SEAT = 1

    def __init__(self, store, plan, seed=1):
        setup = casual_setup(("cautious", "human:2"), rules=plan.rules, seed=seed)
        game = setup.new_game()
        self.session = Session(setup, GameRecord.begin(store, setup, game), game)
        self.record = record_of(self.session)
        self.record.follow({self.SEAT: plan})
        self.plan, self.rounds, self._seen = plan, 0, []
        self._watch(self.session.start())

    @property
    def reading(self):
        count, decks = self.plan.count, self.plan.rules.decks
        running = sum(Fraction(count.tags[card.points - 1]) for card in self._seen)
        if in_a_deck := 4 * (sum(count.tags) + 3 * count.tags[-1]):
            return int(running + in_a_deck * (1 - decks))
        left = decks - Fraction(len(self._seen), 52)
        if count.decks_to == "half":
            left = max(1, _ROUNDED["nearest"](2 * left)) * Fraction(1, 2)
        return _ROUNDED[count.rounding](running / left)

    @property
    def bets(self):
        ramp, (units, spots) = self.plan.ramp, (1, 1)
        for each in ramp.steps:
            units, spots = (each.units, each.spots) if self.reading >= each.count else (units, spots)
        return [] if ramp.out is not None and self.reading <= ramp.out else [units * self.plan.unit] * spots

    @property
    def move(self):
        return count_strategy(self.plan.rules, self.plan.count).move_at(self.session.prompt, self.reading)

    def play(self, rounds):
        last = self.rounds + rounds
        self.play_until(lambda _: self.rounds == last)

    def play_until(self, reached):
        """By the plan, up to the first of its own decisions that is `reached`."""
        while self.session.computer_prompt or not reached(self.session.prompt):
            if self.session.computer_prompt:
                self._watch(step(self.session))
            elif isinstance(self.session.prompt, BetWanted):
                self.bet(self.bets)
            else:
                self.make(self.move)

    def bet(self, bets, **side_bets):
        first, second = [*bets, 0, 0][:2]
        self._watch(self.session.submit(Bet(self.SEAT, first, **side_bets)))
        self._watch(self.session.submit(Bet(self.SEAT + 1, second)))

    def make(self, move):
        assert isinstance(self.session.prompt, MoveWanted)
        self._watch(self.session.submit(Play(self.session.prompt.seat, move)))

    def graded(self):
        """Finish any open round, and return the totals."""
        self.play_until(lambda prompt: isinstance(prompt, BetWanted))
        Grader(self.record.store, Workers(0)).finish()
        return self.record.store.results.totals(self.record.game_id, self.SEAT, 1)[-1][1]

    def _watch(self, events):
        for event in events:
            if isinstance(event, ev.CardDealt | ev.DealerDrew | ev.HoleCardTurned):
                self._seen.append(event.card)
            elif isinstance(event, ev.RoundEnded):
                self.rounds += 1
                self._seen = [] if event.shuffle_due else self._seen
