"""The simulation lab: many sessions of each style and betting system, drawn as they come in."""
