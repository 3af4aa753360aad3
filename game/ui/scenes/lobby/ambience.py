"""The chosen place's light, behind the lobby and behind Customise, and the bar across the top of both."""

from game.engine import format_money
from game.ui.kit import Callback, Canvas, Host
from game.ui.kit.backdrops import Backdrop, Picture, picture
from game.ui.kit.typography import ACTION
from game.ui.kit.widgets.faces import draw_face, likeness_of
from game.ui.kit.widgets.header import header_bar
from game.ui.kit.widgets.headings import gilded
from game.ui.scenes.lobby.draft import Draft
from game.ui.scenes.lobby.layout import lay_out_lobby
from sprites import lobby
from sprites.theme import IVORY


class Ambience:
    def __init__(self, host: Host, draft: Draft) -> None:
        self._host = host
        self._draft = draft
        self._backdrop = Backdrop(host)
        self._likeness = likeness_of(host.store, draft.profile)

    def update(self, dt: float) -> bool:
        return self._backdrop.update(self._picture, dt)

    def draw(self, canvas: Canvas, title: str, back: Callback) -> None:
        """The middle of the bar is left to the caller."""
        draft = self._draft
        self._backdrop.draw(canvas, self._picture, lobby.gloom(draft.table.place.band))
        bar = header_bar(canvas, back).middle(h=36)
        gilded(canvas, title, bar.middle(h=32))
        face, bar = bar.cut_right(bar.h, 10)
        draw_face(canvas, face.centre, face.h, self._likeness)
        own = draft.own_bankroll(draft.profile)
        if (bankroll := draft.readable_stake if own is None else own) is not None:
            canvas.text(format_money(bankroll), bar, ACTION, IVORY, "right")

    @property
    def _picture(self) -> Picture:
        viewport = self._host.viewport
        x, y = lay_out_lobby(viewport.stage).poster.centre
        source = x * viewport.scale, y * viewport.scale
        return picture(lobby.paint_ambience, self._draft.table.place.poster, viewport.pixels, source)
