"""The computer players: who they are, and how to get each one's strategy."""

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
    strategy: type[Strategy]
    skilled: bool = False
    """Skilled players consult the odds, which can take too long for a frame."""
    friends: tuple[str, ...] = ()
    """Those who play the same way, and take any further seats of this style."""

    @property
    def names(self) -> tuple[str, ...]:
        """In the order of their faces in `sprites.cast`."""
        return self.name, *self.friends


CHARACTERS = {
    "cautious": Character(
        "Edith",
        "Never busts",
        "Bets low, and never takes a card that could bust the hand.",
        Cautious,
        friends=("Harold", "Mabel", "Hiro", "Nirmala", "Winston", "Agnes"),
    ),
    "copycat": Character(
        "Leo",
        "Copies the dealer",
        "Draws to 17 like the dealer, and never doubles or splits.",
        Copycat,
        friends=("Zoe", "Kofi", "Suki", "Milo", "Pippa", "Ravi"),
    ),
    "hunch": Character(
        "Tex",
        "Plays hunches",
        "Doubles, splits and insures by feel, and chases losses.",
        Hunch,
        friends=("Dolly", "Rico", "Roxy", "Duke", "Jolene", "Sal"),
    ),
    "book": Character(
        "Mei",
        "By the book",
        "Follows this table's strategy chart, with flat bets.",
        Book,
        skilled=True,
        friends=("Arthur", "Priya", "Emeka", "Ingrid", "Tomas", "Noor"),
    ),
    "counter": Character(
        "Omar",
        "Counts cards",
        "Keeps the Hi-Lo count, and changes both bets and plays with it.",
        Counter,
        skilled=True,
        friends=("Greta", "Silas", "Yuna", "Dmitri", "Imani", "Jasper"),
    ),
    "perfect": Character(
        "Ada",
        "Knows the odds",
        "Makes the move worth most for the very cards that are left.",
        Perfect,
        skilled=True,
        friends=("Alan", "Emmy", "Blaise", "Maryam", "Kurt", "Grace"),
    ),
}
STYLES = tuple(CHARACTERS)


@cache
def strategy_for(style: str) -> Strategy:
    """The strategy of one of `STYLES`. Raises BadInput for any other."""
    if style not in CHARACTERS:
        raise BadInput(f"There is no style called {quoted(style)}. {did_you_mean(str(style), STYLES)}")
    return CHARACTERS[style].strategy()
