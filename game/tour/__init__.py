"""The Tour and Today's deal: their data, and rules that need no window. design/tour.md describes them."""
