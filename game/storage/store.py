"""Everything that the game keeps, behind one object.

>>> store = Store.scratch()
>>> store.set_setting("speed", "fast")
>>> store.setting("speed", "normal"), store.current_profile, store.saving
('fast', 'You', False)
>>> store.close()
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from game.engine import Game, Rules
from game.paths import data_folder
from game.players import Seat, Setup
from game.storage.database import Database
from game.storage.gradebook import Gradebook
from game.storage.journal import Journal
from game.storage.notation import unpack
from game.storage.profiles import Profiles
from game.storage.snapshot import read_game, read_setup


@dataclass(frozen=True, slots=True)
class SavedGame:
    """What Continue would go back to. It gives no card away."""

    game_id: int
    rules: Rules
    round: int
    round_open: bool
    match_rounds: int | None
    seats: tuple[Seat, ...]
    bankrolls: tuple[int, ...]


class Loaded(NamedTuple):
    game_id: int
    started: float
    setup: Setup
    game: Game
    journal: Journal


class Store(Profiles, Gradebook):
    """No method raises for a full disk or a damaged file: see `saving`, `problem` and `take_notices`."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.recording: object = None
        """The one record that may write. An earlier session of the same store has been superseded."""

    @classmethod
    def open(cls, folder: Path | str | None = None) -> Self:
        """The player's own data; or, if that cannot be written, a throw-away copy of what could be read."""
        return cls(Database.open(Path(folder or data_folder())))

    @classmethod
    def scratch(cls) -> Self:
        """An empty store that is thrown away when it closes."""
        return cls(Database())

    @classmethod
    def to_read(cls, folder: Path | str | None = None) -> Self:
        """The player's data as it stands, changing nothing, even while a game runs. Raises BadInput."""
        return cls(Database.to_read(Path(folder or data_folder())))

    @property
    def saving(self) -> bool:
        return self.database.saving

    @property
    def problem(self) -> str | None:
        """Why the player's data is not being saved, in a few words."""
        return self.database.problem

    def take_notices(self) -> list[str]:
        """Sentences for the player. Each is given out once."""
        notices, self.database.notices = self.database.notices, []
        return notices

    def saved_game(self) -> SavedGame | None:
        loaded = self.load_game()
        if loaded is None:
            return None
        setup, table = loaded.setup, loaded.game.table
        bankrolls = tuple(player.bankroll for player in table.players)
        return SavedGame(
            loaded.game_id,
            setup.rules,
            table.round,
            table.round_open,
            setup.match_rounds,
            setup.seats,
            bankrolls,
        )

    def load_game(self) -> Loaded | None:
        """The saved game itself, hidden cards and all."""
        query = "SELECT game, started, setup, state FROM saved_game JOIN games ON games.id = game"
        return next(iter(self.database.read(query, (), self._read_saved_game)), None)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read_saved_game(self, game_id: int, started: float, packed_setup: bytes, state: bytes) -> Loaded:
        setup = read_setup(unpack(packed_setup))
        # A profile may have been renamed or deleted since it sat down.
        query = "SELECT seat, name FROM seats JOIN profiles ON profiles.id = profile WHERE game = ?"
        names = dict(self.database.read(query, (game_id,), lambda seat, name: (seat, name)))
        seats = tuple(
            replace(seat, name=names.get(index, seat.name), profile=index in names)
            for index, seat in enumerate(setup.seats)
        )
        setup = replace(setup, seats=seats)
        game, journal = unpack(state)
        return Loaded(game_id, started, setup, read_game(game, setup), Journal.read(journal))
