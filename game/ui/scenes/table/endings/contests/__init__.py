"""How a test, a duel, a tournament and a day's deal end."""
