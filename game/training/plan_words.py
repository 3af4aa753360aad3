"""How a plan's count is kept, as the card and the terminal tell it."""

from game.engine import Rules
from game.odds.counts import Count, DecksTo
from game.odds.words import ROUNDINGS, in_halves

_DECKS_TO = {DecksTo.QUARTER: "quarter deck", DecksTo.HALF: "half deck", DecksTo.WHOLE: "deck"}


def how_it_is_kept(rules: Rules, count: Count) -> str:
    start, rounding = count.start_at(rules), ROUNDINGS[count.rounding]
    opening = f"Start at {in_halves(start)} after a shuffle, and add each card’s tag."
    if not count.balanced:
        whole = all(float(each).is_integer() for each in (*count.tags, start))
        return f"{opening} Bet and play by this running count{'' if whole else f', {rounding}'}."
    running = "the running count, less its start," if start else "the running count"
    judged = f" (to the nearest {_DECKS_TO[count.decks_to]})" if count.decks_to in _DECKS_TO else ""
    true = f"The true count is {running} divided by the decks unseen{judged}, {rounding}."
    drift = count.drift_per_deck(rules)
    undo = f"{'take off' if drift > 0 else 'add'} {abs(drift):g}"
    drifts = f" Before dividing, {undo} for each deck that you have seen." if drift else ""
    return f"{opening} {true}{drifts}"
