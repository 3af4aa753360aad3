"""Keeps a game's journal up to date: the round that is open, and what is dealt from each secret deck."""

from typing import NamedTuple

from game.engine import BetWanted, Event, TableView, follow
from game.engine import events as ev
from game.engine.shuffle import Shuffle
from game.storage.format.contents import NO_NOTES, Journal, OpenDeck, WrittenRound
from game.storage.format.notation import CARD, FACE_DOWN, write_cards
from game.storage.format.records import OPENING, write_event


class Finished(NamedTuple):
    """What one command brought to an end."""

    round: WrittenRound | None
    decks: list[OpenDeck]


def note_events(journal: Journal, events: list[Event], before: TableView, shuffle: Shuffle) -> Finished:
    """Take in one command's events. `shuffle` is the one that is now being dealt.

    Pre: unless a round was open, `before` is the view that precedes them.
    """
    finished_round, finished_decks = None, []
    for event in events:
        finished_decks += _note_dealing(journal, event, shuffle)
        if isinstance(event, ev.RoundStarted):
            journal.opening = OPENING.write(before)
        if journal.opening is None:
            if isinstance(event, BetWanted):  # Any hint was for some other bet.
                journal.notes = NO_NOTES
            if finished_round is None:
                before = follow(before, event)
            continue
        journal.events.append(write_event(event))
        if isinstance(event, ev.RoundEnded):
            finished_round = WrittenRound(
                journal.opening, journal.events, journal.abandoned_at, journal.notes
            )
            journal.opening, journal.events, journal.abandoned_at = None, [], None
    return Finished(finished_round, finished_decks)


def _note_dealing(journal: Journal, event: Event, shuffle: Shuffle) -> list[OpenDeck]:
    """Return the decks that this event finishes, whose order can now be shown."""
    decks = journal.decks
    match event:
        case ev.Shuffled(number=number, mid_round=mid_round):
            finished = [] if mid_round else _finish_decks(journal)
            proof = shuffle.proof()
            journal.decks.append(
                OpenDeck(number, mid_round, proof.salt, write_cards(proof.order), proof.fingerprint)
            )
            return finished
        case _ if not decks:  # A game that was joined part-way has no fingerprint to answer to.
            pass
        case ev.CardDealt(card=card) | ev.DealerDrew(card=card):
            decks[-1].dealt += CARD.write(card)
        case ev.CardBurned():
            decks[-1].dealt += FACE_DOWN
        case ev.HoleCardDealt():
            journal.hole_card_at = len(decks) - 1, len(decks[-1].dealt)
            decks[-1].dealt += FACE_DOWN
        case ev.HoleCardTurned(card=card) if journal.hole_card_at is not None:
            deck, place = decks[journal.hole_card_at[0]], journal.hole_card_at[1]
            deck.dealt = deck.dealt[:place] + CARD.write(card) + deck.dealt[place + 1 :]
            journal.hole_card_at = None
        case ev.RoundEnded(shuffle_due=True) if journal.hole_card_at is None:
            return _finish_decks(journal)
        case ev.GameEnded():
            return _finish_decks(journal)
    return []


def _finish_decks(journal: Journal) -> list[OpenDeck]:
    finished, journal.decks, journal.hole_card_at = journal.decks, [], None
    return finished
