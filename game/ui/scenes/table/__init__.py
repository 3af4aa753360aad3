"""The scenes that are played at the table."""

from game.ui.scenes.table.live import TableScene as TableScene
