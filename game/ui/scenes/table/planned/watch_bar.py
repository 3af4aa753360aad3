"""The buttons that leave the betting, and the bar of somebody who is watching."""

from collections.abc import Sequence

from game.odds.words import count_in_words, counted
from game.players.game_plan import GamePlan
from game.training.watching import count_to_wait_for
from game.ui.kit import Action, Box, Callback, Canvas
from game.ui.kit.typography import BODY, SMALL_BOLD
from game.ui.kit.widgets.buttons import go_on_button
from game.ui.kit.widgets.grounds import draw_plate
from game.ui.scenes.table.bet_buttons import Tool, draw_worded_tool
from game.ui.stage.bar.coach_panel import SUNKEN, CountSwitch
from game.ui.stage.layout.bar import Bar
from sprites.theme import GOLD, IVORY

_GAP = 5


def draw_walking_tools(canvas: Canvas, box: Box, tools: Sequence[Tool]) -> None:
    """There are two places, and one tool alone takes the upper, where Watch was."""
    for place, tool in zip(box.rows(2, _GAP), tools, strict=False):
        draw_worded_tool(canvas, tool, place)


def until_when(plan: GamePlan, stops_by_itself: bool) -> str:
    least = count_to_wait_for(plan)
    if least is None or not stops_by_itself:
        return "Keep the count, and step in when it is right."
    return f"Waiting for a {plan.count.goes_by} of {count_in_words(least)} or more."


def draw_watch_bar(
    canvas: Canvas, bar: Bar, rounds: int, until: str, count: CountSwitch | None, step_in: Callback
) -> None:
    panel = Box.holding((bar.words, bar.tools))
    draw_plate(canvas, panel, SUNKEN, 10)
    heading, words = panel.inset(12, 4).cut_top(bar.words.h * 0.28)
    if count is not None:
        place, heading = heading.cut_right(canvas.text_width(count.words, SMALL_BOLD) + 16, 8)
        count.draw(canvas, place)
    canvas.text(
        "Watching" + f" · {counted(rounds, 'round')} so far" * (rounds > 0), heading, SMALL_BOLD, GOLD
    )
    canvas.paragraph(until, words, BODY, IVORY, middle=True)
    go_on_button(
        canvas, bar.recent.inset(2, 3), "Step in", step_in, action=Action.WATCH, detail="Bet next round"
    )
