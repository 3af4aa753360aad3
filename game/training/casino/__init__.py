"""What makes a table more like a casino's, with no pygame."""
