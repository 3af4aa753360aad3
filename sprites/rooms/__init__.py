"""Rooms, each with its table. Nothing here uses the fonts or the sprite cache, so any thread may draw one."""

from sprites.rooms.painting import paint_room as paint_room
from sprites.rooms.painting import sketch_room as sketch_room
