"""A profile's career in pictures: money, hands, blackjacks, streaks, and bankroll and accuracy over time."""

from game.engine import Card, Rank, Suit, format_change, format_money
from game.odds.words import accuracy_in_words, counted
from game.training.career import FEWEST_DECISIONS, Career
from game.ui.kit import Box, Canvas
from game.ui.kit.amounts import brief_money
from game.ui.kit.typography import FIGURE, HEADING, SMALL, STRONG
from game.ui.kit.widgets.cards import draw_card
from game.ui.kit.widgets.faces import Likeness, draw_face
from game.ui.kit.widgets.figures import change_colour, draw_figure, draw_ring
from game.ui.kit.widgets.headings import gilded
from game.ui.kit.widgets.page import GAP, hint, panel
from game.ui.kit.widgets.plot import Axis, Band, Series, draw_plot, money_axis
from game.ui.scenes.records.accuracy import why_no_accuracy
from sprites import shapes
from sprites.theme import DIM, GAIN, IVORY, LOSS, MUTED, SKY, Colour

_NATURAL = ((Card(Rank.ACE, Suit.SPADES), -13, 9), (Card(Rank.KING, Suit.HEARTS), 15, -9))
_ROUNDS = Axis(title="Round")
_POINTS_UNDER_THE_WORST = 5
_WIDEST_BEAD = 14


def draw_tiles(canvas: Canvas, box: Box, career: Career, face: Likeness) -> Box:
    """Returns the space under them."""
    tiles, charts = box.cut_top(190, GAP)
    money, rest = tiles.cut_left(tiles.w * 0.27, GAP)
    hands, rest = rest.cut_left(tiles.w * 0.3, GAP)
    blackjacks, streaks = rest.cut_left(tiles.w * 0.17, GAP)
    _draw_money(canvas, panel(canvas, money), career, face)
    _draw_hands(canvas, panel(canvas, hands, counted(sum(career.counts.tally), "hand")), career)
    _draw_blackjacks(canvas, panel(canvas, blackjacks, "Blackjacks"), career)
    _draw_streaks(canvas, panel(canvas, streaks, "Streaks"), career)
    return charts


def draw_over_time(canvas: Canvas, box: Box, career: Career) -> None:
    bankroll, accuracy = box.columns(2, GAP)
    _draw_bankroll(canvas, panel(canvas, bankroll, "Bankroll over time"), career)
    _draw_accuracy(canvas, panel(canvas, accuracy, "Accuracy over time"), career)


def _draw_money(canvas: Canvas, box: Box, career: Career, face: Likeness) -> None:
    top, rest = box.cut_top(58, 8)
    picture, words = top.cut_left(top.h, 10)
    draw_face(canvas, picture.centre, picture.h, face)
    name, bankroll = words.cut_top(24)
    canvas.text(career.name, name, HEADING, IVORY, may_cut=True)
    gilded(canvas, "No bankroll yet" if career.bankroll is None else format_money(career.bankroll), bankroll)
    net, rounds, wagered, stakes = rest.rows(4)
    draw_figure(canvas, net, "Result", format_change(career.counts.net), change_colour(career.counts.net))
    draw_figure(canvas, rounds, "Rounds", f"{career.counts.rounds:,}")
    draw_figure(canvas, wagered, "Bet in all", brief_money(career.counts.wagered))
    draw_figure(canvas, stakes, "Fresh stakes", f"{career.fresh_stakes:,}")


def _draw_hands(canvas: Canvas, box: Box, career: Career) -> None:
    tally = career.counts.tally
    results = {"Won": (tally.wins, GAIN), "Lost": (tally.losses, LOSS), "Pushed": (tally.pushes, DIM)}
    ring, key = box.cut_left(min(box.h, box.w * 0.44), GAP)
    share, word = draw_ring(canvas, ring, list(results.values())).cut_top(26)
    canvas.text(f"{tally.wins / max(1, sum(tally)):.0%}", share, FIGURE, IVORY, "centre")
    canvas.text("won", word._replace(h=16), SMALL, MUTED, "centre")
    for row, (name, (count, colour)) in zip(key.middle(h=90).rows(3), results.items(), strict=True):
        dot, rest = row.cut_left(10, 6)
        canvas.sprite(shapes.disc(canvas.px(dot.w), colour), dot.centre)
        draw_figure(canvas, rest, name, f"{count:,}")


def _draw_blackjacks(canvas: Canvas, box: Box, career: Career) -> None:
    words, cards = box.cut_bottom(50, 2)
    for card, across, angle in _NATURAL:
        draw_card(canvas, card, cards.moved(across, 0).centre, 52, angle)
    figure, rate = words.cut_top(32)
    canvas.text(f"{career.counts.blackjacks:,}", figure, FIGURE, IVORY, "centre")
    hands, blackjacks = sum(career.counts.tally), career.counts.blackjacks
    often = f"1 hand in {hands / blackjacks:,.0f}" if blackjacks else "None yet"
    canvas.text(often, rate, SMALL, MUTED, "centre")


def _draw_streaks(canvas: Canvas, box: Box, career: Career) -> None:
    now = "Now: winning" if career.counts.streak > 0 else "Now: losing" if career.counts.streak < 0 else "Now"
    streaks: tuple[tuple[str, int, Colour], ...] = (
        ("Longest winning", career.counts.best_streak, GAIN),
        ("Longest losing", career.counts.worst_streak, LOSS),
        (now, abs(career.counts.streak), change_colour(career.counts.streak)),
    )
    step = min(_WIDEST_BEAD, box.w / max(1, career.counts.best_streak, career.counts.worst_streak))
    for row, (name, length, colour) in zip(box.rows(3, 6), streaks, strict=True):
        words, beads = row.cut_top(22)
        draw_figure(canvas, words, name, f"{length:,}")
        bead = shapes.disc(canvas.px(step * 0.8), colour)
        for index in range(length):
            canvas.sprite(bead, (beads.x + step * (index + 0.4), beads.y + _WIDEST_BEAD / 2 + 1))


def _draw_bankroll(canvas: Canvas, box: Box, career: Career) -> None:
    if len(career.bankrolls) < 2:
        hint(canvas, box, "chip", "The line begins after two rounds of an endless game.")
        return
    line = Series("", career.bankrolls, SKY, end_dot=True)
    draw_plot(
        canvas,
        box,
        [line],
        [_shade_under(line, min(cents for _, cents in line.points))],
        x=_ROUNDS._replace(covers=(0,)),
        y=money_axis(),
    )


def _draw_accuracy(canvas: Canvas, box: Box, career: Career) -> None:
    if career.accuracy is not None:
        overall = f"{accuracy_in_words(career.accuracy)} of {counted(career.decisions, 'decision')}"
        canvas.text(overall, Box(box.centre[0], box.y - 26, box.w / 2, 20), STRONG, IVORY, "right")
    if len(career.accuracies) < 2:
        soon = f"The line begins after about {2 * FEWEST_DECISIONS} decisions."
        hint(canvas, box, "train", why_no_accuracy(career) or soon)
        return
    points = tuple((rounds, 100 * accuracy) for rounds, accuracy in career.accuracies)
    floor = max(0, min(percent for _, percent in points) - _POINTS_UNDER_THE_WORST)
    rounds, percent = (
        _ROUNDS._replace(covers=(0, career.counts.rounds)),
        Axis("{:.0f}%".format, covers=(floor, 100)),
    )
    line = Series("", points, GAIN, end_dot=True)
    draw_plot(canvas, box, [line], [_shade_under(line, floor)], x=rounds, y=percent)


def _shade_under(line: Series, floor: float) -> Band:
    return Band("", tuple((x, floor) for x, _ in line.points), line.points, line.colour)
