"""Finds or makes the session for a game in the terminal, asking whatever must be asked first."""

from game.cli.console import ask, say
from game.cli.status import SUCCESS
from game.cli.terminal.loop import play_in_terminal
from game.cli.terminal.questions import NO, YES
from game.cli.terminal.records import last_deck_lines, review_lines
from game.cli.terminal.wording import either
from game.engine import BadInput, Ending, format_money
from game.players import Setup
from game.saved_games import (
    broke_profiles,
    for_current_profile,
    grant_fresh_stakes,
    make_way,
    record_of,
    resume_game,
    start_game,
)
from game.session import Session
from game.storage import Store

_END_THE_SAVED_GAME = (
    "A game is saved. A new one ends it, and settles any open round as if its hands stood. Go ahead"
)
_HOW_TO_RESUME = "To go on with it: blackjack play --text --resume"


def run_terminal_game(setup: Setup | None, piped: bool) -> int:
    """With no setup, the saved game is resumed. Piped input is practice, so it never changes that game."""
    if setup is None and piped:
        # Even a throw-away copy would show the cards to come, and so let a bad one be dodged.
        raise BadInput("Piped input is practice, so it cannot resume a saved game. Type the moves instead.")
    practice = setup is not None and (piped or setup.practice)
    with Store.scratch() if practice else Store.open() as store:
        say(store.take_notices())
        session = resume_game(store) if setup is None else _new_game(store, for_current_profile(store, setup))
        while session is not None:
            _play(store, session, piped)
            broke = session.game.view().ending is Ending.BROKE and broke_profiles(store, session.setup)
            session = _new_game(store, session.setup) if broke and not piped else None  # With a fresh stake.
    return SUCCESS


def _play(store: Store, session: Session, piped: bool) -> None:
    record = record_of(session)
    play_in_terminal(session, store.take_notices)
    if session.prompt is None and not piped:
        say([*last_deck_lines(record), *review_lines(record)])
    elif session.prompt is not None and store.saving:
        say([_HOW_TO_RESUME])
    if record.store is not store:  # A seeded game has a throw-away store of its own.
        record.store.close()


def _new_game(store: Store, setup: Setup) -> Session | None:
    if store.games.saved() is not None and not _agrees(_END_THE_SAVED_GAME):
        say([f"The saved game is kept. {_HOW_TO_RESUME}"])
        return None
    if broke := make_way(store, setup):
        offer = f"too little is left for this table. Take a fresh stake of {format_money(setup.stake)}"
        if not _agrees(f"{either(broke, 'and')}: {offer}"):
            say(["No game was started."])
            return None
        grant_fresh_stakes(store, setup)
    return start_game(store, setup)


def _agrees(question: str) -> bool:
    while (typed := ask(f"{question}, yes or no? ", echo=True)) is not None:
        if typed.lower() in YES + NO:
            return typed.lower() in YES
        say(["Type yes or no."])
    return False
