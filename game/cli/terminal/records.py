"""The review, the deck check and new trophies, in words."""

from collections.abc import Iterator

from game.engine import format_change
from game.odds.words import move_name
from game.storage import GameRecord
from game.training.coach import Standard
from game.training.grading import Grader
from game.training.review import review_game
from game.trophies import Cabinet, mark_announced
from game.workers import Workers

COSTLIEST_TOLD = 3


def review_lines(record: GameRecord) -> Iterator[str]:
    Grader(record.store, Workers(0)).finish()
    for index, seat in record.game.view().players.items():
        if not seat.human:
            continue
        review = review_game(record.store, record.game_id, index, Standard.BASIC)
        edge, mistakes, luck = map(format_change, (review.edge, review.mistakes, review.luck))
        yield f"Review for {seat.name}: {format_change(review.net)} in all."
        side = "" if review.side_edge is None else f", the side bets' edge {format_change(review.side_edge)}"
        parts = f"The table's edge gave {edge}{side}, mistakes {mistakes} and luck {luck}."
        yield f"{parts} {review.luck_sentence}"
        yield f"Mistakes against basic strategy: {review.mistake_count:,} in {review.decisions:,} decisions."
        for mistake in review.costliest[:COSTLIEST_TOLD]:
            better, made = (move_name(mistake.wanted, move) for move in (mistake.standard_move, mistake.made))
            yield f"Round {mistake.round:,}: {better}, not {made}. {mistake.why}"


def last_deck_lines(record: GameRecord) -> Iterator[str]:
    decks = record.store.decks.page(record.game_id, 0, 2)
    if decks and not decks[0].mid_round:  # Discards that were shuffled in finish together with their deck.
        del decks[1:]
    if not decks:
        yield "No deck is finished yet. Its order stays secret until then."
    for deck in reversed(decks):
        name = "Its shuffled discards" if deck.mid_round else "The last finished deck"
        yield f"{name} had the fingerprint {deck.fingerprint}. To check the order:"
        yield f'echo "{deck.proof.text.strip()}" | sha256sum'


def trophy_lines(record: GameRecord) -> Iterator[str]:
    """One for each trophy that a seated profile has not been told of, unless nothing is being saved."""
    store = record.store
    for name in (seat.name for seat in record.setup.seats if seat.profile and store.saving):
        trophies = Cabinet.of(store, name).unannounced
        for trophy in trophies:
            prize = f" It unlocks the {trophy.prize.name} {trophy.prize.kind}." if trophy.prize else ""
            yield f"Trophy for {name}: {trophy.name}. {trophy.task}{prize}"
        mark_announced(store, name, trophies)
