"""Everybody meets the same table and the same opening cards, on any machine and in every release.

The file was recorded once. If a test here fails, mend the game: people have shared results for these days.
"""

import json
import os
import subprocess
import sys
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

from game.engine import Rules
from game.engine.events import CardDealt
from game.odds import cache
from game.tour.daily import DailyDeal
from game.tour.preparing import alone_at, play_alone
from tests.support.days import AT_THE_PARLOUR

RECORDED = json.loads((Path(__file__).parents[1] / "data/daily-deals.json").read_text())
TABLES, DAYS = RECORDED["tables"], RECORDED["days"]
PRINT_A_DAY = """
import sys
from game.cli import main
assert main(["daily", "--date", sys.argv[1], "--style", "hunch", "--json"]) == 0
assert "pygame" not in sys.modules
"""


def played_by(style, day):
    deal = DailyDeal(date.fromisoformat(day))
    return play_alone(alone_at(deal), deal.seed, style)


def opening_of(played):
    """The player's first two cards, and the up card."""
    first, second, *_ = (event.card for event in played.events if isinstance(event, CardDealt))
    return f"{first} {second} v {played.final.dealer[0]}"


@pytest.mark.parametrize("day", DAYS)
def test_a_day_has_its_recorded_table_and_opening_cards(day):
    place, recorded = DailyDeal(date.fromisoformat(day)).place, DAYS[day]
    assert place.key == recorded["place"]
    assert asdict(place.rules) == asdict(Rules()) | TABLES["parlour"] | TABLES[place.key]
    assert list(map(opening_of, played_by("cautious", day))) == recorded["rounds"].split(", ")


def test_the_recorded_days_cover_every_table():
    places = {DailyDeal(date.fromordinal(ordinal)).place.key for ordinal in range(740_000, 740_100)}
    assert {day["place"] for day in DAYS.values()} == places == set(TABLES)


@pytest.mark.parametrize("day", DAYS)
def test_no_way_of_playing_changes_a_later_rounds_cards(day):
    rounds = played_by("hunch", day)
    assert list(map(opening_of, rounds)) == DAYS[day]["rounds"].split(", ")
    cards_used = [
        [each.final.cards_on_table for each in game] for game in (rounds, played_by("cautious", day))
    ]
    assert cards_used[0][:-1] != cards_used[1][:-1]


def test_neither_the_time_zone_nor_the_hash_seed_changes_a_byte():
    def printed(zone, hash_seed):
        changes = {"TZ": zone, "PYTHONHASHSEED": hash_seed, "BLACKJACK_HOME": str(cache.data_folder())}
        command = [sys.executable, "-c", PRINT_A_DAY, str(AT_THE_PARLOUR)]
        return subprocess.run(command, env=os.environ | changes, capture_output=True, check=True).stdout

    east = printed("EAST-14", "1")
    assert east == printed("WEST+12", "2")
    openings = DAYS[str(AT_THE_PARLOUR)]["rounds"].split(", ")
    for line, opening in zip(east.splitlines(), openings, strict=True):
        played, (first, _, _, up) = json.loads(line), opening.split()
        assert (played["seats"][0]["hands"][0]["cards"][0], played["dealer"]["cards"][0]) == (first, up)
