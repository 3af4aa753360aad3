"""Trophies: a `design` names one of the `bodies` and one of the `emblems`, and `drawing` makes its sprite."""
