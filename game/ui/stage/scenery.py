"""The room behind the game, with the felt that the player prefers."""

from game.places import Place
from game.ui.kit import Canvas, Host
from game.ui.kit.backdrops import Backdrop, picture, prepare
from sprites.designs import Room
from sprites.floorplan import Floorplan
from sprites.rooms import paint_room, sketch_room


def prepare_room(host: Host, place: Place, plan: Floorplan) -> None:
    """Start on a room that may soon be entered."""
    prepare(host, picture(paint_room, _room(host, place), plan))


class Scenery:
    def __init__(self, host: Host, place: Place) -> None:
        self._host = host
        self._place = place
        self._backdrop = Backdrop(host)

    def update(self, plan: Floorplan, dt: float) -> bool:
        """Returns whether the room looks different."""
        return self._backdrop.update(picture(paint_room, _room(self._host, self._place), plan), dt)

    def draw(self, canvas: Canvas, plan: Floorplan) -> None:
        room = _room(self._host, self._place)
        self._backdrop.draw(canvas, picture(paint_room, room, plan), picture(sketch_room, room, plan))


def _room(host: Host, place: Place) -> Room:
    return place.room._replace(felt=host.settings.felt_at(place.room.felt))
