"""The README and design/ are held to the code."""

import doctest
import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import game
import sprites

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "design").glob("*.md"))]


def test_the_promised_names_are_exactly_those_offered():
    rows = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", (ROOT / "design/promises.md").read_text("utf-8"), re.M)
    promised = {module: sorted(re.findall(r"`(\w+)`", names)) for module, names in rows}
    found = (
        each.name
        for top in (game, sprites)
        for each in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")
    )
    modules = [game, sprites, *map(importlib.import_module, found)]
    offering = [module for module in modules if vars(module).get("__all__")]
    assert {module.__name__: sorted(module.__all__) for module in offering} == promised
    assert all(getattr(module, name) is not None for module in offering for name in module.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)$", (page.parent / target).read_text("utf-8"), re.M)
            assert heading in [each.lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(design/{page.name})" not in readme] == []


def test_the_overviews_example_runs_as_shown():
    result = doctest.testfile(str(ROOT / "design/overview.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0
