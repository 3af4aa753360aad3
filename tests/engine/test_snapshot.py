"""A snapshot holds all of a game, and nothing outside the engine reaches past it."""

import re
from pathlib import Path

import pytest

import game as package
from game.engine import BadInput, Game, Player, Rules
from tests.support.random_games import play_at_random, random_command, random_game, state_of


@pytest.mark.parametrize("seed", range(40))
def test_a_restored_game_is_the_same_game_and_shares_nothing_with_it(seed):
    original, rng = random_game(seed)
    for _ in play_at_random(original, rng, commands=40):
        twin, snapshot = random_game(seed)[0], original.snapshot()
        twin.restore(snapshot)
        assert state_of(twin) == state_of(original)
        if twin.prompt is not None:
            command = random_command(twin.prompt, rng)
            assert twin.apply(command) == original.copy().apply(command)
            assert original.snapshot() == snapshot != twin.snapshot()


def test_a_game_is_rebuilt_only_at_a_move():
    game = Game(Rules(), [Player("Ann")])
    with pytest.raises(BadInput, match="where a move is wanted"):
        Game.from_view(game.view(), game.start(), seed=1)


def test_no_source_outside_the_engine_looks_at_a_games_table():
    root = Path(package.__file__).parent
    outside = [path for path in root.rglob("*.py") if root / "engine" not in path.parents]
    reaching = re.compile(r"game\.table\b|engine\.(table|steps)\b")
    assert [path.name for path in outside if reaching.search(path.read_text("utf-8"))] == []
