"""Everything the game shows, drawn by code at the size asked for.

Import the module you need: `cards`, `poses`, `chips`, `table`, `portraits`, `icon`, `shapes`, `fonts`,
`theme` or `cache`. Surfaces are shared between callers, so copy one before drawing on it.
"""
