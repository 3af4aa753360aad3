"""The places that a scene can ask to go to, as small values. `routes` turns each into its scene.

host.go(Screen.SETTINGS)
host.go(ToChart(rules))
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # The title's menu needs this file, and must not wait for these.
    from datetime import date
    from pathlib import Path

    from game.engine import Event, Rules, TableView
    from game.odds import Cell
    from game.players import Setup
    from game.players.game_plan import GamePlan
    from game.storage import GameRecord
    from game.tour.preparing import Contest
    from game.tour.stops import Stop
    from game.training.drills import Drill, Hands
    from game.training.grading import Grader
    from game.training.standards import AnyStandard


class Screen(Enum):
    """The places that need to be told nothing."""

    TITLE = auto()
    LOBBY = auto()
    TOUR = auto()
    FINALE = auto()
    DAILY = auto()
    SAVED_GAME = auto()
    LESSON = auto()
    RULES = auto()
    TEST_MODE = auto()
    TRAIN = auto()
    TEST_OUT = auto()
    RECORDS = auto()
    TROPHIES = auto()
    SETTINGS = auto()
    CASINO_PARTS = auto()
    PROFILES = auto()
    KEY_HELP = auto()


class ToNewGame(NamedTuple):
    setup: Setup
    fresh_stakes: bool = False
    """Whoever is broke has already said yes to one."""


class ToPracticeTable(NamedTuple):
    """A table that looks like a game's own but stores nothing, and so can be given to `Host.prepare`."""

    rules: Rules
    seat_count: int


class ToContest(NamedTuple):
    """Begins an event of the Tour or a day's deal, or goes on with the attempt that is under way."""

    contest: Contest


class ToSavedContest(NamedTuple):
    """For the title, which knows a contest only by the key that its game is saved under."""

    key: str


class ToStop(NamedTuple):
    """The Tour's map, with this stop chosen."""

    stop: Stop


class ToDay(NamedTuple):
    """The calendar, with this day chosen."""

    day: date


class ToKeyHelp(NamedTuple):
    offered: tuple[Enum, ...]
    """The optional actions that this table has a use for. The kit, which defines them, imports this file."""
    away: tuple[Enum, ...] = ()
    """Those that do nothing in this contest."""


class ToTableRules(NamedTuple):
    rules: Rules
    several_spots: bool = False
    studying: bool = True
    """False, during a contest, closes the ways on to the chart and the lesson."""
    set_deals: bool = False
    basic: bool = False
    """As for `ToChart`."""


class ToLesson(NamedTuple):
    """The lesson in the game that this table deals."""

    rules: Rules


class ToRuleEditor(NamedTuple):
    rules: Rules
    changed: Callable[[Rules], object]


class ToChart(NamedTuple):
    rules: Rules
    marked: Cell | None = None
    saved_as: str = ""
    plan: GamePlan | None = None
    """Already fitted to the table. By default the profile's saved plan, if it has one."""
    basic: bool = False
    """Basic strategy alone, whatever plan is saved. A contest never goes by a plan."""


class ToCard(NamedTuple):
    """Saves the plan's strategy card, and opens it in the browser."""

    plan: GamePlan
    table: str
    """What the card calls the plan's table."""


class ToSimulationLab(NamedTuple):
    rules: Rules
    plan: GamePlan | None = None
    """A plan to try, saved or not. The lab opens on it, with its table and bankroll."""


class ToPlanner(NamedTuple):
    rules: Rules
    """The table to begin with, unless the profile has a plan."""


class ToDrill(NamedTuple):
    """Goes back to Train, or opens it, with this drill chosen, at the table of the profile's plan."""

    drill: Drill
    hands: Hands | None = None
    """All of them, by default."""


class ToHistory(NamedTuple):
    record: GameRecord
    grader: Grader


class ToReview(NamedTuple):
    record: GameRecord
    seat: int
    grader: Grader
    standard: AnyStandard | None = None
    """What it opens on, in place of the player's own choice."""


class ToDeckCheck(NamedTuple):
    record: GameRecord


class ToReplay(NamedTuple):
    heading: tuple[str, str]
    opening: TableView
    events: Sequence[Event]
    notes: Mapping[int, str]
    """Things to say, each from the event with its index onwards."""


class ToScenarioFile(NamedTuple):
    path: Path


Route = (
    Screen
    | ToNewGame
    | ToPracticeTable
    | ToContest
    | ToSavedContest
    | ToStop
    | ToDay
    | ToKeyHelp
    | ToTableRules
    | ToLesson
    | ToRuleEditor
    | ToChart
    | ToCard
    | ToSimulationLab
    | ToPlanner
    | ToDrill
    | ToHistory
    | ToReview
    | ToDeckCheck
    | ToReplay
    | ToScenarioFile
)
