"""The trainer: a hub, and the drills that it opens at the real table."""
