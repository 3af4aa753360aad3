"""Reading, running, recording and writing scenarios."""

import random
from dataclasses import replace
from functools import reduce

import pytest

from game.engine import BadInput, Game, Player, Rules, events, follow
from game.engine.spots import owner_of
from game.testing import (
    parse_scenarios,
    play_scenario,
    read_scenarios,
    run_scenario,
    scenario_from_round,
    scenario_toml,
)
from tests.support.mangling import SAVED_AS, mangled
from tests.support.random_games import random_command, random_game
from tests.support.reference_rounds import REFERENCE_ROUNDS

VALUES = {
    "name": '"Zoë doubles"',
    "rules": "{ decks = 2 }",
    "bankroll": "100",
    "bets": "[10]",
    "cards": '"5 9 6 8 K"',
    "moves": '"!split double"',
    "net": "[20]",
    "dealer": "17",
    "cards_used": "5",
}
SPANISH = '{ variant = "spanish-21" }'
SIDE_BETS = "{ perfect_pairs = true, twenty_one_plus_three = true }"
SPOTS_AND_SIDE_BETS = {
    "rules": SIDE_BETS,
    "bets": "[10, 0, 20]",
    "owners": "[1, 1, 2]",
    "perfect_pairs": "[5, 0, 0]",
    "twenty_one_plus_three": "[0, 0, 2]",
    "cards": '"KS 9H 8H KD 10H 10C"',
    "moves": '"stand stand"',
    "net": "[40, 0, 100]",
    "dealer": "18",
    "cards_used": "6",
}


def toml(**changes):
    lines = (f"{key} = {value}\n" for key, value in (VALUES | changes).items() if value is not None)
    return "[[scenario]]\n" + "".join(lines)


def test_spots_and_side_bets_are_read_played_recorded_and_written():
    (scenario,) = parse_scenarios(toml(**SPOTS_AND_SIDE_BETS))
    assert (scenario.owners, scenario.perfect_pairs) == ((1, 1, 2), (500, 0, 0))
    assert run_scenario(scenario).passed
    happened = play_scenario(scenario).events
    recorded = scenario_from_round(scenario.rules, 10_000, happened, scenario.name, scenario.owners)
    assert parse_scenarios(scenario_toml(recorded)) == (scenario,)


def test_each_reference_round_is_written_back_as_it_was_read():
    for scenario in REFERENCE_ROUNDS:
        assert parse_scenarios(scenario_toml(scenario)) == (scenario,)


@pytest.mark.parametrize(
    ("changes", "expected", "actual"),
    [
        ({"net": "[10]"}, "net +$10", "net +$20"),
        ({"dealer": "18"}, "dealer 18", "dealer 17"),
        ({"cards_used": "4"}, "4 cards", "5 cards"),
        ({"moves": '"split"'}, "split allowed", "split refused (Not a pair)"),
        ({"moves": '"!double"'}, "double refused", "double allowed"),
        ({"moves": None}, "no more moves", "a move is missing: seat 1 holds"),
        ({"moves": '"double !hit"'}, "every move used", "left over: !hit"),
    ],
)
def test_a_failure_says_what_was_expected_and_what_happened(changes, expected, actual):
    case = run_scenario(*parse_scenarios(toml(**changes)))
    assert not case.passed
    assert expected in case.expected and actual in case.actual


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"move": '"hit"'}, "Did you mean 'moves'"),
        ({"rules": "{ deks = 2 }"}, "Did you mean 'decks'"),
        ({"moves": '"dubble"'}, "Did you mean 'double'"),
        ({"cards": '"5 9 1H"'}, "Did you mean 'AH'"),
        ({"cards": '"AS AS"', "discards": '"AS"'}, "too many of the card AS"),
        ({"cards": None}, "cards is missing"),
        ({"bets": "10"}, "bets must be a list"),
        ({"bets": "[true]"}, "bets must be a list"),
        ({"bets": "[]"}, "1 to 7 seats"),
        ({"bets": "[4]"}, "minimum bet"),
        ({"bets": "[7.5]"}, "whole dollars"),
        ({"bets": "[101]"}, "more than your"),
        ({"bankroll": "1000001"}, "bankroll must be from"),
        ({"net": "[1, 2]"}, "one amount for each"),
        ({"net": "[inf]"}, "net cannot be"),
        ({"net": "[0.001]"}, "whole number of cents"),
        ({"dealer": '"17"'}, "dealer must be a whole number"),
        ({"rules": SPANISH, "cards": '"5 9 10"'}, "no 10 in Spanish 21"),
        ({"rules": SPANISH, "discards": '"TS"'}, "no 10 in Spanish 21"),
        ({"rules": '{ variant = "free-bet", hole_card = false }'}, "hole_card must be true"),
        ({"rules": '{ variant = "spanish-21", charlie = 5 }'}, "no Charlie"),
        ({"perfect_pair": "[5]"}, "Did you mean 'perfect_pairs'"),
        ({"perfect_pairs": "[5]"}, "does not offer Perfect Pairs"),
        ({"rules": SIDE_BETS, "perfect_pairs": "5"}, "perfect_pairs must be a list"),
        ({"rules": SIDE_BETS, "perfect_pairs": "[5, 5]"}, "one amount for each"),
        ({"rules": SIDE_BETS, "perfect_pairs": "[11]"}, "more than the bet of"),
        ({"rules": SIDE_BETS, "perfect_pairs": "[-1]"}, "whole dollars, from"),
        ({"rules": SIDE_BETS, "twenty_one_plus_three": "[2.5]"}, "whole dollars"),
        ({"rules": SIDE_BETS, "bets": "[0]", "perfect_pairs": "[5]"}, "needs a bet beside it"),
        ({"rules": SIDE_BETS, "bets": "[60]", "perfect_pairs": "[41]"}, "comes to .101"),
        ({"owners": "[1, 1]"}, "one number for each"),
        ({"owners": '["Ann"]'}, "owners must be a list of whole numbers"),
        ({"owners": "[true]"}, "owners must be a list of whole numbers"),
        ({"bets": "[60, 50]", "owners": "[1, 1]", "net": "[0, 0]"}, "Seat 2 .* after the spots before it"),
        ({"bets": "[5, 5, 5]", "owners": "[1, 2, 1]", "net": "[0, 0, 0]"}, "next to each other"),
        ({"bets": "[5, 5, 5, 5]", "owners": "[1, 1, 1, 1]", "net": "[0, 0, 0, 0]"}, "at most 3 spots"),
    ],
)
def test_bad_input_names_the_file_the_scenario_and_the_cause(tmp_path, changes, cause):
    path = tmp_path / "mine.toml"
    path.write_text(toml(name='"Fine"') + toml(**changes), encoding="utf-8")
    with pytest.raises(BadInput, match=rf"mine\.toml: scenario 2 \('Zoë doubles'\): .*{cause}"):
        read_scenarios(path)


@pytest.mark.parametrize("text", ["", "decks = 6", "[scenario]\nname = 'x'", "scenario = [1]"])
def test_a_file_with_no_scenarios_says_how_to_start_one(text):
    with pytest.raises(BadInput, match=r"\[\[scenario\]\]"):
        parse_scenarios(text)


@pytest.mark.parametrize(
    "text", ["[[scenario]]\n" * 20_001, f"scenario = [{'{},' * 20_001}]"], ids=["headers", "inline"]
)
def test_too_many_scenarios_are_refused(text):
    with pytest.raises(BadInput, match="limit is 20,000"):
        parse_scenarios(text)


@pytest.mark.parametrize("save_as", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_from_any_editor(tmp_path, save_as):
    path = tmp_path / "mine.toml"
    path.write_bytes(save_as(toml(cards='"5,9 , 6 8  k"', moves='" ! Split,DOUBLE "')))
    assert read_scenarios(path) == parse_scenarios(toml())


def test_a_mangled_scenario_runs_or_is_one_line_of_bad_input():
    rng, outcomes = random.Random(1), set()
    for text in [toml()] * 1500 + [toml(**SPOTS_AND_SIDE_BETS)] * 500:
        try:
            scenarios = parse_scenarios(mangled(text, rng))
        except BadInput as error:
            assert "\n" not in str(error)
            outcomes.add("bad input")
        else:
            outcomes.add(run_scenario(*scenarios).passed)
    assert outcomes == {True, False, "bad input"}


def test_a_scenario_can_be_watched_from_its_events():
    for scenario in REFERENCE_ROUNDS[:23]:
        played = play_scenario(scenario)
        assert reduce(follow, played.events, played.opening) == played.closing != played.opening


def test_any_round_that_was_played_can_be_saved_and_passes():
    voids = 0
    for seed in range(150):
        model, rng = random_game(seed)
        rules = model.table.rules
        players = [Player(player.name, 6000, extra_spot=player.extra_spot) for player in model.table.players]
        owners = [owner_of(players, seat) + 1 for seat in range(len(players))]
        game = Game(rules, players, seed=seed, stack=model.table.shoe.stack)
        happened = game.start()
        while game.prompt is not None and not any(isinstance(e, events.RoundEnded) for e in happened):
            happened += game.apply(random_command(game.prompt, rng))
        if game.view().ending == "cashed out":
            continue
        voids += events.RoundVoided() in happened
        (scenario,) = parse_scenarios(
            scenario_toml(scenario_from_round(rules, 6000, happened, owners=owners))
        )
        for seat, player in game.view().players.items():
            assert (
                sum(net for net, owner in zip(scenario.net, owners, strict=False) if owner == seat + 1)
                == player.bankroll - 6000
            )
        assert run_scenario(scenario).passed
    assert voids > 3


def test_an_unfinished_round_cannot_be_saved():
    with pytest.raises(BadInput, match="Finish a round"):
        scenario_from_round(Rules(), 1000, [events.RoundStarted(1), events.BetPlaced(0, 500)])


def test_any_name_survives_being_saved():
    scenario = replace(REFERENCE_ROUNDS[0], name='"TRUE" \\ 李 🂡 # [[scenario]]')
    assert parse_scenarios(scenario_toml(scenario)) == (scenario,)
