"""Test Mode: each piece of the game at work by itself, and the player's own scenarios."""
