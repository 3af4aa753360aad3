"""What the game remembers between runs: settings, custom tables and the last seating."""

import json
from dataclasses import replace

from game.engine import Rules
from game.engine.player import clean_name
from game.players import Setup
from game.storage.database import Database, Statement
from game.storage.notation import Json, dump, read_rules, write_rules
from game.storage.snapshot import read_setup, write_setup


class Preferences:
    """One part of a Store."""

    database: Database

    def setting(self, key: str, default: Json = None) -> Json:
        found = self.database.read("SELECT value FROM settings WHERE key = ?", (key,), json.loads)
        return found[0] if found else default

    def set_setting(self, key: str, value: Json) -> None:
        self.database.write(("REPLACE INTO settings VALUES (?, ?)", (key, dump(value))))

    def custom_tables(self) -> dict[str, Rules]:
        query = "SELECT name, rules FROM custom_tables ORDER BY name COLLATE NOCASE"
        return dict(self.database.read(query, (), lambda name, rules: (name, read_rules(rules))))

    def save_table(self, name: str, rules: Rules) -> None:
        """Keep a table, in place of any of that name. Raises BadInput for a name that cannot be used."""
        self.database.write(
            ("REPLACE INTO custom_tables VALUES (?, ?)", (clean_name(name), write_rules(rules)))
        )

    def delete_table(self, name: str) -> None:
        self.database.write(("DELETE FROM custom_tables WHERE name = ?", (clean_name(name),)))

    def last_setup(self) -> Setup | None:
        """The table and seating of the last real game."""
        query = "SELECT value FROM remembered WHERE key = 'setup'"
        found = self.database.read(query, (), lambda value: read_setup(json.loads(value)))
        return found[0] if found else None

    def remember_setup(self, setup: Setup) -> None:
        self.database.write(remembering(setup))


def remembering(setup: Setup) -> Statement:
    """A profile's bankroll is its own, so it is no part of the seating."""
    seats = tuple(replace(seat, bankroll=None) if seat.profile else seat for seat in setup.seats)
    return "REPLACE INTO remembered VALUES ('setup', ?)", (dump(write_setup(replace(setup, seats=seats))),)
