"""The title's picture in motion: the harbour, its rays, wheel and water, and the cards that fan open."""

import math
from collections.abc import Iterator
from functools import lru_cache

from pygame import Surface, transform

from game.engine import DOLLAR, Card
from game.ui.kit import Canvas, Host
from game.ui.kit.backdrops import MELT_SECONDS, Backdrop, picture, ready
from game.ui.kit.compositor import Layer
from game.ui.kit.geometry import Viewport
from game.ui.kit.motion import between, clamp, ease, ease_out, opacity, part, rise_and_fall
from game.ui.scenes.title.layout import TitleLayout
from sprites import chips, harbour, poses
from sprites.theme import NIGHT, CardStyle

# Places are in the picture's units, from the middle of the sun.
FAN = ((Card.parse("JH"), (-62, 26), 12), (Card.parse("AS"), (56, 30), -9))
CLOSED_FAN = (0, 52)
CARD_WIDTH = 188
CHIP_STACKS = ((400, (-208, 203)), (75, (-166, 218)), (4000, (208, 203)), (20, (168, 218)))
CHIP_WIDTH = 50
SPARKLE = (166, -84)
GLINTS = (
    *((-204, 98, 30), (-158, 99, 44), (-176, 107, 40), (-136, 108, 20), (-156, 116, 36)),
    *((160, 98, 34), (214, 99, 46), (276, 99, 40), (176, 107, 52), (244, 108, 44), (154, 116, 26)),
)
"""The middle and the length of each streak on the water."""
DUSK_PAST_THE_MENU = 126

FAN_SECONDS, SPARKLE_SECONDS = 0.5, 0.6
# The melting, the fan and the rays each take most of a frame, so they come one after another.
FANNED_AT = MELT_SECONDS + FAN_SECONDS
OPENED_AT = FANNED_AT + SPARKLE_SECONDS
RAY_SECONDS, RAY_DEGREES = 2.5, 11
WHEEL_DEGREES_A_SECOND = 5
DRIFT_STEPS_A_SECOND = 15
RESTS_AFTER, SLOWING_SECONDS = 5.0, 2.0
"""With nobody at the controls the wheel and the water come to rest, and the game then draws nothing."""

# Other screens push these out of the sprite cache, and coming back must not wait for them.
_kept_card = lru_cache(len(FAN))(poses.lying_card)
_kept_stack = lru_cache(len(CHIP_STACKS))(chips.chip_stack)


class Sunset:
    """Nothing waits for it: the picture melts in, and begins to move, whenever it has been painted."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._backdrop = Backdrop(host)
        self._view: harbour.View | None = None
        """The view that has been painted."""
        self._age = self._rays_age = self._quiet_for = self._drift = 0.0
        self._rays: Surface | None = None
        self._wheel: Surface | None = None
        self._props = _draw_props(_view_in(host.viewport).scale, host.settings.card_style)

    @property
    def fanned(self) -> bool:
        """Whether all that is quick has finished moving, so that a slow frame would go unnoticed."""
        return self._age >= FANNED_AT

    def stir(self) -> None:
        """Somebody is at the controls."""
        self._quiet_for = 0.0

    def hurry(self) -> None:
        self._age = max(self._age, OPENED_AT)

    def update(self, dt: float) -> bool:
        view = _view_in(self._host.viewport)
        wanted = picture(harbour.paint_harbour, view)
        if view != self._view:
            painted = ready(self._host, wanted) is not None
            # The title's first frame, in which no time passes, must not wait for a prop.
            if not self._host.workers.inline and (not dt or next(self._props, None) or not painted):
                return False
            self._view, self._rays, self._wheel, self._rays_age = view, None, None, 0.0
        changed = self._backdrop.update(wanted, dt)
        if not self._host.settings.animated:
            self.hurry()
        opening = self._age < OPENED_AT
        self._age += dt
        return self._turn_rays(view, dt) | self._turn_wheel(view, dt) | opening | changed

    def draw(self, canvas: Canvas) -> None:
        view, layout = _view_in(canvas.viewport), TitleLayout(canvas.stage)
        self._backdrop.draw(canvas, picture(harbour.paint_harbour, view), NIGHT)
        if view == self._view:
            self._draw_harbour(canvas, layout, view)
        if self._view is not None:
            self._draw_table(canvas, layout)

    def _turn_rays(self, view: harbour.View, dt: float) -> bool:
        if self._rays_age >= RAY_SECONDS:
            return False
        sunlight = ready(self._host, picture(harbour.paint_sunlight, view))
        if sunlight is None or not self.fanned:
            return False
        self._rays_age = self._rays_age + dt if self._host.settings.animated else RAY_SECONDS
        still_to_turn = (1 - clamp(self._rays_age / RAY_SECONDS)) ** 2
        self._rays = harbour.rays(view, sunlight, -RAY_DEGREES * still_to_turn)
        return True

    def _turn_wheel(self, view: harbour.View, dt: float) -> bool:
        before = self._drifted
        self._quiet_for += dt
        if self._host.settings.animated:
            self._drift += dt * (1 - part(self._quiet_for, RESTS_AFTER - SLOWING_SECONDS, RESTS_AFTER))
        if self._wheel is not None and self._drifted == before:
            return False
        self._wheel = harbour.big_wheel(view.scale, WHEEL_DEGREES_A_SECOND * self._drifted)
        return True

    @property
    def _drifted(self) -> float:
        """The seconds for which the wheel and the water have moved. So slow a motion needs few frames."""
        return math.floor(self._drift * DRIFT_STEPS_A_SECOND) / DRIFT_STEPS_A_SECOND

    def _draw_harbour(self, canvas: Canvas, layout: TitleLayout, view: harbour.View) -> None:
        if self._rays is not None:
            area = harbour.sunlit_area(view)
            canvas.layers.append(
                Layer(self._rays, (*area.topleft, *area.size), opacity(self._rays_age / SPARKLE_SECONDS))
            )
        shown = ease(clamp(self._age / MELT_SECONDS))
        if self._wheel is not None:
            canvas.sprite(self._wheel, layout.from_sun(*harbour.WHEEL_HUB), opacity(shown))
        for index, (across, down, length) in enumerate(GLINTS):
            swell = self._drifted * 1.3 + index * 2.4
            streak = harbour.glint((canvas.px(length * layout.zoom), canvas.px(2.4 * layout.zoom)))
            place = layout.from_sun(across + 4 * math.sin(swell * 0.7), down)
            canvas.sprite(streak, place, opacity(shown * (0.62 + 0.25 * math.sin(swell))))

    def _draw_table(self, canvas: Canvas, layout: TitleLayout) -> None:
        alpha = opacity(ease(clamp(self._age / MELT_SECONDS)))
        spread = ease(part(self._age, MELT_SECONDS, FANNED_AT))
        for card, place, angle in FAN if spread else FAN[-1:]:  # One would show through the other.
            width = canvas.px(CARD_WIDTH * layout.zoom)
            sprite = _kept_card(card, width, canvas.card_style, angle if spread == 1 else 0)
            if 0 < spread < 1:
                sprite = transform.rotozoom(sprite, angle * spread, 1)
            canvas.sprite(sprite, layout.from_sun(*between(CLOSED_FAN, place, spread)), alpha)
        for dollars, place in CHIP_STACKS:
            stack = _kept_stack(dollars * DOLLAR, canvas.px(CHIP_WIDTH * layout.zoom))
            canvas.sprite(stack, layout.from_sun(*place), alpha)
        if flash := part(self._age, FANNED_AT, OPENED_AT):
            size = 26 * ease_out(flash) + 18 * rise_and_fall(flash)
            canvas.sprite(harbour.sparkle(canvas.px(size * layout.zoom)), layout.from_sun(*SPARKLE))


def _draw_props(scale: float, style: CardStyle) -> Iterator[Surface]:
    """Puts the cards and chips in the cache, one at each step, while the harbour is being painted."""
    for card, _, angle in FAN:
        yield poses.lying_card(card, round(CARD_WIDTH * scale), style, 0)
        yield poses.lying_card(card, round(CARD_WIDTH * scale), style, angle)
    for dollars, _ in CHIP_STACKS:
        yield chips.chip_stack(dollars * DOLLAR, round(CHIP_WIDTH * scale))


@lru_cache(maxsize=1)
def _view_in(viewport: Viewport) -> harbour.View:
    layout, scale = TitleLayout(viewport.stage), viewport.scale
    dusk = (layout.row(0, 0).right - layout.sun[0]) / layout.zoom + DUSK_PAST_THE_MENU
    return harbour.View(
        viewport.pixels, scale * layout.zoom, (layout.sun[0] * scale, layout.sun[1] * scale), dusk
    )
