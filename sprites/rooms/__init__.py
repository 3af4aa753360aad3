"""Rooms, each with its table. Nothing here uses the fonts or the sprite cache, so any thread may draw one."""

from sprites.rooms.painting import paint_room, sketch_room

__all__ = ["paint_room", "sketch_room"]
