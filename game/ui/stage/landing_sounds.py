"""The sound that each event makes as it lands."""

from game.engine import Event
from game.engine import events as ev
from game.ui.sound import Sound


def sound_of_landing(event: Event) -> Sound | None:
    """The result of a person's round is the celebration's to sound."""
    match event:
        case ev.CardDealt() | ev.DealerDrew() | ev.HoleCardDealt() | ev.CardBurned() | ev.CutCardOut():
            return Sound.SLIDE
        case ev.TableCleared():
            return Sound.SLIDE
        case ev.HoleCardTurned():
            return Sound.FLIP
        case ev.BetPlaced() | ev.SideBetPlaced() | ev.Insured() | ev.Doubled() | ev.HandSplit():
            return Sound.CHIP
        case ev.HandSettled() | ev.InsuranceSettled() | ev.SideBetSettled() | ev.RoundVoided():
            return Sound.CHIPS
    return None
