"""A seeded monkey that drives the real loop at random, checking after every turn that nothing has broken.

python -m tests.support.monkey EVENTS [SEED [PRESET SEATS | tour]]

With a preset and seats, such as `london hunch,human:2`, it stays at that table.
With `tour`, it goes round the Tour's events and the days' deals.
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

import pygame

from game.engine import PRESETS, MoveWanted
from game.engine.shoe import count_by_index
from game.tour.contests import EVENTS, TourEvent
from game.tour.daily import DailyDeal, today
from game.ui.destinations import Screen, ToContest
from game.ui.scenes.chart import ChartScene
from game.ui.scenes.planner.columns import Column
from game.ui.scenes.records.graded_scene import GradedScene
from game.ui.scenes.table.contests.scene import ContestScene
from game.ui.scenes.table.scene import TableScene
from game.ui.stage.move_buttons import MOVE_ACTIONS
from game.ui.stage.playing_scene import PlayingScene
from tests.benchmarks.scratch_home import scratch_home
from tests.support.contests import attempt_at, grant_stars, play
from tests.support.window import Window, key_down, wheel

KEYS = [
    *"hsdprynbockfemqzxgtvi?+-12345670",
    *["space", "enter", "tab"] * 4,
    "escape",
    "backspace",
    "delete",
    "f1",
]
KEYS += ["left", "right", "up", "down", "home", "end", "page up", "page down"]
TEXTS = [
    "7",
    "25",
    "1000000",
    "0",
    "-3",
    "2.5k",
    "２５",
    "$1,5",
    "Zoë",
    "明美",
    "مريم",
    "हिन्दी",
    "🂡😀",
    "=1+1",
    "\x00\n",
    "W" * 60,
    "AS 10 k",
]
SIZES = [(960, 600), (961, 777), (1280, 720), (1700, 610), (970, 1200)]
FILES = {
    "good.toml": b'[[scenario]]\nname="A win"\nbets=[10]\ncards="10 9 K 8"\nmoves="stand"\nnet=[10]',
    "wrong.toml": b'[[scenario]]\nname = "No moves"\nbets = [10, 0]\ncards = "10 9 K 8"\nnet = [1, 2]\n',
    "count.toml": b'tags = [-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1]\nplays = ["soft 13 v 2: surrender 9"]',
    "picture.png": bytes(range(256)),
    "empty.toml": b"",
}
LONGEST_WAIT = 90
"""Seconds of game time within which a table must want something of a person."""


class Monkey:
    def __init__(self, window, seed, folder):
        self.window = window
        self.random = random.Random(seed)
        self.events = 0
        self.visits = Counter()
        self.faults = set()
        """Flaws of layout, which are collected and do not stop the run."""
        self._pressed = Counter()
        self._waited = 0
        self._ledgers = {}
        self._files = [Path(folder), Path(folder) / "missing.toml", *(Path(folder) / name for name in FILES)]
        for name, content in FILES.items():
            (Path(folder) / name).write_bytes(content)

    def run(self, events):
        antics = {
            self._click_a_control: 40,
            self._press_a_key: 34,
            self._click_anywhere: 6,
            self._drag: 3,
            self._type: 4,
            self._turn_the_wheel: 3,
            self._pause: 10,
            self._lose_focus: 1,
            self._drop_a_file: 0.15,
            self._resize: 0.15,
            self._go_home: 0.4,
        }
        while self.events < events:
            self.random.choices(list(antics), list(antics.values()))[0]()
            self.window.app.running = True  # It may press Quit, but it may not leave.

    def haunt(self, kind, opening, turns):
        """Spend so many turns in one kind of scene. `opening` leads there from the title, again and again."""
        app = self.window.app
        kinds = {each.__name__ for each in (kind, *kind.__subclasses__())}
        while sum(self.visits[name] for name in kinds) < turns:
            if app.return_to(kind) is None:
                app.go_home()
                opening(self.window)
                self.window.until(lambda: isinstance(app.scene, kind))
            self.run(self.events + 1)

    def tour(self, contests, outing=60):
        """The map, the calendar and the cabinet; then each contest's last rounds, and how it ends.

        In each place it is left to itself for an `outing` of so many events.
        """
        app = self.window.app
        for route in (Screen.TOUR, Screen.DAILY, Screen.TROPHIES):
            self._set_down(route)
            self.run(self.events + outing)
        for contest in contests:
            app.go_home()
            if isinstance(contest, TourEvent):  # It may have changed its profile since the last.
                grant_stars(app.store, EVENTS[: contest.stop.stars_needed])
            left = play(attempt_at(app.store, contest), contest.rounds - self.random.randint(1, 3))
            left.record.leave()
            self._set_down(ToContest(contest))
            self.run(self.events + outing)
            self._play_out()
            self.run(self.events + outing)

    def _set_down(self, route):
        self.window.app.go_home()
        self.window.app.go(route)
        self._send()

    def _play_out(self):
        """Left to itself it would seldom see a contest to its end."""
        table = self.window.app.return_to(ContestScene)
        while self.window.scene is table:
            table.stage.update(0, pace=0)  # The cards in the air land at once.
            wanted = table.decision
            move = self.random.choice(wanted.moves) if isinstance(wanted, MoveWanted) else None
            self.window.press("space" if move is None else MOVE_ACTIONS[move].value.key)
            self._send(dt=0.4)

    def _send(self, *events, dt=None):
        self.events += len(events)
        dt = dt or self.random.choice((0.016, 0.016, 0.1, 0.4))
        self.window.frame(*events, dt=dt)
        self._check(min(dt, 0.1))

    def _click_a_control(self):
        """Prefers what it has pressed least, and so finds its way into every corner."""
        scene = type(self.window.scene).__name__
        names = self._usable_names()
        name = self.random.choices(names, [1 / (1 + self._pressed[scene, name]) for name in names])[0]
        self._pressed[scene, name] += 1
        place = self.window.place_of(name)
        if isinstance(self.window.find(name).id, Column):
            self._pull(place)
            return
        for _ in range(self.random.choice((1, 1, 1, 2))):
            self._click(place, 1)

    def _click_anywhere(self):
        width, height = self.window.app.display.window.size
        self._click(
            (self.random.randint(-20, width + 20), self.random.randint(-20, height + 20)),
            self.random.randint(1, 5),
        )

    def _drag(self):
        """From one control to another. A key may come before it lets go."""
        start, end = map(self.window.place_of, self.random.choices(self._usable_names(), k=2))
        self._send(
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
            pygame.Event(pygame.MOUSEMOTION, pos=end),
        )
        if self.random.random() < 0.2:
            self._press_a_key()
        self._send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))

    def _pull(self, place):
        """One of the planner's towers, up and down and perhaps off the window."""
        self._send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=1))
        for _ in range(3):
            place = place[0] + self.random.randint(-30, 30), place[1] + self.random.randint(-200, 200)
            self._send(pygame.Event(pygame.MOUSEMOTION, pos=place))
        self._send(pygame.Event(pygame.MOUSEBUTTONUP, pos=place, button=1))

    def _usable_names(self):
        return [name for name in self.window.controls if name != "Full screen"]

    def _click(self, place, button):
        down, up = (
            pygame.Event(kind, pos=place, button=button)
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        if self.random.random() < 0.5:
            self._send(down, up)
        else:
            self._send(down)
            self._send(up)

    def _press_a_key(self):
        """Sometimes several keys in one frame, sometimes held, sometimes with Shift or Ctrl."""
        events = []
        for key in self.random.choices(KEYS, k=self.random.choice((1, 1, 1, 3))):
            down = key_down(key, self.random.choice([0] * 8 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL]))
            events += [*down * self.random.choice((1, 1, 1, 3)), pygame.Event(pygame.KEYUP, key=down[0].key)]
        self._send(*events)

    def _type(self):
        kind = self.random.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
        self._send(pygame.Event(kind, text=self.random.choice(TEXTS)))

    def _turn_the_wheel(self):
        self._send(wheel(self.random.choice((-3, -1, -0.3, 0.3, 1, 3))))

    def _pause(self):
        for _ in range(self.random.randint(1, 8)):
            self._send(dt=self.random.choice((0.1, 0.1, 3600)))

    def _lose_focus(self):
        self._send(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWMINIMIZED))
        self._send(pygame.Event(pygame.WINDOWRESTORED))

    def _drop_a_file(self):
        self._send(pygame.Event(pygame.DROPFILE, file=str(self.random.choice(self._files))))

    def _resize(self):
        self.window.app.display.window.size = self.random.choice(SIZES)
        self._send(*pygame.event.get())

    def _go_home(self):
        """Esc must lead out of anything, given the one button that leaves a game."""
        self._send(pygame.Event(pygame.TEXTEDITING, text=""))  # An input method would take the first Esc.
        for _ in range(4 * len(self.window.app.scenes) + 4):
            if len(self.window.app.scenes) == 1:
                return
            way_out = next((name for name in ("Title screen", "Leave") if self.window.can_press(name)), None)
            if way_out is None:
                self.window.press("escape")
            else:
                self.window.click(way_out)
            self.window.app.running = True
        raise AssertionError(f"Stuck in {self.window.app.scenes}")

    def _check(self, dt):
        window, scene = self.window, self.window.scene
        self.visits[type(scene).__name__] += 1
        assert any(control.enabled for control in window.controls.values()), f"{scene} has nothing to press"
        if self.random.random() < 0.1:
            self.faults |= {f"{type(scene).__name__}: {fault}" for fault in window.layout_faults()}
        self._check_no_help(window.app.scenes)
        if not isinstance(scene, PlayingScene) or not window.app.running:
            self._waited = 0
            return
        view = scene.session.game.view()
        if scene.session.setup.deals:  # Set deals take no side bets, so their felt is laid without them.
            view = replace(view, rules=replace(view.rules, perfect_pairs=False, twenty_one_plus_three=False))
        if not scene.stage.busy:
            assert scene.stage.view == view, "The screen is not what the engine says."
        self._waited = self._waited + dt if scene.waiting else 0
        assert self._waited < LONGEST_WAIT, "The table is stuck."
        self._check_cards(scene.session.game.table, view)
        self._check_money(scene, view)

    def _check_no_help(self, scenes):
        """Nothing that shows or marks a move opens over a contest that is still being played."""
        if any(isinstance(scene, ContestScene) and scene.attempt.result is None for scene in scenes):
            assert not any(isinstance(scene, ChartScene | GradedScene) for scene in scenes)

    def _check_cards(self, table, view):
        in_hands = [card for player in table.players for hand in player.hands for card in hand]
        everywhere = [
            *table.shoe.deck,
            *table.shoe.discards,
            *in_hands,
            *table.dealer,
            *filter(None, [table.hole_card]),
        ]
        assert count_by_index(everywhere) == count_by_index(view.rules.new_deck())

    def _check_money(self, scene, view):
        """Within a round, a bankroll and its stakes change by exactly what it is seen to win or lose."""
        players = view.players.values()
        worth = [player.bankroll + player.at_stake for player in players]
        before_the_round = [cents - player.net for cents, player in zip(worth, players, strict=True)]
        assert all(seat.bankroll >= 0 for seat in view.seats)
        if self._ledgers.get("scene") is scene and view.dealer:
            if self._ledgers["round"] == view.round:
                assert before_the_round == self._ledgers["before"]
            elif self._ledgers["round"] == view.round - 1 and self._ledgers["settled"]:
                assert before_the_round == self._ledgers["worth"]
        if view.dealer:
            self._ledgers = {
                "scene": scene,
                "round": view.round,
                "before": before_the_round,
                "worth": worth,
                "settled": not view.round_open,
            }


if __name__ == "__main__":
    with scratch_home() as home, Window(speed="fast") as opened:
        seed = int(sys.argv[2]) if len(sys.argv) > 2 else 0
        monkey = Monkey(opened, seed, home)
        try:
            if sys.argv[3:] == ["tour"]:
                days = [DailyDeal(today() - timedelta(days)) for days in range(10)]
                while monkey.events < int(sys.argv[1]):
                    monkey.tour(monkey.random.sample([*EVENTS, *days], 5))
            elif len(sys.argv) > 3:
                # With a seed it is practice, so the monkey can sit down again after going broke.
                sit_down = partial(Window.sit_down, seats=sys.argv[4], rules=PRESETS[sys.argv[3]], seed=seed)
                monkey.haunt(TableScene, sit_down, int(sys.argv[1]))
            else:
                monkey.run(int(sys.argv[1]))
        finally:
            print(
                f"{monkey.events:,} events. Turns in each scene: {dict(monkey.visits)}",
                *sorted(monkey.faults),
                sep="\n",
            )
