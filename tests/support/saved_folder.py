"""A data folder that has been played in."""

from game.saved_games import start_game
from game.storage import Store
from tests.support.recorded_games import casual_setup, play_rounds

ROUNDS = 12


def save_a_game(folder):
    with Store.open(folder) as store:
        store.settings.set("speed", "fast")
        session = start_game(store, casual_setup())
        session.start()
        play_rounds(session, ROUNDS)
    return session.game.view()
