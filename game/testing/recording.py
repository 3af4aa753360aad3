"""Turns a round that was played into a scenario that plays it again."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from game.engine import DOLLAR, BadInput, Card, Event, Hand, Rules, SideBet, Stack
from game.engine import events as ev
from game.engine.arguments import whole
from game.engine.money import MOST_DOLLARS
from game.files.scenarios import Scenario, ScriptedMove, tidy_name


def scenario_from_round(
    rules: Rules,
    bankroll: int,
    events: Iterable[Event],
    name: str = "A round from the table",
    owners: Sequence[int] = (),
) -> Scenario:
    """The last finished round among `events`. `bankroll` is each seat's cents before the bets.

    Where somebody has several spots, `owners` says who plays each seat, as in a Scenario.
    Raises BadInput if no round was finished.
    """
    played = _last_round(list(events))
    bets: dict[int, int] = {}
    side_bets: dict[SideBet, Counter[int]] = defaultdict(Counter)
    net: Counter[int] = Counter()
    moves, dealer = [], Hand()
    for event in played:
        match event:
            case ev.BetPlaced(seat, cents):
                bets[seat] = cents
            case ev.SideBetPlaced(seat, kind, cents):
                side_bets[kind][seat] = cents
            case ev.SatOut(seat):
                bets[seat] = 0
            case ev.MoveMade(move=move):
                moves.append(ScriptedMove(move))
            case ev.DealerDrew(card) | ev.HoleCardTurned(card):
                dealer.add(card)
            case ev.SideBetSettled() | ev.InsuranceSettled() | ev.HandSettled():
                net[event.seat] += event.net
    void = ev.RoundVoided() in played
    cards = _cards_dealt(rules, played)
    seats = range(max(bets) + 1)
    pairs, three = (
        tuple(side_bets[kind][seat] for seat in seats) if kind in side_bets else () for kind in SideBet
    )
    return Scenario(
        name=tidy_name(name),
        rules=rules,
        bankroll=min(whole(bankroll, "A bankroll in cents", least=1), MOST_DOLLARS * DOLLAR),
        bets=tuple(bets.get(seat, 0) for seat in seats),
        stack=Stack(cards, discards=() if void else None),
        moves=tuple(moves),
        net=tuple(0 if void else net[seat] for seat in seats),
        dealer=dealer.total,
        cards_used=len(cards),
        owners=tuple(owners[: len(seats)]),
        perfect_pairs=pairs,
        twenty_one_plus_three=three,
    )


def _last_round(events: Sequence[Event]) -> Sequence[Event]:
    start, finished = None, None
    for place, event in enumerate(events):
        if isinstance(event, ev.RoundStarted):
            start = place
        elif isinstance(event, ev.RoundEnded) and start is not None:
            finished = events[start:place]
    if finished is None:
        raise BadInput("Finish a round first: there is none to save yet.")
    return finished


def _cards_dealt(rules: Rules, events: Sequence[Event]) -> tuple[Card, ...]:
    cards: list[Card] = []
    hole_place = None
    for event in events:
        match event:
            case ev.CardDealt(card=card) | ev.DealerDrew(card):
                cards.append(card)
            case ev.HoleCardDealt():
                hole_place = len(cards)
            case ev.HoleCardTurned(card) if hole_place is not None:
                cards.insert(hole_place, card)
                hole_place = None
    if hole_place is not None:  # A void round never shows it, so the lowest spare card stands in.
        cards.insert(hole_place, min(Counter(rules.new_deck()) - Counter(cards)))
    return tuple(cards)
