"""Who leads a tournament, and whether the hand that has just ended changed that."""

from typing import NamedTuple

from game.engine import TableView


class Lead(NamedTuple):
    """The seat that had the most chips before a hand, and the one that has after it. None for a tie."""

    before: int | None
    after: int | None

    @property
    def taken_by(self) -> int | None:
        return self.after if self.after != self.before else None

    @property
    def lost_by(self) -> int | None:
        """To somebody else: drawing level takes nothing away."""
        return None if self.taken_by is None else self.before


def lead_over_the_hand(view: TableView) -> Lead:
    """Pre: the hand is settled, and its cards are still on the table."""
    played = {index: seat for index, seat in enumerate(view.seats) if seat.hands}
    return Lead(
        _alone_at_the_top({index: seat.bankroll - seat.net for index, seat in played.items()}),
        _alone_at_the_top({index: seat.bankroll for index, seat in played.items() if not seat.left}),
    )


def _alone_at_the_top(stacks: dict[int, int]) -> int | None:
    top = [seat for seat, stack in stacks.items() if stack == max(stacks.values())]
    return top[0] if len(top) == 1 else None
