"""Keeps every test away from the real screen, speakers and data folder, and shares their slow work."""

import gc
import os
import random
from types import SimpleNamespace

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# By default the collector would go through everything that the tests share every few frames.
gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    """A long test that came last would leave the other processes idle."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests last for the whole run, so the collector need not look at them.


@pytest.fixture(scope="session", autouse=True)
def remembered_work():
    from tests.support.remembering import remember_drawings  # Not before the variables above are set.

    with pytest.MonkeyPatch.context() as patch:
        remember_drawings(patch)
        yield


@pytest.fixture
def own_sprite_cache(monkeypatch):
    """An empty one, for a test that would otherwise clear what the others share."""
    from sprites import cache

    monkeypatch.setattr(cache, "_wholes", cache._Shelf())
    monkeypatch.setattr(cache, "_parts", cache._Shelf())
    monkeypatch.setattr(cache, "_budget", cache._budget)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def repeatable_luck(monkeypatch):
    """Even a game with no seed deals the same cards on every run, so that no test passes only by chance."""
    source = random.Random(os.environ.get("TEST_LUCK", "0"))
    monkeypatch.setattr("game.engine.randomness.os", SimpleNamespace(urandom=source.randbytes))


@pytest.fixture(autouse=True)
def shared_odds(tmp_path_factory, monkeypatch):
    """A table's odds take seconds, so the processes of one run work each out only once between them."""
    own = tmp_path_factory.getbasetemp()
    folder = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    monkeypatch.setattr("game.odds.cache.data_folder", lambda: folder)
