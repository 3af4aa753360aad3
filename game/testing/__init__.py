"""The test engine, shared by Test Mode, `blackjack selftest` and pytest."""

from game.files.scenarios import Scenario, ScriptedMove, parse_scenarios, read_scenarios, scenario_toml
from game.testing.dealing import deal_hands, read_cards_each, read_player_count
from game.testing.recording import scenario_from_round
from game.testing.running import Case, Playthrough, play_scenario, run_scenario
from game.testing.shuffle_test import SAMPLE_SIZE, ShuffleTest, Verdict, classroom_shuffle, deck_shuffle
from game.testing.suite import Suite
from game.testing.suites import SUITES

__all__ = [
    "SAMPLE_SIZE",
    "SUITES",
    "Case",
    "Playthrough",
    "Scenario",
    "ScriptedMove",
    "ShuffleTest",
    "Suite",
    "Verdict",
    "classroom_shuffle",
    "deal_hands",
    "deck_shuffle",
    "parse_scenarios",
    "play_scenario",
    "read_cards_each",
    "read_player_count",
    "read_scenarios",
    "run_scenario",
    "scenario_from_round",
    "scenario_toml",
]
