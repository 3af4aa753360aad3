"""The six computer players: who they are, and how to get each one's strategy."""

from dataclasses import dataclass
from functools import cache

from game.engine import BadInput
from game.engine.errors import did_you_mean, quoted
from game.players.casual import Cautious, Copycat, Hunch
from game.players.skilled import Book, Counter, Perfect
from game.players.strategy import Strategy


@dataclass(frozen=True)
class Character:
    name: str
    tagline: str
    description: str
    skilled: bool = False
    """Skilled players consult the odds, which can take too long for a frame."""


CHARACTERS = {
    "cautious": Character(
        "Edith", "Never busts", "Bets low, and never takes a card that could bust the hand."
    ),
    "copycat": Character(
        "Leo", "Copies the dealer", "Draws to 17 like the dealer, and never doubles or splits."
    ),
    "hunch": Character("Tex", "Plays hunches", "Doubles, splits and insures by feel, and chases losses."),
    "book": Character(
        "Mei", "By the book", "Follows this table's strategy chart, with flat bets.", skilled=True
    ),
    "counter": Character(
        "Omar",
        "Counts cards",
        "Keeps the Hi-Lo count, and changes both bets and plays with it.",
        skilled=True,
    ),
    "perfect": Character(
        "Ada", "Knows the odds", "Makes the move worth most for the very cards that are left.", skilled=True
    ),
}
STYLES = tuple(CHARACTERS)
_STRATEGIES: dict[str, type[Strategy]] = {
    "cautious": Cautious,
    "copycat": Copycat,
    "hunch": Hunch,
    "book": Book,
    "counter": Counter,
    "perfect": Perfect,
}


@cache
def strategy_for(style: str) -> Strategy:
    """The strategy of one of `STYLES`. Raises BadInput for any other."""
    if style not in CHARACTERS:
        raise BadInput(f"There is no style called {quoted(style)}. {did_you_mean(style, STYLES)}")
    return _STRATEGIES[style]()
