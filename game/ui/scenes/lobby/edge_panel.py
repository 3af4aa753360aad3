"""The rule editor's figures: the table's edge on its dial, and what each rule would do to it."""

from game.engine import DOLLAR, Rules, format_money
from game.engine.side_bets import SideBet
from game.places import Place
from game.rulebook.phrases import side_bet_edge
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import signed
from game.ui.kit.typography import BODY, HEADING, SMALL, SMALL_BOLD, Style
from game.ui.kit.widgets.figures import change_colour
from game.ui.kit.widgets.grounds import divider
from game.ui.scenes.lobby.billing import draw_dial
from game.ui.scenes.lobby.edges import Edges, same_edge
from game.ui.scenes.lobby.prospects import prospects
from sprites import posters
from sprites.fonts import Face
from sprites.theme import IVORY, MUTED, Colour

EDGE_FIGURE = Style(Face.SANS_BOLD, 42)
LINE_HEIGHT = 19
FIGURE_WIDTH = 56


def draw_edge(canvas: Canvas, box: Box, edges: Edges, rules: Rules, first: Rules, needle: float) -> None:
    """`first` is the table as it was before any change."""
    edge, before = edges.of(rules), edges.of(first)
    dial, rest = box.cut_top(108, 6)
    draw_dial(canvas, dial.middle(156), None if edge is None else needle)
    figure, rest = rest.cut_top(50, 4)
    canvas.text(edges.in_words(rules), figure, EDGE_FIGURE, change_colour(edge or 0), "centre")
    if edge is None:
        canvas.paragraph("Working out every hand for these rules.", rest, BODY, MUTED, "centre")
        return
    meaning, change = rest.cut_top(76)
    amount = format_money(round(abs(edge) * 10 * DOLLAR))
    verb = "win" if edge > 0 else "lose"
    words = f"With basic strategy, you {verb} {amount} on average for every $1,000 that you bet."
    canvas.paragraph(words, meaning, BODY, IVORY, "centre")
    if before is not None and rules != first:
        moved = f"Your changes moved it by\n{signed(edge - before, 2)} points."
        canvas.paragraph(moved, change, SMALL, MUTED, "centre")


def draw_place(canvas: Canvas, box: Box, place: Place) -> None:
    """The room that these rules will be played in."""
    divider(canvas, box.cut_top(1)[0])
    poster, words = box.cut_top(12)[1].cut_left(43, 12)
    canvas.sprite(posters.framed_art(place.poster, canvas.px(poster.w), canvas.px(1.5)), poster.centre)
    upper, lower = words.middle(h=42).rows(2)
    canvas.text("Played at", upper, SMALL, MUTED)
    canvas.text(place.name, lower, HEADING, IVORY)


def draw_effects(canvas: Canvas, box: Box, edges: Edges, rules: Rules, key: str) -> None:
    """A line for each value that is one press away. A side bet has an edge of its own."""
    lines = _effects(edges, rules, key)
    if not lines:
        return
    rows = box.middle(h=LINE_HEIGHT * len(lines)).rows(len(lines))
    for row, (label, figure, colour) in zip(rows, lines, strict=True):
        if figure:
            place, row = row.cut_right(FIGURE_WIDTH, 4)
            canvas.text(figure, place, SMALL_BOLD._replace(size=14), colour, "right")
        canvas.text(label, row, SMALL, MUTED, "right")


def _effects(edges: Edges, rules: Rules, key: str) -> list[tuple[str, str, Colour]]:
    if key in tuple(SideBet):
        whose, size = side_bet_edge(SideBet(key), rules)
        return [(f"{whose} on it", size, IVORY)]
    ahead = prospects(rules, key)
    if ahead and all(each.rules and same_edge(each.rules, rules) for each in ahead):
        return [("No change", "", MUTED)]
    now, lines = edges.of(rules), []
    for label, table in ahead:
        if table is None:
            lines.append((f"{label}: not possible", "", MUTED))
        elif now is None or (edge := edges.of(table)) is None:
            lines.append((label, "…", MUTED))
        else:
            lines.append((label, f"{signed(edge - now, 2)}%", change_colour(round(edge - now, 2))))
    return lines
