"""Everything the game shows, drawn by code at the size asked for.

Import the module you need: `cards`, `poses`, `chips`, `rooms`, `dealers`, `posters`, `portraits`, `shapes`,
`fonts`, `theme` and so on. Surfaces are shared between callers, so copy one before drawing on it.
"""
