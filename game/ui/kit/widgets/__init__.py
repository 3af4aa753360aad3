"""The parts that every screen is made of. Each draws itself on a Canvas and offers its own controls."""
