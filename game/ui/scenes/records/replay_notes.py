"""What the replay of a finished round says of each bet and move."""

from game.players.skilled import move_in_words
from game.storage import RoundRecord
from game.training.standards import AnyStandard
from game.ui.destinations import ToReplay
from game.ui.scenes.records.bet_made import JudgedBet, bet_made
from game.ui.scenes.records.moves_made import JudgedMove, moves_made
from game.ui.scenes.records.wording import (
    FAVOURED,
    bet_correction,
    bet_prices,
    correction,
    fault_name,
    price_of,
    when,
)


def replay_of(record: RoundRecord, standard: AnyStandard) -> ToReplay:
    heading = f"Round {record.round:,}", f"Replay  ·  Game {record.game:,}  ·  {when(record.time)}"
    return ToReplay(heading, record.opening, record.events, replay_notes(record, standard))


def replay_notes(record: RoundRecord, standard: AnyStandard) -> dict[int, str]:
    """By the event that each starts from. A mistake stays on show through computer players' turns."""
    bets = [bet for seat in sorted(record.plans) if (bet := bet_made(record, seat, standard))]
    notes = {bet.step: _on_bet(bet) for bet in bets}
    mistake_on_show = bool(bets and bets[-1].mistake)
    for made in moves_made(record, standard):
        player = record.opening.seats[made.wanted.seat]
        if player.human or not mistake_on_show:
            mistake_on_show = made.mistake is not None
            notes[made.step + 1] = _on_move(made, player.name, standard)
    if record.abandoned_at is not None:
        notes[record.abandoned_at + 1] = "The game was ended here, so the open hands stood."
    return notes


def _on_bet(bet: JudgedBet) -> str:
    circumstances = _circumstances(bet.seen.briefly, bet.hinted)
    if (mark := bet.mistake) is not None:
        return f"{fault_name(mark)}{circumstances}.\n{bet_correction(mark)}. {bet_prices(mark)[-1]}."
    deed, mark = f"{bet.name}{circumstances}.", bet.verdict
    if mark is None:
        return deed
    return f"{deed}\n{bet_correction(mark) if mark.fault else 'As your plan says'}."


def _on_move(made: JudgedMove, name: str, standard: AnyStandard) -> str:
    circumstances = _circumstances(made.seen.briefly if made.seen else "", made.hinted)
    if (mark := made.mistake) is not None:
        better = correction(made.wanted, mark.move, standard)
        return f"Mistake: {made.name.lower()}{circumstances}.\n{better}. {price_of(mark.cost, standard)}."
    did = move_in_words(made.wanted, made.move)
    deed = f"{name} {did[0].lower()}{did[1:]}{circumstances}."
    if made.verdict is None:
        return deed
    return f"{deed}\n{FAVOURED if made.favoured else 'A sound move'}."


def _circumstances(count: str, hinted: bool) -> str:
    return f" at {count}" * bool(count) + ", after a hint" * hinted
