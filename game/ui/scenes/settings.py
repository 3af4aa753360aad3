"""The settings. Each applies at once, and the cards beside them show how."""

from functools import partial
from typing import Any

from game.engine import Card
from game.ui.kit import Box, Canvas, Scene
from game.ui.kit.widgets.cards import draw_fan
from game.ui.kit.widgets.choices import Options, option_row
from game.ui.kit.widgets.page import GAP, ROW, felt_panel, page, panel
from game.ui.settings import COACH_MODES, SPEEDS, STANDARDS, VOLUMES
from game.ui.sound import Sound
from sprites.theme import BACKS, FELTS

SAMPLE = (None, *map(Card.parse, ("7C", "QD", "10H", "AS")))
STEPPER_WIDTH = 200

LOOK: Options = {
    "felt": ("Felt", {felt: felt.capitalize() for felt in FELTS}),
    "card_back": ("Card back", {back: back.capitalize() for back in BACKS}),
    "four_colour": ("Four-colour deck", None),
    "large_index": ("Large card indices", None),
    "large_text": ("Larger text", None),
    "full_screen": ("Full screen", None),
}
MOTION_AND_SOUND: Options = {
    "speed": ("Speed", {speed: speed.capitalize() for speed in SPEEDS}),
    "reduced_motion": ("Reduced motion", None),
    "volume": ("Volume", {volume: f"{volume}%" for volume in VOLUMES}),
    "muted": ("Mute", None),
}
COACH: Options = {
    "coach": ("Coach", COACH_MODES),
    "standard": ("Judge me against", STANDARDS),
    "show_count": ("Show the Hi-Lo count", None),
    "count_checks": ("Ask me for the count now and then", None),
}


class SettingsScene(Scene):
    def draw(self, canvas: Canvas) -> None:
        left, right = page(canvas, "Settings", self.back)[0].columns(2, GAP)
        sample, look = left.cut_top(left.h - 320, GAP)
        draw_fan(canvas, SAMPLE, felt_panel(canvas, sample, 22), spread=0.62)
        self._draw_options(canvas, panel(canvas, look, "Look"), LOOK)
        motion, coach = right.rows(2, GAP)
        self._draw_options(canvas, panel(canvas, motion, "Motion and sound"), MOTION_AND_SOUND)
        self._draw_options(canvas, panel(canvas, coach, "Learning"), COACH)

    def _draw_options(self, canvas: Canvas, box: Box, options: Options) -> None:
        for row, (key, (label, choices)) in zip(box.rows(len(options)), options.items(), strict=True):
            line, value, change = (
                row.middle(h=ROW),
                getattr(self.host.settings, key),
                partial(self._change, key),
            )
            option_row(canvas, line, label, choices, value, change, STEPPER_WIDTH, wraps=key != "volume")

    def _change(self, key: str, value: Any) -> None:
        self.host.change_settings(**{key: value})
        if key in ("volume", "muted"):
            self.host.play(Sound.CHIPS)
