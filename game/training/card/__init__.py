"""The strategy card: a plan on one printed sheet, as an HTML page that needs no other file."""
