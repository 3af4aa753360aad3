"""Plays recorded games, for the tests and benchmarks of saving and review."""

import os

from game.engine import DOLLAR, Bet, DeckChoiceWanted, Move, Play, Rules, Stack, TakeFreshDeck
from game.engine.randomness import Stream
from game.players import Setup, seats_for, strategy_for
from game.saved_games import resume_game
from game.session import Session
from game.storage import GameRecord, Store
from game.storage.recovery import backups

DEEP_POCKETS = 1_000_000 * DOLLAR


def casual_setup(seats=("hunch", "human", "copycat"), stake=DEEP_POCKETS, **choices):
    return Setup(seats=seats_for(seats), stake=stake, **choices)


def begin(store, setup):
    """A started game that is recorded in `store` even if its cards are known, as no real game's are."""
    game = setup.new_game()
    session = Session(setup, GameRecord.begin(store, setup, game), game)
    session.start()
    return session


def stacked(store, cards, moves="", bet=10, rules=None, discards=None, **choices):
    """One person bets on a stacked deck, and makes the moves."""
    rules = rules or Rules()
    stack = Stack.parse(cards, rules.decks, discards)
    session = begin(store, casual_setup(["human"], 1000 * DOLLAR, rules=rules, stack=stack, **choices))
    play_round(session, bet, moves)
    return session


def play_round(session, bet, moves=""):
    answer(session, Bet(0, bet * DOLLAR), moves)


def answer(session, *answers):
    """Each is a bet, or some moves by name for whichever seats are asked."""
    for each in answers:
        if isinstance(each, Bet):
            session.submit(each)
        else:
            for move in each.split():
                session.submit(Play(session.prompt.seat, Move(move)))


def step(session, style="hunch"):
    """Answer the open prompt, for a person in the given style. The same game gets the same answer."""
    prompt, table = session.prompt, session.game.table
    if isinstance(prompt, DeckChoiceWanted):
        return session.submit(TakeFreshDeck())
    if session.computer_prompt:
        return session.play_computer(prompt)
    stream = Stream(table.seed, "person", table.round, len(table.shoe.deck), prompt.seat)
    return session.submit(strategy_for(style).command(prompt, stream))


def play_rounds(session, rounds, style="hunch"):
    """Play until that many more rounds are finished or the game is over, and return the events."""
    table = session.game.table
    last = table.round - table.round_open + rounds
    events = []
    while session.prompt is not None and (table.round < last or table.round_open):
        events += step(session, style)
    return events


def play_until_killed(folder, pipe):
    """Send a byte as play begins, and another for each command that a screen could have shown."""
    backups.INSPECTION_SECONDS = backups.BACKUP_SECONDS = 0
    backups.CHECKPOINT_SECONDS = 0.003  # So that kills land in these too.
    session = resume_game(Store.open(folder))
    while True:
        os.write(pipe.fileno(), b".")
        step(session)
