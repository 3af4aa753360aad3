"""Getting better at the game: the coach, the review, the drills and the lab."""
