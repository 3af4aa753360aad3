"""The buttons for a hand's moves, and for insurance. They ask the engine's own check what is legal."""

from collections.abc import Callable, Mapping
from functools import partial

from game.engine import Move, MoveWanted, Offer, format_change, format_money
from game.engine.commands import PLAYS
from game.engine.rules import insurance_stake
from game.ui.kit import Action, Box, Canvas
from game.ui.kit.amounts import brief_change
from game.ui.kit.typography import SMALL_STRONG
from game.ui.kit.widgets.buttons import button
from game.ui.kit.widgets.notes import pill
from sprites.theme import GOLD, INK, LOSS

MOVE_ACTIONS = {move: Action[move.name] for move in Move}
_MEANINGS = {
    Move.HIT: "Take a card",
    Move.STAND: "Keep these",
    Move.DOUBLE: "One last card",
    Move.SPLIT: "Two hands",
    Move.SURRENDER: "Half back",
    Move.INSURE: "In case of a dealer blackjack",
    Move.DECLINE: "Take the risk",
}


def draw_moves(
    canvas: Canvas,
    box: Box,
    wanted: MoveWanted | None,
    choose: Callable[[Move], object],
    values: Mapping[Move, float] | None = None,
    badges: Mapping[Move, str] | None = None,
    barred: Callable[[Move], str | None] = lambda move: None,
) -> None:
    """With nothing wanted, the buttons wait dimmed. `values` are cents.

    The first badge lights its button, and any other is a warning.
    """
    badges = badges or {}
    labels = _labels(wanted)
    if len(labels) == 2:
        box = box.middle(box.w * 0.82)
    defaulted = False
    for place, (move, label) in zip(box.columns(len(labels), 7), labels.items(), strict=True):
        why_not = _MEANINGS[move] if wanted is None else wanted.why_not(move) or barred(move)
        # Enter must never stake more money by default, so it starts on the last answer: no.
        default = move is Move.DECLINE or (move in (Move.HIT, Move.STAND) and not defaulted)
        defaulted = defaulted or (default and not why_not)
        lit = move == next(iter(badges), None)
        button(
            canvas,
            place,
            label,
            partial(choose, move),
            MOVE_ACTIONS[move],
            kind="best" if lit else "plain",
            detail=_value(canvas, values[move], place.w) if values and move in values else _MEANINGS[move],
            why_not=why_not,
            default=default,
        )
        if move in badges:
            badge = Box.around((place.centre[0], place.y - 1), place.w - 34, 18)
            pill(canvas, badge, badges[move], GOLD if lit else LOSS, INK, SMALL_STRONG)


def _labels(wanted: MoveWanted | None) -> dict[Move, str]:
    if wanted is None or wanted.offer is Offer.PLAY:
        return {move: move.capitalize() for move in PLAYS}
    if wanted.offer is Offer.EVEN_MONEY:
        return {Move.INSURE: "Take even money", Move.DECLINE: "Play for 3 to 2"}
    return {
        Move.INSURE: f"Insure for {format_money(insurance_stake(wanted.bet))}",
        Move.DECLINE: "No insurance",
    }


def _value(canvas: Canvas, cents: float, width: float) -> str:
    exact, brief = format_change(round(cents)), brief_change(round(cents))
    return canvas.first_that_fits((f"avg {exact}", exact, brief), SMALL_STRONG, width - 10)
