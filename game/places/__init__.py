"""The places where the game is played. Each is a TOML file in `data`, beside its poster.

>>> from game.engine import Rules
>>> place_for(Rules()).name, place_for(Rules(decks=2, hit_soft_17=True)).name
('The Parlour', 'Downtown')
"""

from game.places.atlas import PLACES, name_of_table, open_places, place_for, place_of
from game.places.place import Dealer, Place

__all__ = ["PLACES", "Dealer", "Place", "name_of_table", "open_places", "place_for", "place_of"]
