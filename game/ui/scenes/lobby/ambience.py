"""The chosen place's light, behind the lobby and behind Customise."""

from game.ui.kit import Canvas, Host
from game.ui.kit.backdrops import Backdrop, Picture, picture
from game.ui.scenes.lobby.draft import Draft
from game.ui.scenes.lobby.layout import lay_out_lobby
from sprites import lobby


class Ambience:
    def __init__(self, host: Host, draft: Draft) -> None:
        self._host = host
        self._draft = draft
        self._backdrop = Backdrop(host)

    def update(self, dt: float) -> bool:
        return self._backdrop.update(self._picture, dt)

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas, self._picture, lobby.gloom(self._draft.table.place.band))

    @property
    def _picture(self) -> Picture:
        viewport = self._host.viewport
        x, y = lay_out_lobby(viewport.stage).poster.centre
        source = x * viewport.scale, y * viewport.scale
        return picture(lobby.paint_ambience, self._draft.table.place.poster, viewport.pixels, source)
