"""The panel at the end of a contest that presents the current profile's new trophies, one after another."""

from functools import partial

from game.trophies import Cabinet, mark_announced
from game.ui.kit import Box, Canvas, Host
from game.ui.kit.motion import ease_out, opacity, part
from game.ui.kit.typography import HEADING, SMALL
from game.ui.kit.widgets.buttons import icon_button
from game.ui.kit.widgets.grounds import divider
from game.ui.kit.widgets.headings import eyebrow, gilded
from game.ui.kit.widgets.page import panel
from game.ui.kit.widgets.trophies import PRIZE_HEIGHT, Prizes, draw_glow, draw_trophy
from game.ui.sound import Sound
from sprites.theme import GOLD, MUTED

RISEN, TURNED = 0.5, 0.9
"""The seconds until the trophy is up, and until its prize faces the player."""
SECONDS_EACH = 3.5
_RISE = 22
_TALLEST_TROPHY = 168
_ARROW = 26


class PrizeCard:
    """It comes to rest on the last. One that is never shown is announced at the next table."""

    def __init__(self, host: Host) -> None:
        self._host, self._profile = host, host.store.profiles.current
        new = Cabinet.of(host.store).unannounced
        self.trophies = tuple(sorted(new, key=lambda trophy: trophy.prize is not None))
        self._prizes = Prizes(host)
        self._shown = 0
        self._age = 0.0 if host.settings.animated else TURNED
        self._turns_itself = True
        self._announced: set[int] = set()

    def hurry(self) -> None:
        self._age = max(self._age, TURNED)

    def update(self, dt: float) -> bool:
        if not (self.trophies and dt):  # No time passes in a rehearsal, which nobody sees.
            return False
        if self._shown not in self._announced:
            self._announced.add(self._shown)
            mark_announced(self._host.store, self._profile, [self.trophies[self._shown]])
            self._host.play(Sound.BONUS)
        moving, self._age = self._age < TURNED, self._age + dt
        if self._turns_itself and self._age >= SECONDS_EACH and self._shown < len(self.trophies) - 1:
            self._show(self._shown + 1)
            return True
        return moving

    def draw(self, canvas: Canvas, box: Box) -> None:
        trophy, count = self.trophies[self._shown], len(self.trophies)
        heading, rest = panel(canvas, box).cut_top(18, 6)
        words = "New trophy" if count == 1 else f"New trophy {self._shown + 1} of {count}"
        eyebrow(canvas, words, heading, GOLD, "centre")
        if trophy.prize is not None:
            prize, rest = rest.cut_bottom(PRIZE_HEIGHT, 4)
            line, rest = rest.cut_bottom(10)
            divider(canvas, line)
            self._prizes.draw(canvas, prize, trophy.prize, turned=ease_out(part(self._age, RISEN, TURNED)))
        task_height = min(rest.h / 3, canvas.paragraph_height(trophy.task, SMALL, rest.w))
        task, rest = rest.middle(h=min(rest.h, _TALLEST_TROPHY + 40 + task_height)).cut_bottom(task_height, 1)
        name, picture = rest.cut_bottom(28, 4)
        risen = ease_out(part(self._age, 0, RISEN))
        draw_glow(canvas, picture.centre, picture.h * 1.3, opacity(risen))
        draw_trophy(
            canvas, picture.moved(0, _RISE * (1 - risen)).centre, picture.h, trophy, alpha=opacity(risen)
        )
        gilded(canvas, trophy.name, name, HEADING._replace(size=21), "centre")
        canvas.paragraph(trophy.task, task, SMALL, MUTED, "centre")
        if count > 1:
            arrows = box.inset(8).cut_top(120)[0].cut_bottom(_ARROW + 6)[0]
            icon_button(
                canvas, arrows.cut_left(_ARROW)[0], "left", "Previous trophy", partial(self._turn, -1)
            )
            icon_button(canvas, arrows.cut_right(_ARROW)[0], "right", "Next trophy", partial(self._turn, 1))

    def _turn(self, by: int) -> None:
        self._turns_itself = False
        self._show((self._shown + by) % len(self.trophies))

    def _show(self, index: int) -> None:
        self._shown, self._age = index, 0.0 if self._host.settings.animated else TURNED
