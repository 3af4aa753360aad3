"""Rounds from stacked decks, with their results. tests/data/CREDITS.md has the source."""

from pathlib import Path

from game.files.scenarios import read_scenarios

DATA = Path(__file__).parents[1] / "data"
FILES = ("scenarios.toml", "random-rounds.toml", "floor-rounds.toml")
REFERENCE_ROUNDS = tuple(scenario for name in FILES for scenario in read_scenarios(DATA / name))
