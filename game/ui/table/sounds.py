"""Which sound goes with each event as it lands."""

from game.engine import events as ev
from game.ui.sound import Sound
from game.ui.table.playback import Beat


def sound_of_landing(beat: Beat) -> Sound | None:
    match beat.event:
        case ev.CardDealt(seat, hand) if beat.after.seats[seat].human:
            return Sound.BLACKJACK if beat.after.seats[seat].hands[hand].scored().blackjack else Sound.SLIDE
        case ev.CardDealt() | ev.DealerDrew() | ev.HoleCardDealt() | ev.CardBurned() | ev.CutCardOut():
            return Sound.SLIDE
        case ev.TableCleared():
            return Sound.SLIDE
        case ev.HoleCardTurned():
            return Sound.FLIP
        case ev.BetPlaced() | ev.Insured() | ev.Doubled() | ev.HandSplit():
            return Sound.CHIP
        case ev.HandSettled(seat, net=net) if beat.after.seats[seat].human:
            return Sound.WIN if net > 0 else Sound.LOSS if net < 0 else Sound.PUSH
        case ev.HandSettled() | ev.InsuranceSettled() | ev.RoundVoided():
            return Sound.CHIPS
    return None
