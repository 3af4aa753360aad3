"""Makes `python -m game`, and the bundle's program, the same as the `blackjack` command."""

import sys

from game.cli import main

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # A bundle has no Python to start, so its workers begin here too.
    sys.exit(main())
