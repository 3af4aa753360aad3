"""Asks for the side bets that go with a bet, and tells what they pay."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cli.terminal.questions import CASH_OUT, NO, SIT_OUT, read_command
from game.cli.terminal.wording import spot_name
from game.engine import DOLLAR, Bet, BetWanted, Command, DeckChoiceWanted, Prompt, Rules, SideBet, TableView
from game.engine.money import format_money, read_dollars
from game.engine.prompts import LEAST_SIDE_BET
from game.odds.shoes import fresh_cards
from game.odds.side_bets import side_bet_odds
from game.odds.words import odds_of

_NONE = (*NO, "none", "skip")


class SideBetQuestion(NamedTuple):
    """`bet` is legal, and holds the side bets that were asked for before this `kind`."""

    wanted: BetWanted
    bet: Bet
    kind: SideBet

    @property
    def most(self) -> int:
        """The largest stake that the bet and the bankroll allow. At 0 there is nothing to ask."""
        left = self.wanted.bankroll - self.bet.cents - sum(self.bet.side_bets.values())
        return min(self.bet.cents, left // DOLLAR * DOLLAR)

    @property
    def offered(self) -> int:
        """The last stake if all of it can be made again, and otherwise none."""
        last = sum(stake.cents for stake in self.wanted.last_side_bets if stake.kind == self.kind)
        return last if last <= self.most else 0

    def words(self, view: TableView) -> str:
        limits = " to ".join(map(format_money, sorted({LEAST_SIDE_BET, self.most})))
        enter = f"Enter for {format_money(self.offered)}, or 0" if self.offered else "Enter"
        return f"{spot_name(view, self.bet.seat)}: {self.kind.label} side bet, {limits} ({enter} for none)? "

    def read(self, answer: str) -> Command:
        """The bet with this stake added, legal or not. Raises BadInput."""
        if answer in CASH_OUT + SIT_OUT:
            return read_command(self.wanted, answer)
        if answer in _NONE:
            return self.bet
        stake = read_dollars(answer.removeprefix("bet ")) if answer else self.offered
        return Bet.of(self.bet.seat, self.bet.cents, self.bet.side_bets | {self.kind: stake})


def side_bet_lines(rules: Rules, prompt: Prompt) -> Iterator[str]:
    """Each pay table, and what the bet is worth with the cards that are unseen."""
    unseen = fresh_cards(rules) if isinstance(prompt, DeckChoiceWanted) else prompt.unseen_cards
    for kind in rules.side_bets:
        ev = side_bet_odds(kind, unseen).ev
        yield f"{kind.label} pays: {'; '.join(f'{line}, {odds_of(line)}' for line in kind.lines)}."
        result = f"{'wins' if ev > 0 else 'loses'} {abs(ev):.2%}"
        yield f"With the {sum(unseen)} cards unseen, it {result} of its stake on average."
