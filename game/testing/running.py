"""Plays a scenario on the real engine, and compares what happened with what was expected."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from game.engine import BetWanted, Event, Game, Hand, MoveWanted, Offer, Play, TableView, format_change
from game.files.scenarios import Scenario, ScriptedMove

_SEED = 0  # The cards under the stack are in no promised order, but always in the same one.
_MOVES_SHOWN = 6


class Case(NamedTuple):
    """The result of one check: what was expected, beside what the real code did."""

    name: str
    expected: str
    actual: str
    passed: bool
    scenario: Scenario | None = None
    """The round behind the case, if there is one to watch."""


class Playthrough(NamedTuple):
    """Following `events` from `opening` gives `closing`, so a scenario can be watched on the table."""

    opening: TableView
    events: tuple[Event, ...]
    closing: TableView
    slip: tuple[str, str] | None
    """Where the moves and the table disagreed: what the scenario expected, and what happened."""


def play_scenario(scenario: Scenario) -> Playthrough:
    """Play the round to its end, or to the first move on which the scenario and the table disagree."""
    game = Game(scenario.rules, scenario.players(), seed=_SEED, stack=scenario.stack)
    opening = game.view()
    events = game.start()
    for seat, cents in enumerate(scenario.bets):
        # An empty spot is not asked once the spots before it have taken the bankroll.
        asked = isinstance(game.prompt, BetWanted) and game.prompt.seat == seat
        if asked or cents:
            events += game.apply(scenario.bet(seat))
    slip = _make_moves(game, scenario.moves, events)
    return Playthrough(opening, tuple(events), game.view(), slip)


def run_scenario(scenario: Scenario) -> Case:
    """Play a scenario and judge it."""
    played = play_scenario(scenario)
    if played.slip is not None:
        return Case(scenario.name, *played.slip, passed=False, scenario=scenario)
    table = played.closing
    expected = _result(scenario.net, scenario.dealer, scenario.cards_used)
    actual = _result(
        (seat.net for seat in table.seats),
        None if scenario.dealer is None else Hand(table.dealer).total,
        None if scenario.cards_used is None else table.cards_on_table,
    )
    return Case(scenario.name, expected, actual, expected == actual, scenario)


def _make_moves(game: Game, moves: Iterable[ScriptedMove], events: list[Event]) -> tuple[str, str] | None:
    waiting = deque(moves)
    while isinstance(wanted := game.prompt, MoveWanted):
        if not waiting:
            return "no more moves", f"a move is missing: {_question(wanted)}"
        move, must_be_refused = waiting.popleft()
        command = Play(wanted.seat, move)
        reason = game.why_not(command)
        if must_be_refused and reason is None:
            return f"{move} refused", f"{move} allowed: {_question(wanted)}"
        if reason is None:
            events += game.apply(command)
        elif not must_be_refused:
            return f"{move} allowed", f"{move} refused ({wanted.why_not(move)}): {_question(wanted)}"
    if waiting:
        shown = " ".join(map(str, list(waiting)[:_MOVES_SHOWN])) + " ..." * (len(waiting) > _MOVES_SHOWN)
        return "every move used", f"the round ended with moves left over: {shown}"
    return None


def _question(wanted: MoveWanted) -> str:
    offer = "" if wanted.offer is Offer.PLAY else f" and is offered {wanted.offer}"
    hand = Hand(wanted.cards, from_split=wanted.from_split)
    return f"seat {wanted.seat + 1} holds {hand} against {wanted.up}{offer}"


def _result(net: Iterable[int], dealer: int | None, cards_used: int | None) -> str:
    parts = ["net " + " ".join(map(format_change, net))]
    if dealer is not None:
        parts.append(f"dealer {dealer}")
    if cards_used is not None:
        parts.append(f"{cards_used} cards")
    return ", ".join(parts)
