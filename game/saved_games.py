"""Starts, resumes and ends the sessions that are recorded."""

from dataclasses import replace

from game.engine import DOLLAR, BadInput, Event
from game.players import Seat, Setup
from game.session import Session
from game.storage import GameRecord, Store
from game.storage.queries.profiles import folded

NOTHING_TO_RESUME = "There is no saved game to resume."


def for_current_profile(store: Store, setup: Setup) -> Setup:
    """Give the one profile's seat of `seats_for` to whoever is playing now. Practice needs nobody's name."""
    if setup.practice:
        return setup
    current = store.profiles.current

    def named(seat: Seat) -> Seat:
        if seat.profile:
            return replace(seat, name=current)
        return replace(seat, name=f"Other {seat.name}") if folded(seat.name) == folded(current) else seat

    return replace(setup, seats=tuple(map(named, setup.seats)))


def start_game(store: Store, setup: Setup) -> Session:
    """A session that waits for `start`. A real game ends any saved one; a practice game touches nothing.

    Raises BadInput if nobody can meet the minimum bet: see `broke_profiles`.
    """
    if setup.practice:
        return _begin(Store.scratch(), setup)
    _seated(store, setup).new_game()  # A game that cannot start must not end the saved one.
    end_saved_game(store)
    session = _begin(store, _seated(store, setup))
    store.games.remember_setup(session.setup)
    return session


def resume_game(store: Store) -> Session:
    """The saved game, already started and standing at its open decision. Raises BadInput if there is none."""
    record = GameRecord.resume(store)
    if record is None:
        raise BadInput(f"{store.problem}, so no game can be resumed." if store.problem else NOTHING_TO_RESUME)
    return Session(record.setup, record, record.game)


def end_game(session: Session) -> list[Event]:
    """`Session.end`, without holding the stands that settle an open round against the player."""
    record_of(session).abandon()
    return session.end()


def end_saved_game(store: Store) -> None:
    """End the saved game, if there is one. An open round is settled, so a bankroll may change."""
    if store.games.saved() is not None:
        end_game(resume_game(store))


def make_way(store: Store, setup: Setup) -> list[str]:
    """End the saved game for a new one, and return the profiles that cannot sit down without a fresh stake.

    If some are short already, ending it is left to `grant_fresh_stakes`, since they may say no.
    """
    if not setup.practice and not broke_profiles(store, setup):
        end_saved_game(store)
    return broke_profiles(store, setup)


def grant_fresh_stakes(store: Store, setup: Setup) -> None:
    """End the saved game, and stake every seated profile that is still below this table's minimum."""
    end_saved_game(store)
    for name in broke_profiles(store, setup):
        store.profiles.grant_fresh_stake(name, setup.stake)


def broke_profiles(store: Store, setup: Setup) -> list[str]:
    """The seated profiles whose bankroll, after their last finished round, is below this table's minimum."""
    if setup.practice or setup.match_rounds is not None:
        return []
    seated = _seated(store, setup)
    least = setup.rules.min_bet * DOLLAR
    return [seat.name for seat in seated.seats if seat.profile and seated.bankroll_of(seat) < least]


def record_of(session: Session) -> GameRecord:
    """Pre: the session came from this module, or from a review's `retry`."""
    assert isinstance(session.recorder, GameRecord), "This session is not recorded."
    return session.recorder


def _begin(store: Store, setup: Setup) -> Session:
    game = setup.new_game()
    return Session(setup, GameRecord.begin(store, setup, game), game)


def _seated(store: Store, setup: Setup) -> Setup:
    """The setup with each profile's own name and, unless it is a match, its own bankroll."""

    def seated(seat: Seat) -> Seat:
        profile = store.profiles.named(seat.name) if seat.profile else None
        if profile is not None:
            seat = replace(seat, name=profile.name)
        if setup.match_rounds is not None:
            return replace(seat, bankroll=None)
        if profile is not None and profile.bankroll is not None:
            return replace(seat, bankroll=profile.bankroll)
        return seat

    seats = tuple(map(seated, setup.seats))
    profiles = [folded(seat.name) for seat in seats if seat.profile]
    if len(set(profiles)) < len(profiles):
        raise BadInput("A profile can take only one seat.")
    return replace(setup, seats=seats)
