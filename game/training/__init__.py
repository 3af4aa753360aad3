"""Getting better at the game: the coach, the review and the drills."""
