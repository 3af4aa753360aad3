"""Rounds from stacked decks, with their results. tests/data/CREDITS.md has the source."""

from pathlib import Path

from game.files.scenarios import read_scenarios

DATA = Path(__file__).parents[1] / "data"
REFERENCE_ROUNDS = read_scenarios(DATA / "scenarios.toml") + read_scenarios(DATA / "random-rounds.toml")
