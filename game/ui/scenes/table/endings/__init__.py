"""The three ways that a game ends, and the receipt and standings that they share."""
