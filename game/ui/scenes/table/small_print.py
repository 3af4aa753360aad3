"""What the corner of the wall says of a game: which round it is, the limits and the tally."""

from game.engine import DOLLAR
from game.players import Setup
from game.ui.kit.amounts import brief_money, tally_wordings
from game.ui.stage.heading import DOT, SmallPrint, decks_in_words
from game.ui.stage.stage import Stage


def round_on_show(stage: Stage) -> int:
    """A round keeps its number while its cards lie on the table, until the next bet is touched."""
    view = stage.view
    moved_on = not view.dealer or any(bet.begun for bet in stage.pending_bets.values())
    return max(1, view.round + (moved_on and not view.round_open and view.ending is None))


def small_print(stage: Stage, setup: Setup, person: int, practice: bool) -> tuple[SmallPrint, SmallPrint]:
    view, rules = stage.view, stage.view.rules
    round_ = f"Round {round_on_show(stage):,}" + (f" of {view.match_rounds:,}" if view.match_rounds else "")
    game = f"{round_}{DOT}{brief_money(rules.min_bet * DOLLAR)} to {brief_money(rules.max_bet * DOLLAR)}"
    tally = tally_wordings(view.seats[person].tally)
    if not practice:
        return (game + DOT + decks_in_words(rules), game), tally
    label = DOT + ("Practice" if setup.seed is None else f"Practice game {setup.seed}")
    # In a small window, a match's longer round leaves no line for the limits.
    return (game + label, (round_ if view.match_rounds else game) + label), tally
