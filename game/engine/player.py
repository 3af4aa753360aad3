"""Somebody seated at the table: a name, a bankroll, hands and a tally."""

import copy
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.arguments import of_kind, whole
from game.engine.errors import BadInput, Refused, one_line, quoted
from game.engine.hand import Hand, Outcome
from game.engine.money import DOLLAR, format_money
from game.engine.side_bets import SideStake

HUMAN = "human"
LONGEST_NAME = 24
DEFAULT_BANKROLL = 1000 * DOLLAR
_INVISIBLE = ("Cf", "Zs")  # Joiners and spaces belong within a name, but cannot be all of it.
_LOSSES = (Outcome.LOSS, Outcome.BUST)


class Tally(NamedTuple):
    """Hands won, lost and pushed."""

    wins: int = 0
    losses: int = 0
    pushes: int = 0

    def after(self, net: int, outcome: Outcome | None = None) -> "Tally":
        """The tally with one more hand, which won or lost `net`. A token's hand can lose and cost nothing."""
        won, lost = net > 0, net < 0 or (net == 0 and outcome in _LOSSES)
        return Tally(self.wins + won, self.losses + lost, self.pushes + (not won and not lost))

    def __str__(self) -> str:
        return f"{self.wins:,} won, {self.losses:,} lost, {self.pushes:,} pushed"


def clean_name(name: str) -> str:
    """A name with its spacing tidied. Raises BadInput if it is empty, too long or unprintable."""
    tidy = unicodedata.normalize("NFC", " ".join(of_kind(name, str, "A name").split()))
    if all(unicodedata.category(character) in _INVISIBLE for character in tidy):
        raise BadInput("A name cannot be empty.")
    if len(tidy) > LONGEST_NAME:
        raise BadInput(f"A name has at most {LONGEST_NAME} characters; {quoted(tidy)} has {len(tidy)}.")
    if one_line(tidy) != tidy:
        raise BadInput(f"The name {quoted(tidy)} has a character that cannot be shown.")
    return tidy


@dataclass(slots=True)
class Player:
    """A person or a computer player. Amounts are cents.

    Pre: the name has 1 to 24 characters and the bankroll is not negative, else BadInput.
    """

    name: str
    bankroll: int = DEFAULT_BANKROLL
    style: str = HUMAN
    """`human`, or the name of a computer player's style."""
    extra_spot: bool = False
    """Whether this is one more spot of the player before, whose name, style, bankroll and tally it shares."""
    hands: list[Hand] = field(default_factory=list, init=False)
    tally: Tally = field(default_factory=Tally, init=False)
    has_bet: bool = field(default=False, init=False)
    """Whether this round's bet is in, or the player has chosen to sit out."""
    insurance_asked: bool = field(default=False, init=False)
    insurance: int = field(default=0, init=False)
    insurance_net: int | None = field(default=None, init=False)
    side_bets: tuple[SideStake, ...] = field(default=(), init=False)
    last_side_bets: tuple[SideStake, ...] = field(default=(), init=False)
    last_bet: int = field(default=0, init=False)
    last_net: int = field(default=0, init=False)
    left: bool = field(default=False, init=False)
    left_after: int = field(default=0, init=False)
    """The hand after which the player left a tournament."""

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)
        self.bankroll = whole(self.bankroll, "A bankroll in cents", least=0)
        of_kind(self.style, str, "A style")
        of_kind(self.extra_spot, bool, "extra_spot")

    @property
    def human(self) -> bool:
        """Whether a person makes this seat's decisions."""
        return self.style == HUMAN

    def stake(self, cents: int) -> None:
        """Pre: the cents are whole, else BadInput, and 0 <= cents <= bankroll, else Refused.

        Post: the bankroll is smaller by `cents`.
        """
        if type(cents) is not int:
            cents = whole(cents, "A stake in cents")
        if not 0 <= cents <= self.bankroll:
            raise Refused(
                f"{self.name} has {format_money(self.bankroll)}, so cannot stake {format_money(cents)}."
            )
        self.bankroll -= cents

    def settle(self, hand: Hand, net: int) -> None:
        """Pre: the hand's bet was staked, and net >= -bet. `net` is whole cents, else BadInput.

        Post: the bet and `net` are in the bankroll, and the tally counts one more win, loss or push.
        """
        if type(net) is not int:
            net = whole(net, "A result in cents")
        hand.net = net
        self.bankroll += hand.bet + net
        self.tally = self.tally.after(net, hand.outcome)

    def clear(self) -> None:
        """Post: the player has no hands, side bets or insurance, ready for a new round."""
        self.hands = []
        self.side_bets = ()
        self.insurance_asked = False
        self.insurance = 0
        self.insurance_net = None

    def copy(self) -> "Player":
        """Post: changing the copy or its hands leaves the original alone."""
        return copy.deepcopy(self)

    __copy__ = copy

    def __str__(self) -> str:
        return f"{self.name}: {format_money(self.bankroll)} ({self.tally})"
